//! One's own challenges as they are stored. Up to version 2 only the latest was.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    hash::hash,
    save::{Data, Document, ReadError, damaged},
};
use crate::{
    play::{Challenge, Challenges, DuelId, Game, Refusal, Side},
    rules::{Fleet, Layout, Spacing},
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedChallenges {
    own: Vec<SavedChallenge>,
    last_opened: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedChallenge {
    id: Option<DuelId>,
    fleet: Fleet,
    spacing: Spacing,
    ships: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_to: Option<u64>,
    sent: bool,
}

impl From<&Challenges> for SavedChallenges {
    fn from(challenges: &Challenges) -> Self {
        let saved = |challenge: &Challenge| SavedChallenge {
            id: Some(challenge.id),
            fleet: challenge.layout.fleet(),
            spacing: challenge.layout.spacing(),
            ships: challenge.layout.to_string(),
            reply_to: challenge.reply_to,
            sent: challenge.is_sent,
        };
        Self {
            own: challenges.own.iter().map(saved).collect(),
            last_opened: challenges.last_opened,
        }
    }
}

impl TryFrom<SavedChallenges> for Challenges {
    type Error = ReadError;

    fn try_from(saved: SavedChallenges) -> Result<Self, ReadError> {
        let challenge = |saved: SavedChallenge| {
            saved.fleet.check_fit(saved.spacing).map_err(damaged)?;
            let layout =
                Layout::parse(saved.fleet, saved.spacing, &saved.ships).map_err(damaged)?;
            Ok(Challenge {
                id: saved.id.unwrap_or_else(|| id_of(&layout)),
                layout,
                reply_to: saved.reply_to,
                is_sent: saved.sent,
            })
        };
        Ok(Self {
            own: saved
                .own
                .into_iter()
                .map(challenge)
                .collect::<Result<_, _>>()?,
            last_opened: saved.last_opened,
        })
    }
}

impl Serialize for Challenges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedChallenges::from(self).serialize(serializer)
    }
}

impl Document for Challenges {
    const VERSION: u32 = 3;

    fn read(data: Data) -> Result<Self, ReadError> {
        match data.version {
            1 => Ok(Self {
                own: Vec::from_iter(Option::<Game>::read(data)?.map(of_match).transpose()?),
                last_opened: None,
            }),
            2 => Self::try_from(SavedChallenges {
                own: Vec::from_iter(data.parse::<Option<SavedChallenge>>()?),
                last_opened: None,
            }),
            _ => data.parse::<SavedChallenges>()?.try_into(),
        }
    }
}

/// For one that had none. It is the same in every tab.
fn id_of(layout: &Layout) -> DuelId {
    DuelId::drawn(hash(&layout.to_string()).into())
}

/// Version 1 kept a draft as a match against the computer, whose placement ended when it was sent.
fn of_match(game: Game) -> Result<Challenge, ReadError> {
    let sent = || game.view(Side::P1).filter(|_| !game.is_finished())?.fleet;
    let layout = game.placing().cloned().or_else(sent);
    let layout = layout.ok_or_else(|| damaged(Refusal::WrongPhase))?;
    Ok(Challenge {
        is_sent: game.placing().is_none(),
        ..Challenge::new(id_of(&layout), layout)
    })
}
