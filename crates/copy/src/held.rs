//! What a phone has seen of a copy. It is a cache: without it, the copy is read again.

use std::{collections::BTreeSet, hash::Hasher};

use base64ct::{Base64UrlUnpadded, Encoding};
use engine::{
    Person, Progress, Sender, friends_name,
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
    /// As this device last gave it.
    owner: Owner,
    /// The phone's battles and answers at the time. If it has fewer now, it has lost some.
    counts: (u32, usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Owner {
    /// How often it has changed, so that a name which comes back makes a new line.
    edition: u32,
    person: Option<Person>,
    name: String,
}

/// What reading has brought that the phone had not seen there.
pub struct Haul {
    /// As it will be once the phone has taken the rest.
    pub held: Held,
    progress: Progress,
    /// Each game's id and save, in the order of the copy. One game may have several.
    pub games: Vec<(u64, String)>,
    /// The last that this device has given, and the last that any other has.
    owners: [Owner; 2],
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
            owner: Owner::default(),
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

    /// What this device has yet to say of itself, and of the copy.
    pub fn own_lines(&self, Sender { person, name }: &Sender) -> String {
        let owner = Owner {
            edition: self.owner.edition.wrapping_add(1),
            person: *person,
            name: name.clone(),
        };
        let has_changed = (person, name) != (&self.owner.person, &self.owner.name);
        let owner = serde_json::to_string(&owner).expect("an owner is plain data");
        (self.damaged.iter().copied().map(Line::Damaged))
            .chain([Line::Joined(self.device)])
            .chain(has_changed.then_some(Line::Owner(self.device, &owner)))
            .filter(|&line| !self.has(line))
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// The server has taken this part, which has these lines.
    pub fn note_added(&mut self, part: &Part, lines: &str) {
        self.mark = Mark::after(self.mark.parts + 1, &part.0);
        self.prints.extend(lines.lines().map(print));
        for line in lines.lines().filter_map(Line::parse) {
            if let Line::Owner(_, owner) = line {
                self.owner = serde_json::from_str(owner).unwrap_or_default();
            }
        }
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
            owners: Default::default(),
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
                Some(Line::Owner(device, owner))
                    if let Ok(owner) = serde_json::from_str::<Owner>(owner) =>
                {
                    if device == held.device {
                        held.owner = owner.clone();
                    }
                    self.owners[usize::from(device != held.device)] = owner;
                }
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

    /// A browser that was erased gets its own name and id back, and another's if it had none.
    pub fn take_progress(&mut self) -> Progress {
        let [own, other] = std::mem::take(&mut self.owners);
        let owner = Sender {
            person: own.person.or(other.person),
            name: friends_name(if own.name.is_empty() {
                &other.name
            } else {
                &own.name
            }),
        };
        Progress {
            owner,
            ..std::mem::take(&mut self.progress)
        }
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
