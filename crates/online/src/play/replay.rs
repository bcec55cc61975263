//! Plays a match that has no referee: puts the two sides' messages in the order of play, and checks
//! the opponent's.
//!
//! At any point one side is due to speak. A resignation takes effect in place of the next thing
//! that its side owes, so both phones end with one log, however the last messages crossed.

use engine::{Action, BySide, Cells, Game, Log, Side};

use super::{
    Foul, Message, Progress, Round, Secrets,
    checks::{Step, check_fleet, take_answers},
};
use crate::crypto::Bytes;

const ILLEGAL_MOVE: Progress = Progress::Foul(Foul::IllegalMove);

pub struct Replay<'a> {
    round: &'a mut Round,
    game: &'a mut Game,
    secrets: Secrets,
    here: Side,
    there: Side,
    /// How many of each side's messages have been played.
    played: BySide<usize>,
}

impl<'a> Replay<'a> {
    pub fn new(round: &'a mut Round, game: &'a mut Game, secrets: Secrets) -> Self {
        Self {
            round,
            game,
            secrets,
            here: secrets.here,
            there: secrets.here.other(),
            played: BySide::default(),
        }
    }

    pub fn run(mut self) -> Progress {
        let all = self.begin().and_then(|fleet| {
            self.fight()?;
            self.check(fleet)
        });
        let has_resigned = self.said(self.here).contains(&Message::Resign);
        match all {
            Ok(()) => Progress::Finished {
                wants_again: BySide::from_fn(|side| self.next(side) == Some(&Message::Again)),
            },
            Err(Progress::Playing) if has_resigned => Progress::Unchecked,
            Err(progress) => progress,
        }
    }

    /// Returns the hash of the opponent's fleet. Nobody shows their coin before both have committed.
    fn begin(&mut self) -> Step<Bytes> {
        self.next(self.here).ok_or(Progress::Playing)?;
        self.say(self.secrets.commit(&self.round.ships))?;
        let Message::Commit { fleet, coin } = self.take(self.there).ok_or(Progress::Ready)? else {
            return Err(ILLEGAL_MOVE);
        };
        let ours = self.secrets.coin();
        self.say(Message::Coin(ours))?;
        let Message::Coin(theirs) = self.take(self.there).ok_or(Progress::Ready)? else {
            return Err(ILLEGAL_MOVE);
        };
        if self.secrets.coin_hash(self.there, theirs) != coin {
            return Err(Progress::Foul(Foul::FalseCoin));
        }
        let thrown = if (ours.0[0] ^ theirs.0[0]) & 1 == 0 {
            Side::P1
        } else {
            Side::P2
        };
        let starter = self.round.starter.unwrap_or(thrown);
        self.apply(self.here, Action::Ready)?;
        self.apply(self.here, Action::Begin { starter })?;
        Ok(fleet)
    }

    fn fight(&mut self) -> Step {
        while self.log().winner().is_none() {
            let shooter = self.log().turn();
            if self.ends_by_resigning(shooter)? {
                break;
            }
            let cells = match self.take(shooter) {
                Some(Message::Fire(cells)) => cells,
                None if self.next(self.there).is_none() => return Err(Progress::Playing),
                None => return Err(ILLEGAL_MOVE),
                Some(_) => return Err(self.fault_of(shooter)),
            };
            if shooter == self.here {
                self.fire(cells)?;
            } else {
                self.answer(cells)?;
            }
        }
        Ok(())
    }

    fn fire(&mut self, cells: Cells) -> Step {
        let side = self.here;
        self.apply(side, Action::Salvo { side, cells })?;
        if self.ends_by_resigning(self.there)? {
            return Ok(());
        }
        let Message::Answer(outcomes) = self.take(self.there).ok_or(Progress::Playing)? else {
            return Err(ILLEGAL_MOVE);
        };
        take_answers(self.game, &outcomes)
    }

    fn answer(&mut self, cells: Cells) -> Step {
        if self.ends_by_resigning(self.here)? {
            return Ok(());
        }
        let (side, earlier) = (self.there, self.game.shots_fired());
        self.apply(side, Action::Salvo { side, cells })?;
        let shots = &self.log().shots()[earlier..];
        self.say(Message::Answer(
            shots.iter().map(|shot| shot.outcome).collect(),
        ))
    }

    /// The side that is due may resign, or take the other's resignation by showing its fleet.
    fn ends_by_resigning(&mut self, due: Side) -> Step<bool> {
        let side = match (self.next(due), self.next(due.other())) {
            (Some(Message::Resign), _) => due,
            (Some(Message::Reveal { .. }), Some(Message::Resign)) => due.other(),
            (None, Some(Message::Resign)) if due == self.here => self.there,
            // This browser has its own later messages, and is yet to get the opponent's.
            (Some(Message::Reveal { .. }), None) if due == self.here => {
                return Err(Progress::Unchecked);
            }
            _ => return Ok(false),
        };
        self.apply(side, Action::Resign { side }).map(|()| true)
    }

    fn check(&mut self, committed: Bytes) -> Step {
        // A resignation has had its effect by now, or came too late to have any.
        for side in Side::BOTH {
            if self.next(side) == Some(&Message::Resign) {
                self.take(side);
            }
        }
        self.say(self.secrets.reveal(&self.round.ships))?;
        let Message::Reveal { salt, ships } = self.take(self.there).ok_or(Progress::Unchecked)?
        else {
            return Err(ILLEGAL_MOVE);
        };
        check_fleet(self.game, self.secrets, committed, salt, &ships)
    }

    /// Says what this side owes, unless it has already.
    fn say(&mut self, message: Message) -> Step {
        if self.next(self.here).is_none() {
            self.round.said[self.here].0.push(message.clone());
        }
        (self.take(self.here) == Some(message))
            .then_some(())
            .ok_or(Progress::Outdated)
    }

    fn apply(&mut self, side: Side, action: Action) -> Step {
        self.game.apply(action).or(Err(self.fault_of(side)))
    }

    fn fault_of(&self, side: Side) -> Progress {
        if side == self.here {
            Progress::Outdated
        } else {
            ILLEGAL_MOVE
        }
    }

    fn log(&self) -> &Log {
        self.game.log().expect("the battle has begun")
    }

    fn said(&self, side: Side) -> &[Message] {
        &self.round.said[side].0
    }

    fn next(&self, side: Side) -> Option<&Message> {
        self.said(side).get(self.played[side])
    }

    fn take(&mut self, side: Side) -> Option<Message> {
        let message = self.next(side)?.clone();
        self.played[side] += 1;
        Some(message)
    }
}
