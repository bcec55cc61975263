//! Version 2 of a saved game: written out in full, and replayed by the rules when it is read.

use serde::{Deserialize, Serialize};

use super::{
    save::{ReadError, damaged},
    turns,
};
use crate::{
    play::{Battle, Game, Phase, Placement, Refusal, Seat, Seats, Side},
    rules::{Layout, Rules},
};

/// It never says who is looking, so a game for two always resumes under the cover.
#[derive(Serialize, Deserialize)]
pub(super) struct GameV2 {
    pub id: u64,
    pub names: [String; 2],
    pub series: [u16; 2],
    pub rules: Rules,
    pub seats: [Seat; 2],
    pub starter: Option<Side>,
    pub on_table: bool,
    /// The side that is still placing its ships.
    pub placing: Option<Side>,
    /// Empty for a side that has no fleet, or has not revealed it.
    pub fleets: [String; 2],
    pub turns: String,
    pub resigned: Option<Side>,
}

impl From<&Game> for GameV2 {
    fn from(game: &Game) -> Self {
        let (seats, log) = (game.seats(), game.log());
        let (placing, layouts) = match &game.phase {
            Phase::Placement { placement, .. } => (Some(placement.side), placement.layouts()),
            Phase::Battle { battle, .. } => (None, Side::BOTH.map(|side| battle.layout(side))),
        };
        Self {
            id: game.id,
            names: game.names.clone(),
            series: game.series,
            rules: game.rules(),
            seats: Side::BOTH.map(|side| seats.seat(side)),
            starter: seats.starter(),
            on_table: seats.is_on_table(),
            placing,
            fleets: layouts.map(|layout| layout.map(Layout::to_string).unwrap_or_default()),
            turns: log.map(turns::write).unwrap_or_default(),
            resigned: log.and_then(|log| log.resigned()),
        }
    }
}

impl TryFrom<GameV2> for Game {
    type Error = ReadError;

    fn try_from(saved: GameV2) -> Result<Self, ReadError> {
        if saved.names.iter().any(|name| name.len() > Self::NAME_BYTES) {
            return Err(damaged("a name is too long"));
        }
        let seats = Seats::new(saved.seats, saved.starter, saved.on_table)
            .ok_or_else(|| damaged("these seats make no game"))?;
        let phase = match saved.placing {
            Some(side) => saved.placement(seats, side).map_err(damaged)?,
            None => Phase::resumed(saved.battle(seats)?),
        };
        Ok(Self {
            id: saved.id,
            names: saved.names,
            series: saved.series,
            phase,
        })
    }
}

impl GameV2 {
    fn layout(&self, side: Side) -> Result<Option<Layout>, Refusal> {
        let (Rules { fleet, spacing, .. }, ships) = (self.rules, &self.fleets[side.index()]);
        Ok((!ships.is_empty())
            .then(|| Layout::parse(fleet, spacing, ships))
            .transpose()?)
    }

    fn placement(&self, seats: Seats, side: Side) -> Result<Phase, Refusal> {
        let has_begun = !self.turns.is_empty() || self.resigned.is_some();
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
        turns::replay(&self.turns, &mut battle)?;
        if let Some(side) = self.resigned {
            battle.resign(side).map_err(damaged)?;
        }
        if let Some(layout) = revealed {
            battle.reveal(layout).map_err(damaged)?;
        }
        Ok(battle)
    }
}
