//! A game as it is stored: written out in full, and replayed by the rules when it is read.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::{
    Cell, Game, Layout, Mode, Refusal, Rules, Side,
    battle::Battle,
    phase::{Drafts, Phase},
    save::Document,
};

/// It never says who is looking, so a game for two always resumes under the cover.
#[derive(Serialize, Deserialize)]
pub(crate) struct Written {
    id: u64,
    names: [String; 2],
    series: [u16; 2],
    rules: Rules,
    mode: Mode,
    /// The side that is still placing its ships.
    placing: Option<Side>,
    /// Empty for a side that has no fleet.
    fleets: [String; 2],
    shots: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("a shot is not a coordinate")]
    Coordinate,
    #[error("a name is too long")]
    LongName,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Document for Game {
    const VERSION: u32 = 1;
}

impl From<Game> for Written {
    fn from(game: Game) -> Self {
        let mut shots = String::new();
        let (placing, layouts) = match game.phase.fleets() {
            Err(drafts) => (Some(drafts.placing), drafts.layouts.each_ref().map(Some)),
            Ok(battle) => {
                for shot in battle.shots() {
                    _ = write!(shots, "{} ", shot.cell);
                }
                shots.pop();
                (None, [battle.layout(Side::P1), battle.layout(Side::P2)])
            }
        };
        Self {
            id: game.id,
            series: game.series,
            rules: game.rules(),
            mode: game.mode(),
            placing,
            fleets: layouts.map(|layout| layout.map(Layout::to_string).unwrap_or_default()),
            shots,
            names: game.names,
        }
    }
}

impl TryFrom<Written> for Game {
    type Error = Illegal;

    fn try_from(written: Written) -> Result<Self, Illegal> {
        let Written {
            id,
            names,
            series,
            rules,
            mode,
            placing,
            fleets: [first, second],
            shots,
        } = written;
        if names.iter().any(|name| name.len() > Self::NAME_BYTES) {
            return Err(Illegal::LongName);
        }
        let layout =
            |text: &str| Layout::parse(rules.fleet, rules.spacing, text).map_err(Refusal::from);

        let phase = if let Some(placing) = placing {
            let drafts = Drafts {
                rules,
                mode,
                placing,
                layouts: [layout(&first)?, layout(&second)?],
            };
            match (mode, placing, shots.as_str()) {
                (Mode::Friends { .. }, _, "") => Phase::HandoverToPlacement(drafts),
                (Mode::Computer { .. }, Side::P1, "") => Phase::Placement(drafts),
                _ => return Err(Refusal::WrongPhase.into()),
            }
        } else {
            let first = (!first.is_empty()).then(|| layout(&first)).transpose()?;
            let mut battle = Battle::new(rules, mode, first, layout(&second)?)?;
            for shot in shots.split_ascii_whitespace() {
                battle.fire(Cell::parse(shot).ok_or(Illegal::Coordinate)?)?;
            }
            Phase::resumed(battle)
        };
        Ok(Self {
            id,
            names,
            series,
            phase,
        })
    }
}
