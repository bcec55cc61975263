//! A position played on against a supposed layout, in a fraction of a microsecond a shot.
//!
//! Юнга, Мичман and patrols keep their own rules. Counting layouts would take too long, so Адмирал fires
//! where the most placements cross, which takes it about as many shots.

use engine::{Cell, Cells, Fleet, Outcome, Position, Ship, Spacing};

use super::{cadet, decision::Reason, midshipman, patrol::Patrol, player::Player};
use crate::count::{Constraints, Dice, Placements, ShipCounts, Ships, ships_in};

/// Enough binary digits for the placements that cross one cell.
const DIGITS: usize = 9;
/// How many times likelier a placement is taken to be for each hit under it.
const HIT_WEIGHT: u32 = 20;

pub(crate) struct Playout<'a> {
    start: &'a Constraints,
    /// The supposed layout, less the ships that have sunk.
    ships: Ships,
    afloat: ShipCounts,
    fleet: Fleet,
    untried: Cells,
    /// The decks that have been hit, on ships afloat or sunk.
    found: Cells,
    hits: Cells,
    /// In the search, a placement on these cells counts so many times more.
    favoured: (Cells, usize),
    /// Which colour Мичман starts on.
    pub plan: u32,
    dice: Dice,
}

impl<'a> Playout<'a> {
    pub fn new(position: &Position, start: &'a Constraints, ships: Ships, dice: Dice) -> Self {
        Self {
            start,
            ships,
            afloat: start.afloat,
            fleet: position.fleet(),
            untried: position.untried(),
            found: position.found(),
            hits: start.hits,
            favoured: (Cells::NONE, 0),
            plan: 0,
            dice,
        }
    }

    pub fn ships_afloat(&self) -> usize {
        ships_in(self.afloat)
    }

    /// Whether no hit ship is afloat.
    pub fn is_searching(&self) -> bool {
        self.hits.is_empty()
    }

    /// Makes Адмирал and the coach count each placement on these cells so many times more.
    pub fn favour(&mut self, cells: Cells, times: usize) {
        self.favoured = (cells, times);
    }

    pub fn untried(&self) -> Cells {
        self.untried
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
        self.found |= cell.into();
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
            Player::Midshipman => {
                first_rule(&midshipman::rules(placements(), self.hits, self.plan))
            }
            Player::Patrol(gunner, route) => {
                let (plan, fleet, found) = (self.plan, self.fleet, self.found);
                let patrol = Patrol {
                    gunner,
                    route,
                    plan,
                    fleet,
                    found,
                };
                first_rule(&patrol.rules(placements(), targets, self.hits, aimed.len() + 1))
            }
            Player::Admiral | Player::Coach => match self.finishing(placements(), aimed) {
                Cells::NONE => self.searching(targets - aimed),
                cells => cells,
            },
        }
    }

    /// The free cells that the hit ships cross most.
    fn finishing(&self, placements: impl Iterator<Item = Placements>, aimed: Cells) -> Cells {
        if self.is_searching() {
            return Cells::NONE;
        }
        let (mut weights, mut reach) = ([0; Cell::COUNT], Cells::NONE);
        let ships = placements.flat_map(|all| all.meeting(self.hits).ships());
        for ship in ships.map(Ship::cells) {
            if !self.start.spacing.claim(ship).meets(self.hits - ship) {
                let weight = HIT_WEIGHT.pow((ship & self.hits).len());
                reach |= ship - self.hits - aimed;
                ship.iter().for_each(|cell| weights[cell.index()] += weight);
            }
        }
        if !aimed.is_empty() {
            // A salvo's other shots have taken the likeliest, and the search may gain more.
            let whole = self
                .hits
                .iter()
                .map(|hit| weights[hit.index()])
                .fold(0, u32::max);
            reach = reach
                .iter()
                .filter(|cell| weights[cell.index()] * 3 >= whole)
                .collect();
        }
        // Of equals, a neighbour may sink the ship sooner.
        let weight = |cell: Cell| (weights[cell.index()], self.hits.beside().contains(cell));
        let most = reach.iter().map(weight).max();
        reach
            .iter()
            .filter(|&cell| Some(weight(cell)) == most)
            .collect()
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
    fn searching(&self, cells: Cells) -> Cells {
        let (favoured, times) = self.favoured;
        let again = (0..times).flat_map(|_| self.placements(cells & favoured));
        let placements = self.placements(cells).chain(again);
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
