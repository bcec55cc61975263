//! The chance to win, from what both sides know: the match is played out many times.

use engine::{Firing, Log, Position, Seats, Side};

use crate::{
    count::{Constraints, Dice, Ships, layouts},
    players::{Player, Playout},
};

const PLAYOUTS: u32 = 600;
/// If so few drafts all come to dead ends, so many try.
const MORE_DRAFTS: u32 = 8000;
/// A person is taken to shoot as this level does.
const PERSON: Player = Player::Midshipman;

/// A match in progress, without its layouts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub firing: Firing,
    /// The side whose turn it is.
    pub turn: Side,
    /// How each side shoots.
    pub players: [Player; 2],
    /// What each side knows of the other's board.
    pub positions: [Position; 2],
}

impl Race {
    /// The match as it stood before each shot, or before each salvo.
    pub fn throughout(log: &Log, seats: Seats) -> Vec<Self> {
        let (rules, mut races) = (log.rules(), Vec::new());
        let player = |side| (seats.computer(side)).map_or(PERSON, |computer| computer.level.into());
        let mut charts = Side::BOTH.map(|_| engine::Chart::new(rules.fleet, rules.spacing));
        for salvo in log.salvos() {
            races.push(Self {
                firing: rules.firing,
                turn: salvo[0].side,
                players: Side::BOTH.map(player),
                positions: charts.each_ref().map(engine::Chart::position),
            });
            for shot in salvo {
                charts[shot.side.index()].note(shot.cell, shot.outcome);
            }
        }
        races
    }

    /// `P1`'s chance in percent, from 1 to 99, if both fleets lie at random. `None` if no layout
    /// is found for a position.
    pub fn chance(&self) -> Option<u8> {
        let constraints = self.positions.each_ref().map(Constraints::of);
        let [first, second] = Side::BOTH.map(|side| {
            let draw = |count| {
                let dice = Dice::of(&self.positions[side.index()], side as u32);
                Some(layouts(&constraints[side.index()], count, dice)).filter(|all| !all.is_empty())
            };
            draw(PLAYOUTS).or_else(|| draw(MORE_DRAFTS))
        });
        let fleets: [Vec<Ships>; 2] = [first?, second?];
        // A side's dice depend on its own position alone. So while the other side fires, its
        // playouts stay the same, and add no noise to the change of the chance.
        let playout = |round: u32, side: Side| {
            let (position, fleets) = (&self.positions[side.index()], &fleets[side.index()]);
            let ships = fleets[round as usize * fleets.len() / PLAYOUTS as usize];
            let dice = Dice::of(position, round * 2 + side as u32);
            Playout::new(position, &constraints[side.index()], ships, dice)
        };
        let is_won =
            |&round: &u32| self.winner(Side::BOTH.map(|side| playout(round, side))) == Side::P1;
        let wins = (0..PLAYOUTS).filter(is_won).count() as u32;
        Some(((wins * 100 + PLAYOUTS / 2) / PLAYOUTS).clamp(1, 99) as u8)
    }

    fn winner(&self, mut playouts: [Playout; 2]) -> Side {
        let mut turn = self.turn;
        loop {
            let shots = match self.firing {
                Firing::Salvo => playouts[turn.other().index()].ships_afloat(),
                Firing::Single | Firing::ExtraShot => 1,
            };
            let shooter = &mut playouts[turn.index()];
            let mut has_hit = false;
            for cell in shooter.aim(self.players[turn.index()], shots).iter() {
                has_hit |= shooter.fire(cell).is_hit();
            }
            if shooter.ships_afloat() == 0 {
                return turn;
            }
            if !(has_hit && self.firing == Firing::ExtraShot) {
                turn = turn.other();
            }
        }
    }
}

/// Of `P1`'s chances before each shot or salvo, the place of the one that the winner gained most
/// from. The last is left out: it only ends the match.
pub fn turning_point(chances: &[u8], winner: Side) -> Option<usize> {
    let sign = if winner == Side::P1 { 1 } else { -1 };
    let gain = |&place: &usize| sign * (i16::from(chances[place + 1]) - i16::from(chances[place]));
    let places = 0..chances.len().saturating_sub(1);
    places
        .rev()
        .max_by_key(gain)
        .filter(|place| gain(place) > 0)
}
