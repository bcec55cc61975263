use crate::{Chart, Layout, Mode, Record, Shot, Side};

/// What the screen may show of a game, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Placement {
        side: Side,
        layout: Layout,
    },
    /// The cover. It knows only who is to lift it.
    Handover {
        to: Side,
    },
    Battle(BattleView),
    Summary(Record),
}

/// A battle as one side sees it. The enemy's layout is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleView {
    pub mode: Mode,
    /// The side that is looking.
    pub side: Side,
    pub turn: Side,
    /// What this side knows of the enemy's board.
    pub enemy: Chart,
    /// What the enemy knows of this side's board.
    pub own: Chart,
    /// This side's ships, unless it has none or the phone lies on the table.
    pub fleet: Option<Layout>,
    /// Both sides' shots, in order.
    pub shots: Vec<Shot>,
}

impl BattleView {
    /// Whether a fleet is sunk. Then [`Self::turn`] is the winner.
    pub fn is_over(&self) -> bool {
        self.enemy.is_finished() || self.own.is_finished()
    }

    /// The shots of the enemy's latest turn, finished or not.
    pub fn incoming(&self) -> &[Shot] {
        let mut turns = self.shots.chunk_by(|a, b| a.side == b.side);
        turns
            .rfind(|turn| turn[0].side != self.side)
            .unwrap_or_default()
    }
}
