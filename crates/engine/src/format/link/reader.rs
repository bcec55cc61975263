//! Reads a link's number as choices: for one among *n* options, divide by *n* and take the remainder.
//!
//! A review (`r1`, `r2`, `r3`) has these, and a challenge (`c1`, `c2`) those that are marked:
//!
//! | in order | options | in |
//! | --- | --- | --- |
//! | fleet: classic, quick, notebook; 7 is a custom one | 8 | challenges too |
//! | a custom fleet's side, its number of ships and each one's length, all less 1 | 10, 10, 5 | challenges too |
//! | spacing | 8 | challenges too |
//! | firing: single shots, the extra shot, salvos | 2 in `r1`, then 8 | |
//! | opponent: computer, friend, daily, challenge, computer with hints, paper, squadron | 8 | |
//! | level or battle, and strategy; or starter and table; or day | 8 or 256, and 2¹⁶; 8 and 2; 2¹⁶ | |
//! | the computer's plan, the low half first | 2¹⁶, 2¹⁶ | `r2`, `r3` |
//! | whether a side forfeited; if so, which, how (resigning, time, a foul), and after how many shots | 2; 2, 4, 2¹⁶ | `r3` |
//! | each fleet's ships, longest first: top left cell, heading | 100, 2 | challenges too |
//! | each shot's cell, until the match ends | 100 | |
//!
//! On paper, `P1` has no fleet. The computer's shot or salvo is followed by its answers, and every
//! one by its corrections: while a choice among 2 says so, a cell and an answer. An answer is
//! whether it hits, and if so whether it sinks, each among 2; a sunk ship is its length less 1,
//! among 5, its top left cell and its heading.
//!
//! A text is its length in bytes, among 4,096, and then its UTF-8, each byte among 256.
//!
//! | link | its choices |
//! | --- | --- |
//! | `d1` | The name; those of `c2`; whether there is a result, among 2; and if so, whether it is the final score, among 2, and those of `r2` |
//! | `d2` | Three ids: the sender's, the duel's, and that of the duel which the result answers. Each is whether it is there, among 2, and if so three numbers among 2¹⁶, the lowest first. Then those of `d1` |
//! | `i1` | The fleet and the spacing; the firing, among 8; the name; the day by Greenwich, among 2¹⁶; the room's secret, 16 bytes; the host's key, 32 bytes |
//! | `i2` | Those of `i1`; whether there is a referee, among 2; and if so the clock, among 8 |
//! | `s1` | One text |
//! | `s2` | A length, among 2¹⁶, and so many bytes |
//! | `p1` | The copy's secret, 16 bytes |

use super::{
    kinds::{
        Duel, Invite,
        LinkError::{self, Impossible, Newer},
    },
    numeral::{BYTE, FORFEITS, Numeral, ON_PAPER, TEXT_BYTES, VARIANTS, VOYAGE, WITH_HINTS, WORD},
};
use crate::{
    board::{Cell, Heading, Ship},
    play::{
        Battle, BySide, Clock, Computer, Day, DuelId, Foe, Forfeit, Level, Outcome, Person, Record,
        Seats, Sender, Side, Target, friends_name,
    },
    rules::{Firing, Fleet, Layout, Rules, Spacing},
};

/// Takes back the choices of a [`Writer`](super::writer::Writer).
pub(super) struct Reader(pub Numeral);

impl Reader {
    pub fn challenge(&mut self) -> Result<Layout, LinkError> {
        let (fleet, spacing) = self.board()?;
        self.layout(fleet, spacing)
    }

    pub fn record(&mut self, version: u32) -> Result<Record, LinkError> {
        let (fleet, spacing) = self.board()?;
        // Version 1 left no room for a third way of firing.
        let firings = if version == 1 { 2 } else { VARIANTS };
        let firing = known(Firing::ALL, self.0.pop(firings))?;
        let opponent = self.0.pop(VARIANTS);
        let (rules, seats) = (
            Rules {
                fleet,
                spacing,
                firing,
            },
            self.seats(opponent, version)?,
        );
        // A side, how it lost, and after how many shots.
        let forfeit = if version > 2 && self.flag() {
            let side = known(Side::ALL, self.0.pop(2))?;
            Some((
                side,
                known(Forfeit::ALL, self.0.pop(FORFEITS))?,
                self.word(),
            ))
        } else {
            None
        };

        let mut layout = || self.layout(fleet, spacing);
        let first = if seats.is_solo() || seats.is_on_paper() {
            None
        } else {
            Some(layout()?)
        };
        let mut battle =
            Battle::new(rules, seats, BySide::new(first, Some(layout()?))).or(Err(Impossible))?;
        if opponent == WITH_HINTS {
            battle.hint().or(Err(Impossible))?;
        }
        while battle.log().winner().is_none() {
            let step = match forfeit {
                Some((side, how, shots)) if battle.log().shots().len() == usize::from(shots) => {
                    battle.lose(side, how)
                }
                _ => battle.fire((0..battle.log().shots_due()).map(|_| self.cell()).collect()),
            };
            step.or(Err(Impossible))?;
            if seats.is_on_paper() && battle.log().forfeit().is_none() {
                self.said_aloud(&mut battle).ok_or(Impossible)?;
            }
        }
        Record::of(&battle).ok_or(Impossible)
    }

    /// The answers that a shot or salvo awaits, and the corrections after it.
    fn said_aloud(&mut self, battle: &mut Battle) -> Option<()> {
        for _ in 0..battle.log().unanswered().len() {
            battle.answer_aloud(self.outcome()?).ok()?;
        }
        while self.flag() {
            battle.correct(self.cell(), self.outcome()?).ok()?;
        }
        Some(())
    }

    fn outcome(&mut self) -> Option<Outcome> {
        Some(if !self.flag() {
            Outcome::Miss
        } else if !self.flag() {
            Outcome::Hit
        } else {
            let length = self.count(Ship::LONGEST);
            Outcome::Sunk(self.ship(length)?)
        })
    }

    fn ship(&mut self, length: u8) -> Option<Ship> {
        let origin = self.cell();
        let heading = if self.flag() {
            Heading::Down
        } else {
            Heading::Across
        };
        Ship::new(origin, length, heading)
    }

    pub fn duel(&mut self, version: u32) -> Result<Duel, LinkError> {
        let [person, id, answers] = [(); 3].map(|()| (version > 1).then(|| self.id()).flatten());
        let (name, layout) = (friends_name(&self.text()?), self.challenge()?);
        let has_result = self.flag();
        let is_score = has_result && self.flag();
        let result = has_result.then(|| self.record(2)).transpose()?;
        if (result.as_ref()).is_some_and(|record| !record.is_challenge_like(&layout)) {
            return Err(Impossible);
        }
        Ok(Duel {
            sender: Sender {
                person: person.map(Person),
                name,
            },
            id: id.map(DuelId),
            answers: answers.map(DuelId),
            layout,
            result,
            is_score,
        })
    }

    pub fn invite(&mut self, version: u32) -> Result<Invite, LinkError> {
        let (fleet, spacing) = self.board()?;
        Ok(Invite {
            rules: Rules {
                fleet,
                spacing,
                firing: self.variant(Firing::ALL)?,
            },
            name: friends_name(&self.text()?),
            day: Day(self.word()),
            secret: self.bytes(),
            host: self.bytes(),
            clock: (version > 1 && self.flag())
                .then(|| self.variant(Clock::ALL))
                .transpose()?,
        })
    }

    pub fn text(&mut self) -> Result<String, LinkError> {
        let bytes = (0..self.0.pop(TEXT_BYTES)).map(|_| self.byte());
        String::from_utf8(bytes.collect()).or(Err(Impossible))
    }

    pub fn sealed(&mut self) -> Result<Vec<u8>, LinkError> {
        let length = u32::from(self.word());
        let bytes = || (0..length).map(|_| self.byte()).collect();
        (length < TEXT_BYTES).then(bytes).ok_or(Impossible)
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.byte())
    }

    fn id(&mut self) -> Option<u64> {
        let has_one = self.flag();
        has_one.then(|| {
            [0, 16, 32]
                .map(|shift| u64::from(self.word()) << shift)
                .iter()
                .sum()
        })
    }

    fn byte(&mut self) -> u8 {
        self.0.pop(BYTE) as u8
    }

    fn variant<T: Copy>(&mut self, all: &[T]) -> Result<T, LinkError> {
        known(all, self.0.pop(VARIANTS))
    }

    /// No release will have a third side.
    fn side(&mut self) -> Result<Side, LinkError> {
        self.variant(Side::ALL).or(Err(Impossible))
    }

    fn flag(&mut self) -> bool {
        self.0.pop(2) == 1
    }

    fn word(&mut self) -> u16 {
        self.0.pop(WORD) as u16
    }

    /// A number from 1 to `most`.
    fn count(&mut self, most: u8) -> u8 {
        self.0.pop(most.into()) as u8 + 1
    }

    fn cell(&mut self) -> Cell {
        Cell(self.0.pop(Cell::COUNT as u32) as u8)
    }

    fn board(&mut self) -> Result<(Fleet, Spacing), LinkError> {
        let fleet = match self.0.pop(VARIANTS) {
            index if index == VARIANTS - 1 => {
                let (size, ships) = (self.count(Cell::SIDE), self.count(Fleet::MOST_SHIPS as u8));
                let lengths: Vec<_> = (0..ships).map(|_| self.count(Ship::LONGEST)).collect();
                Fleet::custom(size, &lengths)?
            }
            index => known(Fleet::ALL, index)?,
        };
        let spacing = self.variant(Spacing::ALL)?;
        fleet.check_fit(spacing)?;
        Ok((fleet, spacing))
    }

    fn layout(&mut self, fleet: Fleet, spacing: Spacing) -> Result<Layout, LinkError> {
        let ship = |&length| self.ship(length);
        let ships: Option<_> = fleet.lengths().iter().map(ship).collect();
        Layout::new(fleet, spacing, ships.ok_or(Impossible)?).or(Err(Impossible))
    }

    fn computer(&mut self, opponent: u32, version: u32) -> Result<Computer, LinkError> {
        Ok(Computer {
            foe: match opponent {
                VOYAGE => Foe::Squadron(self.byte().try_into().or(Err(Newer))?),
                _ => self.variant(Level::ALL)?.into(),
            },
            strategy: self.word(),
            plan: match version {
                1 => 0,
                _ => u32::from(self.word()) | u32::from(self.word()) << u16::BITS,
            },
        })
    }

    fn seats(&mut self, opponent: u32, version: u32) -> Result<Seats, LinkError> {
        Ok(match opponent {
            0 | WITH_HINTS => Seats::against(self.computer(opponent, version)?),
            ON_PAPER if version > 2 => Seats::on_paper(self.computer(opponent, version)?),
            VOYAGE if version > 2 => Seats::against(self.computer(opponent, version)?),
            1 => Seats::shared(self.side()?, self.flag()),
            2 => Seats::solo(Target::Daily(Day(self.word()))),
            3 => Seats::solo(Target::Challenge),
            _ => return Err(Newer),
        })
    }
}

/// The checksum holds, so a variant that this release lacks is a later release's.
fn known<T: Copy>(all: &[T], index: u32) -> Result<T, LinkError> {
    all.get(index as usize).copied().ok_or(Newer)
}
