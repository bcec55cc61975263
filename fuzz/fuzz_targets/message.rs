//! Whatever a relay, a referee, an opponent or a seat's link says, the room stays one that can be saved.

#![no_main]

use engine::{Action, Clock, Rules, save};
use online::Room;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first line may be a room, so that the others meet a match at any stage.
    let mut room =
        Room::of_seat_link(text.lines().next().unwrap_or_default()).unwrap_or_else(|_| {
            let mut room = Room::host(Rules::default(), "", [0; 32], 0);
            room.set_clock(text.len().is_multiple_of(2).then_some(Clock::Live));
            room.act(Action::Ready, 0).unwrap();
            room
        });
    for line in text.lines() {
        online::parse_for_fuzzing(&mut room, line);
    }
    assert_eq!(save::read(&save::write(&room)), Ok(room));
});
