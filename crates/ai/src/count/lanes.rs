//! A number for each of many boards, in vector registers. The vectors are spelt out, because the
//! site is linked for size, and that turns the compiler's own vectorising off.

use std::ops::{Add, AddAssign, BitAnd, Mul, Sub};

use wide::u16x8;

const WIDTH: usize = 8;
const VECTORS: usize = 4;
pub(super) const BOARDS: usize = WIDTH * VECTORS;

/// Sums may wrap on the way: the results, at most 180², fit.
#[derive(Clone, Copy)]
pub(super) struct Lanes([u16x8; VECTORS]);

impl Lanes {
    pub const ZERO: Self = Self::splat(0);
    pub const ONE: Self = Self::splat(1);
    pub const FULL: Self = Self::splat(u16::MAX);

    const fn splat(value: u16) -> Self {
        Self([u16x8::from_array([value; WIDTH]); VECTORS])
    }

    /// All ones on so many boards, and zero on the rest.
    pub fn first(boards: usize) -> Self {
        let mut lanes = Self::FULL;
        (boards..BOARDS).for_each(|board| lanes.clear(board));
        lanes
    }

    #[inline]
    pub fn clear(&mut self, board: usize) {
        self.0[board / WIDTH].as_mut_array()[board % WIDTH] = 0;
    }
}

/// Sums of [`Lanes`] that do not wrap, as long as there are at most 256 of them.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    low_bytes: Lanes,
    high_bytes: Lanes,
}

impl Tally {
    pub const ZERO: Self = Self {
        low_bytes: Lanes::ZERO,
        high_bytes: Lanes::ZERO,
    };

    #[inline]
    pub fn of(lanes: Lanes) -> Self {
        let [a, b, c, d] = lanes.0;
        Self {
            low_bytes: lanes & Lanes::splat(0xFF),
            high_bytes: Lanes([a >> 8, b >> 8, c >> 8, d >> 8]),
        }
    }

    #[inline]
    pub fn include(&mut self, other: Self) {
        self.low_bytes += other.low_bytes;
        self.high_bytes += other.high_bytes;
    }

    pub fn on(&self, board: usize) -> u32 {
        let lane = |lanes: &Lanes| u32::from(lanes.0[board / WIDTH].as_array()[board % WIDTH]);
        lane(&self.low_bytes) + (lane(&self.high_bytes) << 8)
    }

    /// The sum over all boards, of a tally of one.
    #[inline]
    pub fn total(self) -> u32 {
        let sum =
            |Lanes([a, b, c, d]): Lanes| u32::from((a + b + c + d).to_array().iter().sum::<u16>());
        sum(self.low_bytes) + (sum(self.high_bytes) << 8)
    }
}

macro_rules! lanewise {
    ($operator:ident, $method:ident) => {
        impl $operator for Lanes {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let vector = |index: usize| self.0[index].$method(other.0[index]);
                Self([vector(0), vector(1), vector(2), vector(3)])
            }
        }
    };
}

lanewise!(Add, add);
lanewise!(Sub, sub);
lanewise!(Mul, mul);
lanewise!(BitAnd, bitand);

impl AddAssign for Lanes {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
