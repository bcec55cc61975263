use engine::*;

const SAMPLE: &str = include_str!("samples/layouts-v1.json");

#[test]
fn saved_layouts_of_version_1_open() {
    let saved: SavedLayouts = save::read(SAMPLE).unwrap();
    let of = |owner| saved.of(owner, Fleet::Quick, Spacing::Apart);
    assert_eq!(of("Аня")[0].to_string(), "A1-D1 A3-C3 H1-H3 D6-E6");
    assert_eq!(of(""), []);
    assert_eq!(save::read(&save::write(&saved)).as_ref(), Ok(&saved));
    assert!(save::read::<SavedLayouts>(&SAMPLE.replace("A3-C3", "A2-C2")).is_err());
}

#[test]
fn each_fleet_keeps_a_few_and_none_is_pushed_out() {
    let dealt = |fleet, seed| Layout::dealt(fleet, Spacing::Apart, seed);
    let mut saved = SavedLayouts::default();
    for seed in [0, 0, 1, 2, 3] {
        saved.add("Аня", dealt(Fleet::Quick, seed));
    }
    saved.add("Аня", dealt(Fleet::Classic, 0));
    saved.remove("Аня", &dealt(Fleet::Quick, 1));
    let of = |fleet| saved.of("Аня", fleet, Spacing::Apart);
    assert_eq!(
        of(Fleet::Quick),
        [0, 2].map(|seed| dealt(Fleet::Quick, seed))
    );
    assert_eq!(of(Fleet::Classic).len(), 1);
}

#[test]
fn a_deleted_layout_can_come_back_after_a_reload_and_after_its_place_is_taken() {
    let dealt = |seed| Layout::dealt(Fleet::Quick, Spacing::Apart, seed);
    let mut saved = SavedLayouts::default();
    (0..3).for_each(|seed| saved.add("", dealt(seed)));
    saved.remove("", &dealt(0));
    saved.remove("", &dealt(1));
    saved.add("", dealt(3));
    let mut saved: SavedLayouts = save::read(&save::write(&saved)).unwrap();
    assert_eq!(
        saved.last_deleted("Аня", Fleet::Quick, Spacing::Apart),
        None
    );
    while let Some(layout) = saved.last_deleted("", Fleet::Quick, Spacing::Apart) {
        saved.restore("", layout);
    }
    assert_eq!(
        saved.of("", Fleet::Quick, Spacing::Apart),
        [2, 3, 1, 0].map(dealt)
    );
}
