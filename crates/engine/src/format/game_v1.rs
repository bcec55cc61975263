//! Version 1 of a saved game: a mode, both layouts, and the cells that were fired at.

use serde::{Deserialize, Serialize};

use super::game_v2::GameV2;
use crate::{
    play::{Game, Log, Mode, Seats, Side},
    rules::Rules,
};

#[derive(Serialize, Deserialize)]
pub(super) struct GameV1 {
    id: u64,
    names: [String; 2],
    series: [u16; 2],
    rules: Rules,
    mode: Mode,
    placing: Option<Side>,
    fleets: [String; 2],
    shots: String,
}

/// The mode of a game that version 1 can hold.
pub(super) fn mode_of(rules: Rules, seats: Seats, log: Option<&Log>) -> Option<Mode> {
    let is_resigned = log.is_some_and(|log| log.resigned().is_some());
    let mode = Mode::nearest(seats);
    (Seats::from(mode) == seats && rules.version() == 1 && !is_resigned).then_some(mode)
}

impl GameV1 {
    /// `None` if the game needs a later version.
    pub fn of(game: &Game) -> Option<Self> {
        let mode = mode_of(game.rules(), game.seats(), game.log())?;
        let GameV2 {
            id,
            names,
            series,
            rules,
            placing,
            fleets,
            ..
        } = game.into();
        let shots = game.log().map_or(&[][..], Log::shots);
        let cells: Vec<_> = shots.iter().map(|shot| shot.cell.to_string()).collect();
        Some(Self {
            id,
            names,
            series,
            rules,
            mode,
            placing,
            fleets,
            shots: cells.join(" "),
        })
    }
}

/// The migration. The answers are left to the layouts, which version 1 always has.
impl From<GameV1> for GameV2 {
    fn from(old: GameV1) -> Self {
        let seats = Seats::from(old.mode);
        Self {
            id: old.id,
            names: old.names,
            series: old.series,
            rules: old.rules,
            seats: Side::BOTH.map(|side| seats.seat(side)),
            starter: seats.starter(),
            on_table: seats.is_on_table(),
            placing: old.placing,
            fleets: old.fleets,
            turns: old.shots,
            resigned: None,
        }
    }
}
