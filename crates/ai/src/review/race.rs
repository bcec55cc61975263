//! The chance to win, from what both sides know: the match is played out many times.

use std::cell::RefCell;

use engine::{BySide, Cell, Firing, Log, Position, Seats, Side};
use serde::{Deserialize, Serialize};

use crate::players::{Player, Supposition};

const PLAYOUTS: u32 = 400;
/// A person is taken to shoot as this level does.
const PERSON: Player = Player::Midshipman;

/// For each number of turns, the playouts in which a side loses the turn so often before it wins.
type Turns = [u32; Cell::COUNT];

/// A match in progress, without its layouts.
///
/// ```
/// use ai::{Player, Race};
/// use engine::{BySide, Firing, Side};
///
/// // Each side knows where the last boat is, so the first to fire wins.
/// let line = "5x5:1 apart .oooo/ooooo/ooooo/ooooo/ooooo";
/// let race = Race {
///     firing: Firing::Single,
///     turn: Side::P1,
///     players: BySide::new(Player::Cadet, Player::Admiral),
///     positions: BySide::from_fn(|_| line.parse().unwrap()),
/// };
/// assert_eq!(race.chance(), Some(99));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub firing: Firing,
    /// The side whose turn it is.
    pub turn: Side,
    /// How each side shoots.
    pub players: BySide<Player>,
    /// What each side knows of the other's board.
    pub positions: BySide<Position>,
}

impl Race {
    /// The match as it stood before each shot, or before each salvo.
    pub fn throughout(log: &Log, seats: Seats) -> Vec<Self> {
        let (rules, mut races) = (log.rules(), Vec::new());
        let player = |side| (seats.computer(side)).map_or(PERSON, |computer| computer.foe.into());
        let mut fired = 0;
        for salvo in log.salvos() {
            races.push(Self {
                firing: rules.firing,
                turn: salvo[0].side,
                players: BySide::from_fn(player),
                positions: BySide::from_fn(|side| log.chart_at(side, fired).position()),
            });
            fired += salvo.len();
        }
        races
    }

    /// `P1`'s chance in percent, from 1 to 99, if both fleets lie at random. `None` if no layout
    /// is found for a position.
    pub fn chance(&self) -> Option<u8> {
        let (wins, all) = match self.firing {
            Firing::Salvo => (self.wins_by_salvos()?, PLAYOUTS),
            Firing::Single | Firing::ExtraShot => (self.wins_by_turns()?, PLAYOUTS * PLAYOUTS),
        };
        Some(((wins * 100 + all / 2) / all).clamp(1, 99) as u8)
    }

    /// Without salvos neither side's hunt depends on the other's, so every playout of one is
    /// paired with every playout of the other.
    fn wins_by_turns(&self) -> Option<u32> {
        let [first, second] = [self.turns(Side::P1)?, self.turns(Side::P2)?];
        let head_start = usize::from(self.turn == Side::P2);
        let slower = |turns: usize| second[turns + head_start..].iter().sum::<u32>();
        Some(
            (first.iter().enumerate())
                .map(|(turns, count)| count * slower(turns))
                .sum(),
        )
    }

    /// From one shot to the next only the shooter's position changes, so the other side's is kept.
    fn turns(&self, side: Side) -> Option<Turns> {
        type Known = ((Position, Player, Firing), Turns);
        thread_local!(static LATEST: RefCell<BySide<Option<Known>>> = const { RefCell::new(BySide::new(None, None)) });
        let asked = (
            self.positions[side].clone(),
            self.players[side],
            self.firing,
        );
        LATEST.with_borrow_mut(|latest| {
            let latest = &mut latest[side];
            if latest.as_ref().is_none_or(|(known, _)| *known != asked) {
                *latest = Some((asked, self.play_alone(side)?));
            }
            latest.as_ref().map(|&(_, turns)| turns)
        })
    }

    fn hunt(&self, side: Side) -> Option<Supposition<'_>> {
        Supposition::new(&self.positions[side], PLAYOUTS, side as u32)
    }

    fn play_alone(&self, side: Side) -> Option<Turns> {
        let (hunt, mut all) = (self.hunt(side)?, [0; Cell::COUNT]);
        for round in 0..PLAYOUTS {
            let (mut playout, mut turns) = (hunt.playout(round), 0);
            while let Some(cell) = playout.aim(self.players[side], 1).first() {
                let has_hit = playout.fire(cell).is_hit();
                if playout.ships_afloat() == 0 {
                    break;
                }
                turns += usize::from(!(has_hit && self.firing == Firing::ExtraShot));
            }
            all[turns] += 1;
        }
        Some(all)
    }

    fn wins_by_salvos(&self) -> Option<u32> {
        let hunts = BySide::new(self.hunt(Side::P1)?, self.hunt(Side::P2)?);
        let is_won = |&round: &u32| {
            let (mut playouts, mut turn) =
                (hunts.each_ref().map(|hunt| hunt.playout(round)), self.turn);
            loop {
                let shots = playouts[turn.other()].ships_afloat();
                let shooter = &mut playouts[turn];
                let salvo = shooter.aim(self.players[turn], shots);
                salvo.iter().for_each(|cell| _ = shooter.fire(cell));
                if shooter.ships_afloat() == 0 || salvo.is_empty() {
                    return turn == Side::P1;
                }
                turn = turn.other();
            }
        };
        Some((0..PLAYOUTS).filter(is_won).count() as u32)
    }
}
