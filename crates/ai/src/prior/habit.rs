use serde::{Deserialize, Serialize};

/// A kind of pattern in how people hide their ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Along the rim.
    Edges,
    /// Away from the rim.
    Centre,
    /// On the diagonals.
    Diagonals,
    /// All in one part of the board.
    Side,
    /// Close to each other.
    Clustered,
    /// Away from each other.
    Spread,
    /// All heading the same way.
    Aligned,
}
