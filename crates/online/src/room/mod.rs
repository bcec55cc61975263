//! What a phone keeps of a series with one friend, and what its player can do there.

mod deeds;
mod format;
mod letter;
mod moving;
mod phrases;
mod reading;
mod result;
mod seating;
mod strangers;
mod timing;

use engine::{
    Action, BySide, Cells, Clock, Game, Layout, LayoutError, Person, Refusal, Rules, Side, Ticket,
    friends_name,
};
use serde::{Deserialize, Serialize};

pub use self::{
    letter::{Letter, Taken},
    result::Filing,
    seating::{Friend, Seating},
    timing::Countdown,
};
pub(crate) use self::{moving::Parcel, reading::Note};
use crate::{
    crypto::{Bytes, derive},
    play::{Message, Progress, Refereed, Round, Secrets, secret_of_round},
};

/// The host is `P1`, and the guest `P2`. Times are in milliseconds after 1970.
///
/// ```
/// use engine::{Action, Rules, Side};
/// use online::{Progress, Room};
///
/// let mut host = Room::host(Rules::default(), "Аня", [1; 32], 0);
/// let guest = Room::visit(&host.invite(0), [2; 32], 0).unwrap();
/// assert_eq!((guest.id(), guest.here()), (host.id(), Side::P2));
///
/// host.act(Action::Ready, 0).unwrap();
/// assert_eq!(host.progress(), &Progress::Ready);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) saved: Saved,
    id: Bytes<16>,
    game: Game,
    progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// From the invite.
    pub secret: Bytes<16>,
    /// All of this seat's keys, salts and coins derive from it.
    pub key: Bytes,
    pub host: Bytes,
    pub guest: Option<Bytes>,
    pub here: Side,
    pub seat: Seating,
    pub friend: Friend,
    /// How many times the seat has moved to another browser.
    pub moves: u32,
    /// Whether an invite has left the game.
    pub invited: bool,
    /// Whether a link to this seat was made during this match.
    pub linked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parcel: Option<Parcel>,
    /// Whether this match is in the history with its record.
    pub archived: bool,
    /// The winner that the history has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<Side>,
    #[serde(default)]
    pub people: BySide<Option<Person>>,
    /// Each side's count of set phrases, and its latest.
    pub phrases: BySide<(u32, u8)>,
    /// How many of the friend's the player has been shown.
    #[serde(default)]
    pub phrases_seen: u32,
    /// Until when each side's phrases count against its limit, which only strangers have.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub phrases_spent: BySide<u64>,
    /// When a side last said something.
    pub changed: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub are_strangers: bool,
    /// `None` in a room that has no referee.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The referee's address, once it has been picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub referee: Option<String>,
    /// The keys that the referee has shown, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub referee_keys: Vec<Bytes>,
    pub round: Round,
}

fn is_unused(spent: &BySide<u64>) -> bool {
    *spent == BySide::default()
}

impl Saved {
    fn secrets(&self, room: Bytes<16>) -> Secrets {
        Secrets {
            room,
            invite: self.secret,
            seat: self.key,
            round: self.round.number,
            here: self.here,
        }
    }

    fn play(&mut self, room: Bytes<16>) -> Result<(Game, Progress), LayoutError> {
        let (game, progress) = self.round.play(self.secrets(room))?;
        Ok((game.with_friend(self.people[self.here.other()]), progress))
    }

    /// Gives the round an id and a random fleet.
    fn deal(&mut self, now: u64) {
        let Rules { fleet, spacing, .. } = self.round.rules;
        let draw =
            |purpose| u64::from_le_bytes(secret_of_round(self.key, self.round.number, purpose).0);
        let (id, seed) = (Ticket::id_at(now, draw("id")), draw("fleet"));
        self.round.id = id;
        self.round.ships = Layout::dealt(fleet, spacing, seed).to_string();
    }
}

impl Room {
    fn of(mut saved: Saved) -> Result<Self, LayoutError> {
        let id = derive(&saved.secret.0, "room");
        let (game, progress) = saved.play(id)?;
        Ok(Self {
            saved,
            id,
            game,
            progress,
        })
    }

    pub(crate) fn secrets(&self) -> Secrets {
        self.saved.secrets(self.id)
    }

    /// The public name of the room: 32 hex digits.
    pub fn id(&self) -> String {
        self.id.hex()
    }

    /// The start of its id, for a call sign.
    pub fn number(&self) -> u64 {
        u64::from_le_bytes(self.id.start().0)
    }

    /// It stays in its placement until both fleets are placed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn here(&self) -> Side {
        self.saved.here
    }

    /// When a side last said something.
    pub fn changed_ms(&self) -> u64 {
        self.saved.changed
    }

    /// Whether the match can go on in this browser.
    pub fn is_open(&self) -> bool {
        self.seating() == Seating::Held
            && self.friend().may_play()
            && !matches!(self.progress, Progress::Foul(_) | Progress::Outdated)
    }

    /// Whether the opponent is waiting for this player.
    pub fn is_our_turn(&self) -> bool {
        let (here, there) = (self.here(), self.here().other());
        self.is_open()
            && match self.progress {
                Progress::Playing => match self.game.view(here) {
                    Some(view) => view.may_fire(),
                    None => self.saved.round.has_committed(there),
                },
                ref progress => progress.wants_again().is_some_and(|wants| wants[there]),
            }
    }

    /// Whether the match is on, and its next move is the friend's.
    pub fn awaits_friend(&self) -> bool {
        self.is_open()
            && (self.progress == Progress::Ready || self.due() == Some(self.here().other()))
    }

    /// Whether the friend has asked for a rematch, and this player has not answered.
    pub fn offers_rematch(&self) -> bool {
        self.progress.wants_again().is_some() && self.is_our_turn()
    }

    /// Whether the friend's phone owes something that needs no tap: a coin, an answer or its fleet.
    pub(crate) fn awaits_reply(&self) -> bool {
        match self.progress {
            Progress::Playing => self
                .game
                .log()
                .is_some_and(|log| !log.unanswered().is_empty()),
            Progress::Ready => !self.saved.round.said[self.here().other()].0.is_empty(),
            Progress::Unchecked => true,
            _ => false,
        }
    }

    /// How many matches came before this one.
    pub(crate) fn round(&self) -> u16 {
        self.saved.round.number
    }

    /// The number of the match, and of this seat's messages in it.
    pub(crate) fn last_said(&self) -> (u16, usize) {
        let round = &self.saved.round;
        (round.number, round.said[self.here()].0.len())
    }

    /// Says who plays this seat, unless that is known: a seat keeps its person when it moves.
    pub fn introduce(&mut self, person: impl FnOnce() -> Person) {
        if !self.is_with_stranger() {
            self.saved.people[self.saved.here].get_or_insert_with(person);
        }
    }

    /// Takes the player's action, or refuses it and stays as it was.
    pub fn act(&mut self, action: Action, now: u64) -> Result<(), Refusal> {
        let here = self.here();
        if !self.is_open() || self.progress != Progress::Playing || self.is_falling_through() {
            return Err(Refusal::WrongPhase);
        }
        let mut tried = self.game.clone();
        tried.apply(action)?;
        let (secrets, round) = (self.secrets(), &mut self.saved.round);
        let said = match action {
            Action::Edit(edit) => {
                round.ships = round.layout()?.edited(edit)?.to_string();
                Vec::new()
            }
            Action::Pencil(_) => {
                let marks = tried.view(here).map_or(Cells::NONE, |view| view.pencilled);
                round.pencilled = marks;
                Vec::new()
            }
            Action::Ready => vec![secrets.commit(&round.ships)],
            Action::Salvo { side, cells } if side == here => vec![Message::Fire(cells)],
            Action::Resign { side } if side == here => {
                vec![Message::Resign, secrets.reveal(&round.ships)]
            }
            _ => return Err(Refusal::OutOfTurn),
        };
        round.said[here].0.extend(said);
        if matches!(action, Action::Edit(_)) {
            self.end_links();
        }
        self.play(now);
        Ok(())
    }

    /// Asks for a rematch, which begins once both have.
    pub fn ask_again(&mut self, now: u64) {
        self.add_again(self.here(), now);
    }

    /// Names this player, until their fleet is placed.
    pub fn rename(&mut self, name: &str) {
        if self.progress == Progress::Playing && self.game.placing().is_some() {
            self.set_name(self.here(), name);
        }
    }

    /// No typed text passes between strangers, whatever the other phone sends.
    fn set_name(&mut self, side: Side, name: &str) {
        if !self.is_with_stranger() {
            let name = friends_name(name);
            self.game.rename(side, &name);
            self.saved.round.names[side] = name;
        }
    }

    /// How many shots the player has been shown, if the friend can fire in their absence.
    pub fn shown(&self) -> Option<usize> {
        Some(self.refereed()?.shown)
    }

    /// Whether a shot of the friend's among the first so many is yet to be noted as shown.
    pub fn has_unshown(&self, shots: usize) -> bool {
        let new = (self.shown().zip(self.game.log()))
            .and_then(|(shown, log)| log.shots().get(shown..shots));
        new.is_some_and(|new| new.iter().any(|shot| shot.side != self.here()))
    }

    pub fn note_shown(&mut self, shots: usize) {
        if let Some(refereed) = &mut self.saved.round.refereed {
            refereed.shown = shots;
        }
    }

    /// Brings the game up to date with what has been said.
    fn play(&mut self, now: u64) {
        let (game, progress) = self.saved.play(self.id).expect("its fleet is legal");
        // The referee's log may bring a foul or a verdict after the end.
        self.saved.archived &= game.log() == self.game.log();
        (self.game, self.progress, self.saved.changed) = (game, progress, now);
        self.note_wait(now);
        if self.progress.wants_again() == Some(BySide::new(true, true)) {
            self.start_rematch(now);
        }
    }

    fn start_rematch(&mut self, now: u64) {
        let (here, round) = (self.saved.here, &mut self.saved.round);
        *round = Round {
            number: round.number.wrapping_add(1),
            series: self.game.series(),
            starter: self
                .game
                .seats()
                .starter()
                .map(Side::other)
                .or(round.starter),
            pencilled: Cells::NONE,
            said: Default::default(),
            refereed: self.saved.clock.map(|_| Refereed::new(here)),
            ..round.clone()
        };
        (self.saved.linked, self.saved.archived) = (self.seating() == Seating::Arriving, false);
        self.saved.counted = None;
        self.end_links();
        // Whatever the clock says, the history must not take it for the last match.
        self.saved.deal(now.max(self.game.began_ms() + 1));
        self.play(now);
    }
}
