//! Plays a refereed match from all that is known of it.
//!
//! The friend's moves come in letters and from the referee's log, and either may be ahead. So
//! messages are taken by their kind and count, and the two sources must agree.

use engine::{Action, BySide, Cells, Forfeit, Game, Log, Outcome, Refusal, Side};

use super::{
    Foul, Message, Messages, Progress, Refereed, Round, Secrets, Told,
    checks::{Step, check_fleet, take_answers},
};
use crate::referee::Verdict;

const STRAY_KEY: Progress = Progress::Foul(Foul::StrayKey);
const HIDDEN_FLEET: Progress = Progress::Foul(Foul::HiddenFleet);

pub struct Ruling<'a> {
    round: &'a Round,
    refereed: &'a Refereed,
    game: &'a mut Game,
    secrets: Secrets,
    here: Side,
    there: Side,
    /// How many each side has fired.
    salvos: BySide<u8>,
    /// What this side has yet to say.
    owed: Vec<Message>,
}

impl<'a> Ruling<'a> {
    pub fn new(
        round: &'a Round,
        refereed: &'a Refereed,
        game: &'a mut Game,
        secrets: Secrets,
    ) -> Self {
        Self {
            round,
            refereed,
            game,
            secrets,
            here: secrets.here,
            there: secrets.here.other(),
            salvos: BySide::default(),
            owed: Vec::new(),
        }
    }

    /// Also returns what this phone owes without asking its player.
    pub fn run(mut self) -> (Progress, Vec<Message>) {
        let wants_again = BySide::from_fn(|side| self.round.said[side].0.contains(&Message::Again));
        if self.is_called_off() {
            return (Progress::CalledOff { wants_again }, Vec::new());
        }
        let all = self
            .begin()
            .and_then(|()| self.fight())
            .and_then(|()| self.check());
        let progress = match all {
            Ok(()) => Progress::Finished { wants_again },
            Err(Progress::Playing)
                if Side::BOTH
                    .into_iter()
                    .any(|side| self.round.has_resigned(side)) =>
            {
                Progress::Unchecked
            }
            Err(Progress::Foul(foul)) => {
                _ = self.game.lose(self.there, Forfeit::Foul);
                // The review needs only a fleet that gives the answers so far.
                _ = self.check();
                Progress::Foul(foul)
            }
            Err(progress) => progress,
        };
        (progress, self.owed)
    }

    fn is_called_off(&self) -> bool {
        // One answer may have crossed the friend's word.
        let said = &self.round.said[self.there];
        let has_fought = said.salvos().count() > 0
            || said.answers().count() > 1
            || said.0.contains(&Message::Resign);
        self.refereed.has_withdrawn()
            || self.refereed.told.has_called_off && !has_fought
            || (self.verdicts()).any(|verdict| verdict.salvos == BySide::default())
    }

    fn begin(&mut self) -> Step {
        let told = &self.refereed.told;
        if told.is_outdated {
            return Err(Progress::Outdated);
        }
        let ours = self.own().commit().ok_or(Progress::Playing)?;
        if ours != self.secrets.commitment(&self.round.ships) {
            return Err(Progress::Outdated);
        }
        if !self.round.has_committed(self.there) {
            return Err(Progress::Ready);
        }
        // The guest can then take a turn before the host is back.
        let starter = self.round.starter.unwrap_or(Side::P2);
        for action in [Action::Ready, Action::Begin { starter }] {
            self.game.apply(action).or(Err(Progress::Outdated))?;
        }
        Ok(())
    }

    fn fight(&mut self) -> Step {
        while self.log().winner().is_none() {
            let due = self.log().turn();
            if self.lateness(due).is_some() {
                return self.lose(due, Forfeit::Time);
            }
            let salvo = self.next_salvo(due)?.filter(|_| !self.is_cut_short(due));
            if let Some(side) = self.resigning(due).filter(|_| salvo.is_none()) {
                return self.lose(side, Forfeit::Resignation);
            }
            self.check_keys(due)?;
            let cells = salvo.ok_or_else(|| self.waiting())?;
            self.salvos[due] += 1;
            if self.is_late_unsealed(due.other()) {
                return self.lose(due.other(), Forfeit::Time);
            }
            if due == self.here {
                self.fire(cells)?;
            } else {
                self.answer(cells)?;
            }
        }
        // A winner whose fleet is in no envelope has had to show it in time.
        match self
            .log()
            .winner()
            .filter(|&winner| self.is_late_unsealed(winner))
        {
            Some(winner) if winner == self.here => self.lose(winner, Forfeit::Foul),
            Some(_) => Err(HIDDEN_FLEET),
            None => Ok(()),
        }
    }

    /// Why nobody fires next.
    fn waiting(&self) -> Progress {
        match self.refereed.told {
            Told {
                is_garbled: true, ..
            } => HIDDEN_FLEET,
            // They have closed the log, and so stopped the clock, in mid-battle.
            Told {
                has_called_off: true,
                ..
            } => Progress::Foul(Foul::IllegalMove),
            _ => Progress::Playing,
        }
    }

    fn next_salvo(&mut self, side: Side) -> Step<Option<Cells>> {
        let number = self.salvos[side].into();
        let nth = |said: &Messages| said.salvos().nth(number);
        if side == self.there {
            return self.agreed(nth, Foul::StrayKey);
        }
        let (said, logged) = (nth(self.own()), nth(&self.refereed.told.own));
        self.owed
            .extend(logged.filter(|_| said.is_none()).map(Message::Fire));
        Ok(said.or(logged))
    }

    /// Whether the other side has resigned in the log just here. A salvo that crossed that is dropped.
    fn is_cut_short(&self, due: Side) -> bool {
        self.refereed.told.resigned_after[due.other()]
            .is_some_and(|after| self.salvos[due] >= after)
    }

    /// With no salvo to come, the side that is due may have resigned, or taken the other's resignation.
    fn resigning(&self, due: Side) -> Option<Side> {
        let has_closed = due == self.here
            || self.is_cut_short(due)
            || self.refereed.told.opened.is_some()
            || self.round.said[due].reveal().is_some();
        let is_taken = has_closed && self.round.has_resigned(due.other());
        (self.round.has_resigned(due).then_some(due)).or(is_taken.then_some(due.other()))
    }

    /// The friend may take keys only for the shot that is due, and the envelope's only at the end.
    fn check_keys(&self, due: Side) -> Step {
        let (told, is_theirs) = (&self.refereed.told, due == self.there);
        let (ours, theirs) = (self.salvos[self.here], self.salvos[self.there]);
        let is_misplaced = |&after: &u8| {
            if is_theirs {
                after != ours
            } else {
                after <= ours
            }
        };
        let is_early = |opened: BySide<u8>| {
            opened[self.there] <= theirs && (is_theirs || opened[self.here] <= ours)
        };
        let is_stray = told.is_stray
            || told
                .after
                .get(usize::from(theirs))
                .is_some_and(is_misplaced)
            || told.opened.is_some_and(is_early);
        if is_stray { Err(STRAY_KEY) } else { Ok(()) }
    }

    fn fire(&mut self, cells: Cells) -> Step {
        let (side, number) = (self.here, usize::from(self.salvos[self.here] - 1));
        (self.game.apply(Action::Salvo { side, cells })).or(Err(Progress::Outdated))?;
        let outcomes = self.agreed(|said| said.answers().nth(number), Foul::FalseChart)?;
        take_answers(self.game, outcomes.ok_or_else(|| self.waiting())?)
    }

    fn answer(&mut self, cells: Cells) -> Step {
        let (side, earlier) = (self.there, self.game.shots_fired());
        (self.game.apply(Action::Salvo { side, cells })).map_err(|refusal| match refusal {
            Refusal::WrongCount => Progress::Foul(Foul::SplitSalvo),
            _ => STRAY_KEY,
        })?;
        let outcomes: Vec<Outcome> = (self.log().shots()[earlier..].iter())
            .map(|shot| shot.outcome)
            .collect();
        match self.own().answers().nth(usize::from(self.salvos[side] - 1)) {
            Some(said) if said != outcomes => return Err(Progress::Outdated),
            Some(_) => {}
            None => self.owed.push(Message::Answer(outcomes)),
        }
        Ok(())
    }

    fn check(&mut self) -> Step {
        if self.own().reveal().is_none()
            && !matches!(self.owed.last(), Some(Message::Reveal { .. }))
        {
            self.owed.push(self.secrets.reveal(&self.round.ships));
        }
        if self.refereed.told.is_garbled {
            return Err(HIDDEN_FLEET);
        }
        let committed = self.agreed(Messages::commit, Foul::MovedShips)?;
        let shown = self.agreed(Messages::reveal, Foul::MovedShips)?;
        let (committed, (salt, ships)) = committed.zip(shown).ok_or(Progress::Unchecked)?;
        check_fleet(self.game, self.secrets, committed, salt, ships)
    }

    /// Something of the friend's, from either source.
    fn agreed<T: PartialEq>(
        &self,
        read: impl Fn(&'a Messages) -> Option<T>,
        foul: Foul,
    ) -> Step<Option<T>> {
        match (
            read(&self.refereed.told.said),
            read(&self.round.said[self.there]),
        ) {
            (Some(logged), Some(sent)) if logged != sent => Err(Progress::Foul(foul)),
            (logged, sent) => Ok(logged.or(sent)),
        }
    }

    /// A verdict is void if the one who claimed has gone on with the match.
    fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let receipts = self.refereed.receipts.iter().flatten();
        receipts
            .map(|receipt| receipt.verdict)
            .filter(|&Verdict { late, salvos, .. }| {
                let said = &self.round.said[late.other()];
                said.salvos().count() <= salvos[late.other()].into()
                    && said.answers().count() <= salvos[late].into()
            })
    }

    /// The verdict that a side's time ran out just here.
    fn lateness(&self, side: Side) -> Option<Verdict> {
        let place = (side, self.salvos, self.game.shots_fired());
        self.verdicts()
            .find(|it| (it.late, it.salvos, it.shots.into()) == place)
    }

    /// Whether it did, and the referee could not stand in for that side.
    fn is_late_unsealed(&self, side: Side) -> bool {
        self.lateness(side)
            .is_some_and(|verdict| !verdict.had_sealed)
    }

    fn lose(&mut self, side: Side, how: Forfeit) -> Step {
        self.game.lose(side, how).or(Err(Progress::Outdated))
    }

    fn own(&self) -> &'a Messages {
        &self.round.said[self.here]
    }

    fn log(&self) -> &Log {
        self.game.log().expect("the battle has begun")
    }
}
