//! The formats. The app's tests have phones that merge.

use engine::{
    Game, Ledger, Training,
    save::{self, Document},
};

use crate::{
    wire::{NOTE_BYTES, Part},
    *,
};

/// A part of version 1 with every kind of line, as the server stores it.
const PART_V1: &str = include_str!("part-v1.json");

fn key() -> Key {
    Key {
        secret: Secret::new([7; 16]),
        device: u32::MAX,
    }
}

fn haul(part: &Part) -> Result<Haul, Newer> {
    let mut haul = Haul::after(Held::new(key()), key());
    haul.take(part).map(|_| haul)
}

#[test]
fn a_part_of_version_1_opens_whole_under_the_same_name() {
    assert_eq!(
        key().secret.name().text(),
        "m0zgDSQmAHzTQeXRdpM-0L2oOYbflzHPjbYaNwhykTw"
    );
    let mut haul = haul(&serde_json::from_str(PART_V1).unwrap()).unwrap();
    let (progress, Haul { held, games, .. }) = (haul.take_progress(), haul);
    assert_eq!(
        (progress.owner.person, &*progress.owner.name),
        (Some(engine::Person(11)), "Аня")
    );
    // Each is written as it was, or every phone would send it again.
    assert!(
        progress
            .entries()
            .all(|entry| held.has(Line::Entry(&entry)))
    );
    assert_eq!(progress.entries().count(), 12);
    assert!(save::read::<Game>(&games[0].1).unwrap().is_finished());
    assert_eq!(
        (held.other_devices(), held.has(Line::Damaged(3))),
        (1, true)
    );
    assert_eq!(save::read(&save::write(&held)), Ok(held));
}

#[test]
fn the_version_of_parts_is_raised_with_those_of_what_they_hold() {
    let versions = (Game::VERSION, Ledger::VERSION, Training::VERSION);
    assert_eq!((secret::VERSION, versions), (1, (4, 4, 2)));
    let newer = key().secret.seal_as(secret::VERSION + 1, "", [0; 32]);
    assert!(haul(&newer).is_err());
}

#[test]
fn a_part_opens_only_whole_and_with_its_secret() {
    let part = key().secret.seal("joined 5", [0; 32]);
    assert_eq!(haul(&part).unwrap().held.other_devices(), 1);
    let flipped = (0..part.0.len()).map(|at| {
        let mut part = part.clone();
        part.0[at] ^= 1;
        part
    });
    let cut = (0..part.0.len()).map(|length| Part(part.0[..length].to_vec()));
    let anothers = Secret::new([8; 16]).seal("joined 5", [0; 32]);
    for part in flipped.chain(cut).chain([anothers]) {
        let held = haul(&part).unwrap().held;
        assert_eq!((held.other_devices(), held.has_damage()), (0, true));
    }
}

#[test]
fn a_note_is_read_back_and_a_later_releases_is_left_alone() {
    for (standing, note) in [
        (Standing::Off, "1.off"),
        (Standing::On(key()), "1.BwcHBwcHBwcHBwcHBwcHBw.4294967295"),
    ] {
        assert_eq!(
            (&*standing.note(), Standing::of_note(note)),
            (note, Ok(Some(standing)))
        );
        assert!(note.len() <= NOTE_BYTES);
    }
    assert_eq!(Standing::of_note("2.anything"), Err(Newer));
    for note in ["", "1.cut.1", "x.off"] {
        assert_eq!(Standing::of_note(note), Ok(None));
    }
}
