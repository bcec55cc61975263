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

    /// The side's place in a pair of anything.
    pub const fn index(self) -> usize {
        self as usize
    }
}
