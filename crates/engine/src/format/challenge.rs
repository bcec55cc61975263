//! A challenge's draft as it is stored.

use serde::{Deserialize, Serialize, Serializer};

use super::save::{Data, Document, ReadError, damaged};
use crate::{
    play::{ChallengeDraft, Game, Refusal, Side},
    rules::{Fleet, Layout, Spacing},
};

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    fleet: Fleet,
    spacing: Spacing,
    ships: String,
    sent: bool,
}

impl Serialize for ChallengeDraft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedDraft {
            fleet: self.layout.fleet(),
            spacing: self.layout.spacing(),
            ships: self.layout.to_string(),
            sent: self.is_sent,
        };
        saved.serialize(serializer)
    }
}

impl Document for ChallengeDraft {
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        if data.version == 1 {
            return migrate(&Game::read(data)?).ok_or_else(|| damaged(Refusal::WrongPhase));
        }
        let saved: SavedDraft = data.parse()?;
        saved.fleet.check_fit(saved.spacing).map_err(damaged)?;
        let layout = Layout::parse(saved.fleet, saved.spacing, &saved.ships).map_err(damaged)?;
        Ok(Self {
            layout,
            is_sent: saved.sent,
        })
    }
}

/// Version 1 kept a draft as a match against the computer, whose placement ended when it was sent.
fn migrate(game: &Game) -> Option<ChallengeDraft> {
    if let Some(layout) = game.placing() {
        return Some(ChallengeDraft::new(layout.clone()));
    }
    Some(ChallengeDraft {
        layout: game.view(Side::P1).filter(|_| !game.is_finished())?.fleet?,
        is_sent: true,
    })
}
