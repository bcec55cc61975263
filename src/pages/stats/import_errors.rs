//! Why a file was not imported, in the player's language.

use engine::{
    Refusal,
    save::{Cause, Damage, Place, ReadError},
};

use crate::{store::ImportError, text::text};

pub fn explain(error: ImportError, is_pasted: bool) -> String {
    let text = text().statistics();
    let cause = match error {
        ImportError::NoRoom => text.import_no_room.to_owned(),
        ImportError::Unreadable(ReadError::TooLarge) => text.import_too_large.to_owned(),
        ImportError::Unreadable(ReadError::NotJson { .. } | ReadError::Foreign) if is_pasted => {
            text.paste_cut.to_owned()
        }
        ImportError::Unreadable(ReadError::NotJson { line }) => (text.import_not_json)(line),
        ImportError::Unreadable(ReadError::Foreign) => text.import_foreign.to_owned(),
        ImportError::Unreadable(ReadError::Newer) => text.import_newer.to_owned(),
        ImportError::Unreadable(ReadError::Damaged(damage)) => damaged(&damage),
    };
    format!("{cause} {}", text.nothing_changed)
}

fn damaged(Damage { cause, place }: &Damage) -> String {
    let (bad_fleet, text) = (text().bad_fleet, text().statistics());
    let cause = match cause {
        Cause::Fleet(error) => bad_fleet(*error),
        Cause::Field(_) | Cause::Version => text.damaged_field,
        Cause::Rules(Refusal::Layout(_) | Refusal::WrongFleets) => text.damaged_layout,
        Cause::Rules(_) | Cause::NoCoordinate => text.damaged_shots,
        Cause::LongName => text.damaged_name,
        Cause::Date => text.damaged_date,
        Cause::Unfinished => text.damaged_unfinished,
        Cause::Totals | Cause::Record => text.damaged_totals,
        Cause::Training => text.damaged_training,
    };
    let place = match *place {
        Some(Place::Line(line)) => (text.at_line)(line),
        Some(Place::Game(game)) => (text.in_game)(game),
        None => String::new(),
    };
    (text.import_damaged)(cause, &place)
}
