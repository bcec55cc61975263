//! A game as it is stored: written out in full, and replayed by the rules when it is read.
//!
//! Each version adds to the one before, so one form reads them all.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    rival::{SavedOther, SavedRival},
    save::{Cause, Data, Document, ReadError, damaged},
    seats::SavedSeats,
    turns,
};
use crate::{
    play::{
        Battle, BySide, Day, DuelId, DuelNotes, Forfeit, Game, Log, Person, Phase, Placement,
        Refusal, Seat, Seats, Side, Target,
    },
    rules::{Layout, Rules},
};

/// It never says who is looking, so a game for two always resumes under the cover.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    id: u64,
    names: BySide<String>,
    series: BySide<u16>,
    #[serde(default, skip_serializing_if = "is_blank")]
    series_names: BySide<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<Person>,
    rules: Rules,
    mode: SavedSeats,
    /// The side that is still placing its ships.
    placing: Option<Side>,
    /// Empty for a side that has no fleet, or has not revealed it.
    fleets: BySide<String>,
    shots: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    /// How that side lost, unless it did resign.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(default, skip_serializing_if = "is_blank")]
    pencilled: BySide<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hints: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<SavedRival>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel_id: Option<DuelId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<SavedOther>,
    /// Up to version 3, what made a challenge a practice on this day's fleet.
    #[serde(skip_serializing)]
    practice: Option<Day>,
    /// Up to version 3, in place of `duel`.
    #[serde(skip_serializing)]
    rival: Option<(String, String)>,
}

/// A stored game's fleets as text. It is read without replaying the game, so nothing is checked.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    fleets: BySide<String>,
    duel: Option<SavedRival>,
    rival: Option<(String, String)>,
}

impl Outline {
    /// Whether these ships may be anywhere in the game, as either side's or as a reply.
    pub fn mentions(&self, layout: &Layout) -> bool {
        let text = serde_json::to_string(self).expect("an outline is plain data");
        (layout.ships().iter()).all(|ship| text.contains(&ship.to_string()))
    }
}

impl Document for Outline {
    const VERSION: u32 = Game::VERSION;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

fn is_blank(texts: &BySide<String>) -> bool {
    texts.iter().all(String::is_empty)
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedGame::from(self).serialize(serializer)
    }
}

impl Document for Game {
    const VERSION: u32 = 4;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse::<SavedGame>()?.try_into()
    }
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let (seats, log) = (game.seats(), game.log());
        let (resigned, forfeit) = log.and_then(Log::forfeit).unzip();
        let mut pencilled = BySide::default();
        let mut hints = false;
        let (placing, layouts) = match &game.phase {
            Phase::Placement { placement, .. } => (Some(placement.side), placement.layouts()),
            Phase::Battle { battle, .. } => {
                pencilled = BySide::from_fn(|side| battle.pencilled(side).to_string());
                hints = battle.has_hints();
                (None, BySide::from_fn(|side| battle.layout(side)))
            }
        };
        Self {
            id: game.id,
            names: game.names.clone(),
            series: game.series,
            series_names: game.series_names.clone(),
            friend: game.friend,
            rules: game.rules(),
            mode: seats.into(),
            placing,
            fleets: layouts.map(|layout| layout.map(Layout::to_string).unwrap_or_default()),
            shots: (game
                .battle()
                .map(|battle| turns::write(battle.log(), battle.said())))
            .unwrap_or_default(),
            resigned,
            forfeit: forfeit.filter(|&how| how != Forfeit::Resignation),
            pencilled,
            hints,
            duel: game.duel.rival.as_ref().map(SavedRival::from),
            duel_id: game.duel.id,
            others: game.duel.others.iter().map(SavedOther::from).collect(),
            practice: None,
            rival: None,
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
        let mut game = Self {
            id: saved.id,
            names: saved.names,
            series: saved.series,
            series_names: saved.series_names,
            phase,
            friend: saved.friend,
            duel: DuelNotes {
                id: saved.duel_id,
                ..DuelNotes::default()
            },
        };
        if let Some(rival) = saved.duel.or(saved.rival.map(SavedRival::of_texts)) {
            rival.add_to(&mut game)?;
        }
        for other in saved.others {
            other.add_to(&mut game)?;
        }
        Ok(game)
    }
}

impl SavedGame {
    fn layout(&self, side: Side) -> Result<Option<Layout>, Refusal> {
        let (Rules { fleet, spacing, .. }, ships) = (self.rules, &self.fleets[side]);
        Ok((!ships.is_empty())
            .then(|| Layout::parse(fleet, spacing, ships))
            .transpose()?)
    }

    fn placement(&self, seats: Seats, side: Side) -> Result<Phase, Refusal> {
        let has_begun = !self.shots.is_empty() || self.resigned.is_some();
        if has_begun || seats.is_solo() || seats.is_on_paper() || seats.seat(side) != Seat::Person {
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
        let mut layouts = BySide::new(layout(Side::P1)?, layout(Side::P2)?);
        let revealed = layouts[seats.here().other()].take_if(|_| seats.opponent() == Seat::Remote);
        let mut battle = Battle::new(self.rules, seats, layouts).map_err(damaged)?;
        if self.hints {
            battle.hint().map_err(damaged)?;
        }
        turns::replay(&self.shots, &mut battle)?;
        if let Some(side) = self.resigned {
            let how = self.forfeit.unwrap_or(Forfeit::Resignation);
            battle.lose(side, how).map_err(damaged)?;
        }
        if let Some(layout) = revealed {
            battle.reveal(layout).map_err(damaged)?;
        }
        for side in Side::BOTH {
            // A mark that makes no sense is no reason to refuse a match.
            for cell in self.pencilled[side].split(' ').flat_map(str::parse) {
                _ = battle.pencil(side, cell);
            }
        }
        Ok(battle)
    }
}
