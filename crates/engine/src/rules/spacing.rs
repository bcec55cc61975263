use crate::{board::Cells, named};

named! {
    /// How close ships may lie.
    #[derive(Default)]
    pub enum Spacing {
        /// Ships meet neither at a side nor at a corner.
        #[default]
        Apart = "apart",
        Touching = "touching",
    }
}

impl Spacing {
    /// The cells that ships on `cells` deny to any other ship.
    #[inline]
    pub const fn claim(self, cells: Cells) -> Cells {
        match self {
            Self::Apart => cells.with_surroundings(),
            Self::Touching => cells,
        }
    }
}
