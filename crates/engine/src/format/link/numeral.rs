//! Packs small numbers into letters and digits alone, which no messenger mistakes for punctuation.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = DIGITS.len() as u32;

/// The options of every enum: room for variants to come.
pub(super) const VARIANTS: u32 = 8;
/// With the side before it, it takes the place of one of those.
pub(super) const FORFEITS: u32 = VARIANTS / 2;
/// The opponent that stands for the computer in a match with hints.
pub(super) const WITH_HINTS: u32 = 4;
/// The opponent of a match on paper.
pub(super) const ON_PAPER: u32 = 5;
pub(super) const VOYAGE: u32 = 6;
/// The options of a `u16`.
pub(super) const WORD: u32 = 1 << 16;
pub(super) const BYTE: u32 = 1 << 8;
/// The options of a text's length.
pub(super) const TEXT_BYTES: u32 = 1 << 12;

/// A number of any size in base 62, the lowest digit first, used as a stack of choices.
#[derive(Default)]
pub(super) struct Numeral(Vec<u8>);

impl Numeral {
    /// `None` if a symbol is no digit.
    pub fn of_symbols(text: &str) -> Option<Self> {
        let digit = |symbol| {
            DIGITS
                .iter()
                .position(|&known| known == symbol)
                .map(|value| value as u8)
        };
        text.bytes().map(digit).collect::<Option<_>>().map(Self)
    }

    /// Stores a choice among `options`, of which there may be at most 2¹⁶.
    pub fn push(&mut self, choice: u32, options: u32) {
        debug_assert!(choice < options && options <= 1 << 16);
        let mut carry = choice;
        for digit in &mut self.0 {
            carry += u32::from(*digit) * options;
            *digit = (carry % BASE) as u8;
            carry /= BASE;
        }
        while carry > 0 {
            self.0.push((carry % BASE) as u8);
            carry /= BASE;
        }
    }

    /// Takes back the latest choice.
    pub fn pop(&mut self, options: u32) -> u32 {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            rest = rest * BASE + u32::from(*digit);
            *digit = (rest / options) as u8;
            rest %= options;
        }
        rest
    }

    pub fn is_spent(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0
            .iter()
            .map(|&digit| char::from(DIGITS[usize::from(digit)]))
    }
}

/// The length of a [`checksum`].
pub(super) const CHECKSUM_LENGTH: usize = 5;

/// The hash of a text, cut to five symbols.
pub(super) fn checksum(text: &str) -> String {
    let hash = crate::format::hash::hash(text);
    (0..CHECKSUM_LENGTH as u32)
        .map(|place| char::from(DIGITS[(hash / BASE.pow(place) % BASE) as usize]))
        .collect()
}
