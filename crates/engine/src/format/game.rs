//! A game as it is stored: written out in full, and replayed by the rules when it is read.

use serde::{Deserialize, Serialize};

use super::{
    save::{Cause, Data, Document, ReadError, damaged, json},
    seats::SavedSeats,
    turns,
};
use crate::{
    board::Cell,
    play::{Battle, Day, Game, Log, Phase, Placement, Refusal, Seat, Seats, Side, Target},
    rules::{Layout, Rules},
};

/// It never says who is looking, so a game for two always resumes under the cover.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    id: u64,
    names: [String; 2],
    series: [u16; 2],
    rules: Rules,
    mode: SavedSeats,
    /// The side that is still placing its ships.
    placing: Option<Side>,
    /// Empty for a side that has no fleet, or has not revealed it.
    fleets: [String; 2],
    shots: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    /// Makes a challenge a practice on this day's fleet. A release without it still plays it.
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Day>,
    #[serde(default, skip_serializing_if = "is_blank")]
    pencilled: [String; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hints: bool,
    /// In a duel by link, this player's fleet and the friend's shots at it.
    #[serde(default, skip_serializing_if = "is_blank")]
    rival: [String; 2],
}

fn is_blank(texts: &[String; 2]) -> bool {
    texts.iter().all(String::is_empty)
}

/// The oldest version of the formats that can hold a game or its record.
pub(super) fn version_of(rules: Rules, seats: Seats, log: Option<&Log>) -> u32 {
    match log.and_then(Log::resigned) {
        Some(_) => 3,
        None => rules.version().max(seats.version()),
    }
}

/// Version 1 wrote no answers, and always had both layouts: replaying its shots supplies them.
impl Document for Game {
    const NEWEST: u32 = 3;

    fn version(&self) -> u32 {
        version_of(self.rules(), self.seats(), self.log())
    }

    fn to_json(&self) -> String {
        json(&SavedGame::from(self))
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        data.within_version(data.parse::<SavedGame>()?.try_into()?)
    }
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let (seats, log) = (game.seats(), game.log());
        let mut pencilled = <[String; 2]>::default();
        let mut hints = false;
        let (placing, layouts) = match &game.phase {
            Phase::Placement { placement, .. } => (Some(placement.side), placement.layouts()),
            Phase::Battle { battle, .. } => {
                pencilled = Side::BOTH.map(|side| battle.pencilled(side).to_string());
                hints = battle.has_hints();
                (None, Side::BOTH.map(|side| battle.layout(side)))
            }
        };
        Self {
            id: game.id,
            names: game.names.clone(),
            series: game.series,
            rules: game.rules(),
            mode: seats.into(),
            placing,
            fleets: layouts.map(|layout| layout.map(Layout::to_string).unwrap_or_default()),
            shots: log
                .map(|log| turns::write(log, game.version()))
                .unwrap_or_default(),
            resigned: log.and_then(Log::resigned),
            practice: seats.practice_day(),
            pencilled,
            hints,
            rival: game.rival.clone(),
        }
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = ReadError;

    fn try_from(saved: SavedGame) -> Result<Self, ReadError> {
        if saved.names.iter().any(|name| name.len() > Self::NAME_BYTES) {
            return Err(damaged(Cause::LongName));
        }
        let seats = match (saved.mode, saved.practice) {
            (SavedSeats::Challenge, Some(day)) => Seats::solo(Target::Practice(day)),
            (mode, _) => mode.into(),
        };
        let phase = match saved.placing {
            Some(side) => saved.placement(seats, side).map_err(damaged)?,
            None => Phase::resumed(saved.battle(seats)?),
        };
        Ok(Self {
            rival: saved.rival,
            id: saved.id,
            names: saved.names,
            series: saved.series,
            phase,
        })
    }
}

impl SavedGame {
    fn layout(&self, side: Side) -> Result<Option<Layout>, Refusal> {
        let (Rules { fleet, spacing, .. }, ships) = (self.rules, &self.fleets[side.index()]);
        Ok((!ships.is_empty())
            .then(|| Layout::parse(fleet, spacing, ships))
            .transpose()?)
    }

    fn placement(&self, seats: Seats, side: Side) -> Result<Phase, Refusal> {
        let has_begun = !self.shots.is_empty() || self.resigned.is_some();
        if has_begun || seats.is_solo() || seats.seat(side) != Seat::Person {
            return Err(Refusal::WrongPhase);
        }
        let (layout, other) = (self.layout(side)?, self.layout(side.other())?);
        let suits = other.is_none() == (seats.opponent() == Seat::Remote);
        let layout = layout.filter(|_| suits).ok_or(Refusal::WrongFleets)?;
        Ok(Phase::Placement {
            placement: Placement {
                rules: self.rules,
                seats,
                side,
                layout,
                other,
            },
            is_covered: seats.is_shared(),
        })
    }

    fn battle(&self, seats: Seats) -> Result<Battle, ReadError> {
        let layout = |side| self.layout(side).map_err(damaged);
        let mut layouts = [layout(Side::P1)?, layout(Side::P2)?];
        let revealed =
            layouts[seats.here().other().index()].take_if(|_| seats.opponent() == Seat::Remote);
        let mut battle = Battle::new(self.rules, seats, layouts).map_err(damaged)?;
        if self.hints {
            battle.hint().map_err(damaged)?;
        }
        turns::replay(&self.shots, &mut battle)?;
        if let Some(side) = self.resigned {
            battle.resign(side).map_err(damaged)?;
        }
        if let Some(layout) = revealed {
            battle.reveal(layout).map_err(damaged)?;
        }
        for side in Side::BOTH {
            // A mark that makes no sense is no reason to refuse a match.
            for cell in self.pencilled[side.index()]
                .split(' ')
                .filter_map(Cell::parse)
            {
                _ = battle.pencil(side, cell);
            }
        }
        Ok(battle)
    }
}
