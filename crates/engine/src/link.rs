//! A finished game or a challenge as the fragment of a link. docs/formats.md has the format.
//!
//! ```
//! use engine::{Day, link::Link};
//!
//! let challenge = Link::Challenge(Day(1).layout());
//! let pasted = format!("https://example.org/hunt/?utm_source=chat#{}).", challenge.fragment());
//! assert_eq!(Link::from_address(&pasted), Ok(challenge));
//! ```

use percent_encoding::percent_decode_str;

use crate::{
    Cell, Day, Fleet, Heading, Layout, Level, Mode, Record, Rules, Ship, Side, Spacing,
    battle::Battle,
    numeral::{CHECKSUM_LENGTH, Numeral, checksum},
};

const VERSION: u8 = b'1';
const ADDRESS_LIMIT: usize = 4096;
/// The options of every enum: room for variants to come.
const VARIANTS: u32 = 8;
const WORD: u32 = 1 << 16;

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Review(Record),
    Challenge(Layout),
}

/// Why an address opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the address carries no game")]
    Missing,
    #[error("the address is longer than 4 kB")]
    TooLong,
    #[error("the link is cut or altered")]
    Damaged,
    #[error("the link comes from a newer release")]
    Newer,
    #[error("the link describes an impossible game")]
    Impossible,
}

impl Link {
    /// The text to put after `#`.
    pub fn fragment(&self) -> String {
        let mut writer = Writer::default();
        let kind = match self {
            Self::Review(record) => {
                writer.record(record);
                'r'
            }
            Self::Challenge(layout) => {
                writer.board(layout.fleet(), layout.spacing());
                writer.layout(layout);
                'c'
            }
        };
        let mut text = String::from_iter([kind, VERSION.into()]);
        text.extend(writer.finish().symbols());
        let seal = checksum(&text);
        text + &seal
    }

    /// Finds the link in a whole address, whatever a messenger has added or percent-encoded.
    pub fn from_address(address: &str) -> Result<Self, LinkError> {
        if address.len() > ADDRESS_LIMIT {
            return Err(LinkError::TooLong);
        }
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // A link that passes through a redirector is encoded a second time.
        let address = decode(&decode(address));
        let mut fragments = address
            .split('#')
            .skip(1)
            .filter(|fragment| !fragment.is_empty())
            .map(Self::from_fragment);
        let first = fragments.next().ok_or(LinkError::Missing)?;
        first.or_else(|error| fragments.find_map(Result::ok).ok_or(error))
    }

    fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let token = fragment
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        let (text, seal) = token.split_at(token.len().saturating_sub(CHECKSUM_LENGTH));
        let (kind, version) = match *text.as_bytes() {
            [kind, version, ..] if checksum(text) == seal => (kind, version),
            _ => return Err(LinkError::Damaged),
        };
        let mut reader = Reader(Numeral::parse(&text[2..]).ok_or(LinkError::Damaged)?);
        let link = match (kind, version) {
            (b'r', VERSION) => reader.record().map(Self::Review),
            (b'c', VERSION) => reader
                .board()
                .and_then(|(fleet, spacing)| reader.layout(fleet, spacing))
                .map(Self::Challenge),
            _ => return Err(LinkError::Newer),
        };
        link.filter(|_| reader.0.is_spent())
            .ok_or(LinkError::Impossible)
    }
}

/// Choices, each with the number of its options, in the order in which they are read.
#[derive(Default)]
struct Writer(Vec<(u32, u32)>);

impl Writer {
    fn put(&mut self, choice: u32, options: u32) {
        self.0.push((choice, options));
    }

    fn board(&mut self, fleet: Fleet, spacing: Spacing) {
        self.put(fleet as u32, VARIANTS);
        self.put(spacing as u32, VARIANTS);
    }

    fn layout(&mut self, layout: &Layout) {
        for ship in layout.ships() {
            self.put(ship.origin().index() as u32, Cell::COUNT as u32);
            self.put(ship.heading() as u32, 2);
        }
    }

    fn mode(&mut self, mode: Mode) {
        match mode {
            Mode::Computer { level, strategy } => self.0.extend([
                (0, VARIANTS),
                (level as u32, VARIANTS),
                (strategy.into(), WORD),
            ]),
            Mode::Friends { starter, on_table } => self.0.extend([
                (1, VARIANTS),
                (starter as u32, VARIANTS),
                (on_table.into(), 2),
            ]),
            Mode::Daily(day) => self.0.extend([(2, VARIANTS), (day.0.into(), WORD)]),
            Mode::Challenge => self.put(3, VARIANTS),
        }
    }

    fn record(&mut self, record: &Record) {
        let rules = record.rules();
        self.board(rules.fleet, rules.spacing);
        self.put(rules.extra_shot.into(), 2);
        self.mode(record.mode());
        for layout in Side::ALL.iter().filter_map(|&side| record.layout(side)) {
            self.layout(layout);
        }
        for shot in record.shots() {
            self.put(shot.cell.index() as u32, Cell::COUNT as u32);
        }
    }

    fn finish(self) -> Numeral {
        let mut numeral = Numeral::default();
        for (choice, options) in self.0.into_iter().rev() {
            numeral.push(choice, options);
        }
        numeral
    }
}

struct Reader(Numeral);

impl Reader {
    fn variant<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.0.pop(VARIANTS) as usize).copied()
    }

    fn flag(&mut self) -> bool {
        self.0.pop(2) == 1
    }

    fn word(&mut self) -> u16 {
        self.0.pop(WORD) as u16
    }

    fn cell(&mut self) -> Cell {
        Cell(self.0.pop(Cell::COUNT as u32) as u8)
    }

    fn board(&mut self) -> Option<(Fleet, Spacing)> {
        Some((self.variant(Fleet::ALL)?, self.variant(Spacing::ALL)?))
    }

    fn layout(&mut self, fleet: Fleet, spacing: Spacing) -> Option<Layout> {
        let ships = fleet
            .lengths()
            .iter()
            .map(|&length| Ship::new(self.cell(), length, Heading::BOTH[usize::from(self.flag())]));
        Layout::new(fleet, spacing, ships.collect::<Option<_>>()?).ok()
    }

    fn mode(&mut self) -> Option<Mode> {
        Some(match self.0.pop(VARIANTS) {
            0 => Mode::Computer {
                level: self.variant(Level::ALL)?,
                strategy: self.word(),
            },
            1 => Mode::Friends {
                starter: self.variant(Side::ALL)?,
                on_table: self.flag(),
            },
            2 => Mode::Daily(Day(self.word())),
            3 => Mode::Challenge,
            _ => return None,
        })
    }

    fn record(&mut self) -> Option<Record> {
        let (fleet, spacing) = self.board()?;
        let rules = Rules {
            fleet,
            spacing,
            extra_shot: self.flag(),
        };
        let mode = self.mode()?;
        let first = if mode.is_solo() {
            None
        } else {
            Some(self.layout(fleet, spacing)?)
        };
        let mut battle = Battle::new(rules, mode, first, self.layout(fleet, spacing)?).ok()?;
        while !battle.is_over() {
            battle.fire(self.cell()).ok()?;
        }
        Some(Record::new(battle))
    }
}
