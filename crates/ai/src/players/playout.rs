//! A position played on against a supposed layout, in a fraction of a microsecond a shot.
//!
//! Юнга and Мичман keep their own rules. Counting layouts would take too long, so Адмирал fires
//! where the most placements cross, which takes it about as many shots.

use engine::{Cell, Cells, Outcome, Position, Spacing};

use super::{cadet, decision::Reason, midshipman, player::Player};
use crate::count::{Constraints, Dice, Placements, ShipCounts, Ships, ships_in};

/// Enough binary digits for the placements that cross one cell.
const DIGITS: usize = 7;

pub(crate) struct Playout<'a> {
    start: &'a Constraints,
    /// The supposed layout, less the ships that have sunk.
    ships: Ships,
    afloat: ShipCounts,
    untried: Cells,
    hits: Cells,
    dice: Dice,
}

impl<'a> Playout<'a> {
    pub fn new(position: &Position, start: &'a Constraints, ships: Ships, dice: Dice) -> Self {
        Self {
            start,
            ships,
            afloat: start.afloat,
            untried: position.untried(),
            hits: start.hits,
            dice,
        }
    }

    pub fn ships_afloat(&self) -> usize {
        ships_in(self.afloat)
    }

    /// Where a player fires so many shots, or as many as it has a use for.
    pub fn aim(&mut self, player: Player, shots: usize) -> Cells {
        let mut aimed = Cells::NONE;
        for _ in 0..shots {
            let candidates = self.candidates(player, aimed);
            aimed |= self.dice.among(candidates).into_iter().collect();
        }
        aimed
    }

    pub fn fire(&mut self, cell: Cell) -> Outcome {
        self.untried = self.untried - cell.into();
        let mut ships = self.ships.iter_mut();
        let Some(struck) = ships.find(|ship| ship.is_some_and(|ship| ship.cells().contains(cell)))
        else {
            return Outcome::Miss;
        };
        self.hits |= cell.into();
        let Some(sunk) = struck.take_if(|ship| self.hits.covers(ship.cells())) else {
            return Outcome::Hit;
        };
        self.hits = self.hits - sunk.cells();
        self.untried = self.untried - self.start.spacing.claim(sunk.cells());
        self.afloat[usize::from(sunk.length() - 1)] -= 1;
        Outcome::Sunk(sunk)
    }

    fn candidates(&self, player: Player, aimed: Cells) -> Cells {
        let targets = match self.start.spacing {
            Spacing::Apart => self.untried - self.hits.diagonals(),
            Spacing::Touching => self.untried,
        };
        let first_rule = |rules: &[(Reason, Cells)]| {
            let mut free = rules.iter().map(|&(_, cells)| cells - aimed);
            free.find(|cells| !cells.is_empty()).unwrap_or_default()
        };
        let placements = || self.placements(targets | self.hits);
        match player {
            Player::Cadet => first_rule(&cadet::rules(targets, self.hits)),
            Player::Midshipman => first_rule(&midshipman::rules(placements(), self.hits, 0)),
            Player::Admiral | Player::Coach => {
                let next_to_hits = match self.hits {
                    Cells::NONE => Cells::NONE,
                    hits => first_rule(&midshipman::rules(placements(), hits, 0)[..2]),
                };
                if next_to_hits.is_empty() {
                    self.densest(self.placements(targets - aimed), targets - aimed)
                } else {
                    self.densest(placements().map(|all| all.meeting(self.hits)), next_to_hits)
                }
            }
        }
    }

    /// Where each length afloat can lie on these cells.
    fn placements(&self, open: Cells) -> impl Iterator<Item = Placements> {
        let lengths = (1..).zip(self.afloat).filter(|&(_, count)| count > 0);
        lengths
            .flat_map(|(length, _)| self.start.by_heading(length))
            .map(move |placements| placements.within(open))
    }

    /// Those of the cells that the most placements cross. All cells are counted at once, with a
    /// bitboard for each binary digit.
    fn densest(&self, placements: impl Iterator<Item = Placements>, cells: Cells) -> Cells {
        let mut digits = [0; DIGITS];
        for deck in placements.flat_map(Placements::decks) {
            let mut carry = deck.bits();
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
                if carry == 0 {
                    break;
                }
            }
        }
        let greatest = |cells: Cells, digit: u128| match cells & Cells::from_bits(digit) {
            Cells::NONE => cells,
            greater => greater,
        };
        digits.into_iter().rev().fold(cells, greatest)
    }
}
