//! A challenge's draft as it is stored.

use serde::{Deserialize, Serialize};

use super::save::{Data, Document, ReadError, damaged, json};
use crate::{
    play::{ChallengeDraft, Game, Refusal, Scene},
    rules::{Fleet, Layout, Spacing},
};

#[derive(Serialize, Deserialize)]
struct DraftV2 {
    fleet: Fleet,
    spacing: Spacing,
    ships: String,
    sent: bool,
}

impl Document for ChallengeDraft {
    const NEWEST: u32 = 2;

    fn version(&self) -> u32 {
        2
    }

    fn to_json(&self) -> String {
        json(&DraftV2 {
            fleet: self.layout.fleet(),
            spacing: self.layout.spacing(),
            ships: self.layout.to_string(),
            sent: self.is_sent,
        })
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        if data.version == 1 {
            return migrate(&Game::read(data)?).ok_or_else(|| damaged(Refusal::WrongPhase));
        }
        let saved: DraftV2 = data.parse()?;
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
    match game.scene() {
        Scene::Placement { layout, .. } => Some(ChallengeDraft::new(layout)),
        Scene::Battle(view) => Some(ChallengeDraft {
            layout: view.fleet?,
            is_sent: true,
        }),
        Scene::Handover { .. } | Scene::Summary(_) => None,
    }
}
