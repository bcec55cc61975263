//! What keeps a room's match from being played.

use driver::Hold;
use online::{Foul, Friend, Progress, Room, Seating};

/// Why a match can't go on in this browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The seat is on its way here.
    Arriving,
    Moved,
    Outdated,
    /// The host has seated another guest.
    Taken,
    FriendLeft,
    Foul(Foul),
    /// Time ran out before the first shot, or a stranger went away.
    CalledOff,
}

impl Stop {
    /// `is_outdated` is what the relays have shown: another browser has played on without this one.
    pub(super) fn of(room: &Room, is_outdated: bool) -> Option<Self> {
        Some(match (room.seating(), room.friend(), room.progress()) {
            (Seating::Moved, ..) => Self::Moved,
            _ if is_outdated => Self::Outdated,
            (.., Progress::Outdated) => Self::Outdated,
            (Seating::Arriving, ..) => Self::Arriving,
            (.., Progress::Foul(foul)) => Self::Foul(foul.clone()),
            // A result stands, whoever leaves after it.
            _ if room.result().is_some() => return None,
            _ if room.is_falling_through() => Self::CalledOff,
            (_, Friend::ChoseAnother, _) => Self::Taken,
            (_, Friend::Left, _) => Self::FriendLeft,
            (.., Progress::CalledOff { .. }) => Self::CalledOff,
            _ => return None,
        })
    }
}

pub(super) fn hold(room: &Room, is_outdated: bool) -> Option<Hold> {
    match room.progress() {
        _ if Stop::of(room, is_outdated).is_some() => Some(Hold::Stopped),
        Progress::Ready => Some(Hold::Ready),
        Progress::Unchecked => Some(Hold::Unchecked),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use engine::{Action, Rules};

    use super::*;

    fn room() -> Room {
        Room::host(Rules::default(), "", [7; _], 0)
    }

    #[test]
    fn a_placed_fleet_waits_for_the_friends() {
        let mut room = room();
        assert_eq!(hold(&room, false), None);
        room.act(Action::Ready, 1).unwrap();
        assert_eq!(hold(&room, false), Some(Hold::Ready));
    }

    #[test]
    fn a_seat_that_is_not_held_here_stops_the_match() {
        let mut room = room();
        assert_eq!(Stop::of(&room, true), Some(Stop::Outdated));
        room.arrive();
        assert_eq!(Stop::of(&room, false), Some(Stop::Arriving));
        assert_eq!(Stop::of(&room, true), Some(Stop::Outdated));
        assert_eq!(hold(&room, false), Some(Hold::Stopped));
    }
}
