use engine::*;

const SAMPLE: &str = include_str!("samples/layouts-v1.json");

#[test]
fn saved_layouts_of_version_1_open() {
    let saved: SavedLayouts = save::read(SAMPLE).unwrap();
    let of = |owner| saved.of(owner, Fleet::Quick, Spacing::Apart);
    assert_eq!(of("Аня")[0].to_string(), "A1-D1 A3-C3 H1-H3 D6-E6");
    assert_eq!(of(""), []);
    assert_eq!(save::write(&saved), SAMPLE.trim_end());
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
