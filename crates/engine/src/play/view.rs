use super::{Chart, Record, Shot, Side, Turn};
use crate::{board::Cells, rules::Layout};

/// What the screen may show of a game, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a scene is matched at once, and never stored"
)]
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

/// What one side may see and do in a battle. The enemy's layout is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleView {
    /// The side that is looking.
    pub side: Side,
    pub status: Status,
    /// What this side knows of the enemy's board.
    pub enemy: Chart,
    /// What the enemy knows of this side's board, if it has one.
    pub own: Option<Chart>,
    /// This side's ships, if they may be shown.
    pub fleet: Option<Layout>,
    /// Both sides' answered shots, in order.
    pub shots: Vec<Shot>,
    /// Whether the two sides take turns at this screen, so that it must say whose it is.
    pub changes_hands: bool,
    /// Whether the other side is looking too.
    pub is_seen_by_both: bool,
}

/// What the side that is looking may do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Fire at so many cells at once.
    Aiming {
        shots: u32,
    },
    /// Wait for the answers to these cells.
    Fired(Cells),
    /// Wait for the opponent.
    Waiting,
    /// See the turn's last shot, and then pass the phone.
    TurnOver,
    Over {
        winner: Side,
    },
}

impl BattleView {
    pub fn may_fire(&self) -> bool {
        matches!(self.status, Status::Aiming { .. })
    }

    /// The shots of the enemy's latest turn, finished or not.
    pub fn incoming(&self) -> &[Shot] {
        let turn = Turn::all(&self.shots).rfind(|turn| turn.side != self.side);
        turn.map_or(&[], |turn| turn.shots)
    }
}
