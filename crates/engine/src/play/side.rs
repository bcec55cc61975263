use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::named;

named! {
    /// One of the two sides. Against the computer or a target, the person is `P1`.
    pub enum Side {
        P1 = "p1",
        P2 = "p2",
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::P1, Self::P2];

    pub const fn other(self) -> Self {
        match self {
            Self::P1 => Self::P2,
            Self::P2 => Self::P1,
        }
    }
}

/// A value for each side. It is stored as a pair, with `P1`'s first.
///
/// ```
/// use engine::{BySide, Side};
///
/// let mut wins = BySide::new(2, 0);
/// wins[Side::P2] += 1;
/// assert_eq!(wins.map(|wins| wins > 1), BySide::from_fn(|side| side == Side::P1));
/// assert_eq!(wins.iter().sum::<u16>(), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub const fn new(p1: T, p2: T) -> Self {
        Self([p1, p2])
    }

    pub fn from_fn(of: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(of))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }

    pub fn each_ref(&self) -> BySide<&T> {
        BySide(self.0.each_ref())
    }

    /// `P1`'s value, then `P2`'s.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from(pair: [T; 2]) -> Self {
        Self(pair)
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
