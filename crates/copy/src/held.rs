//! What a phone has seen of a copy. It is a cache: without it, the copy is read again.

use std::{collections::BTreeSet, hash::Hasher};

use base64ct::{Base64UrlUnpadded, Encoding};
use engine::{
    Progress,
    save::{Data, Document, ReadError},
};
use fnv::FnvHasher;
use online::crypto::Cipher;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    line::Line,
    membership::Key,
    secret::{Newer, open},
    wire::{Mark, Part},
};

/// Among 50,000 lines, two are mistaken for each other in one copy of 200,000.
type Print = [u8; 6];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// That of the [`Key`]. It is drawn anew for each copy, and so tells whose this is.
    device: u32,
    mark: Mark,
    #[serde(serialize_with = "write_prints", deserialize_with = "read_prints")]
    prints: BTreeSet<Print>,
    joined: BTreeSet<u32>,
    damaged: BTreeSet<u32>,
    /// The phone's battles and answers at the time. If it has fewer now, it has lost some.
    counts: (u32, usize),
}

/// What reading has brought that the phone had not seen there.
pub struct Haul {
    /// As it will be once the phone has taken the rest.
    pub held: Held,
    pub progress: Progress,
    /// Each game's id and save, in the order of the copy. One game may have several.
    pub games: Vec<(u64, String)>,
    is_from_start: bool,
    cipher: Cipher,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Taken {
    Whole,
    /// Another device has found damage among the parts that this one had passed.
    StartAgain,
}

fn print(text: &str) -> Print {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    let bytes = (hash ^ hash >> 48).to_le_bytes();
    std::array::from_fn(|at| bytes[at])
}

fn counts(progress: &Progress) -> (u32, usize) {
    (progress.ledger.battles(), progress.training.answer_count())
}

impl Held {
    pub fn new(key: Key) -> Self {
        Self {
            device: key.device,
            mark: Mark::default(),
            prints: BTreeSet::new(),
            joined: BTreeSet::new(),
            damaged: BTreeSet::new(),
            counts: (0, 0),
        }
    }

    pub fn is_of(&self, key: Key) -> bool {
        self.device == key.device
    }

    /// Whether the phone still has what it had. Games don't count, since a player may delete them.
    pub fn is_kept_in(&self, progress: &Progress) -> bool {
        let (battles, answers) = counts(progress);
        battles >= self.counts.0 && answers >= self.counts.1
    }

    pub fn note_kept(&mut self, progress: &Progress) {
        self.counts = counts(progress);
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn has(&self, line: Line) -> bool {
        self.prints.contains(&print(&line.to_string()))
    }

    /// How many have joined and not parted, besides this one.
    pub fn other_devices(&self) -> usize {
        let is_other = |&&it: &&u32| it != self.device && !self.has(Line::Parted(it));
        self.joined.iter().filter(is_other).count()
    }

    pub fn has_damage(&self) -> bool {
        !self.damaged.is_empty()
    }

    /// What this device has to say of itself, and of the copy.
    pub fn own_lines(&self) -> Vec<Line<'static>> {
        let damaged = self.damaged.iter().copied().map(Line::Damaged);
        damaged.chain([Line::Joined(self.device)]).collect()
    }

    /// The server has taken this part, which has these lines.
    pub fn note_added(&mut self, part: &Part, lines: &str) {
        self.mark = Mark::after(self.mark.parts + 1, &part.0);
        self.prints.extend(lines.lines().map(print));
    }
}

impl Haul {
    /// For the parts after those that are held.
    pub fn after(held: Held, key: Key) -> Self {
        Self {
            is_from_start: held.mark.parts == 0,
            held,
            progress: Progress::default(),
            games: Vec::new(),
            cipher: key.secret.cipher(),
        }
    }

    /// Takes the next part. Whatever is damaged or can't be true is passed over.
    pub fn take(&mut self, part: &Part) -> Result<Taken, Newer> {
        let (held, lines) = (&mut self.held, open(&self.cipher, part)?);
        held.damaged
            .extend(lines.is_none().then_some(held.mark.parts));
        held.mark = Mark::after(held.mark.parts + 1, &part.0);
        for text in lines.unwrap_or_default().lines() {
            match Line::parse(text).filter(|_| held.prints.insert(print(text))) {
                Some(Line::Entry(entry)) => _ = self.progress.take_entry(entry),
                Some(Line::Game(id, save)) => self.games.push((id, save.to_owned())),
                Some(Line::Joined(device)) => _ = held.joined.insert(device),
                Some(Line::Damaged(place))
                    if !self.is_from_start && !held.damaged.contains(&place) =>
                {
                    return Ok(Taken::StartAgain);
                }
                _ => {}
            }
        }
        Ok(Taken::Whole)
    }
}

impl Document for Held {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

fn write_prints<S: Serializer>(prints: &BTreeSet<Print>, to: S) -> Result<S::Ok, S::Error> {
    let bytes = Vec::from_iter(prints.iter().flatten().copied());
    to.serialize_str(&Base64UrlUnpadded::encode_string(&bytes))
}

fn read_prints<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeSet<Print>, D::Error> {
    let bytes =
        Base64UrlUnpadded::decode_vec(&String::deserialize(from)?).map_err(D::Error::custom)?;
    Ok(bytes.as_chunks().0.iter().copied().collect())
}
