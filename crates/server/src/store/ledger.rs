//! Who is charged for what is stored, and who may store more. The charges are in the store itself,
//! so a share holds over restarts, and comes back only as its rooms expire.

use rusqlite::{Connection, OptionalExtension, Result};
use sha2::{Digest, Sha256};

use crate::monitor::{self, Limit};
use crate::shares::{Client, is_within_share};

/// The largest event takes a page of the file, and a little of the indexes.
pub const EVENT_BYTES: u64 = 4096 + 256;
/// Both seats and the parcel. A room is charged for them at once, so none is ever refused.
pub const ROOM_PLACES: usize = 3;
pub const ROOM_BYTES: u64 = ROOM_PLACES as u64 * EVENT_BYTES;
/// So does the largest book without its logs.
pub const BOOK_BYTES: u64 = EVENT_BYTES;
/// For the empty tables, and the folder's other files.
const FIXED_BYTES: u64 = 128 << 10;
const MOST_LOG_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// A room or a book.
    New,
    /// More in one that is there.
    Growth,
}

#[derive(Clone, Copy)]
pub struct Capacity {
    /// For SQLite's write-ahead log.
    pub log_bytes: u64,
    bytes: u64,
}

impl Capacity {
    pub fn of(most_bytes: u64) -> Self {
        let log_bytes = (most_bytes / 8).min(MOST_LOG_BYTES);
        let bytes = most_bytes.saturating_sub(log_bytes + FIXED_BYTES);
        Self { log_bytes, bytes }
    }

    /// The last quarter is for the matches that have begun.
    pub fn for_claim(self, claim: Claim) -> u64 {
        match claim {
            Claim::New => self.bytes / 4 * 3,
            Claim::Growth => self.bytes,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Totals {
    pub bytes: u64,
    pub rooms: u64,
    pub events: u64,
    pub books: u64,
}

impl Totals {
    pub fn read(db: &Connection) -> Result<Self> {
        let mut query = db.prepare_cached("SELECT bytes, rooms, events, books FROM totals")?;
        let (bytes, rooms, events, books) = query.query_row([], |row| row.try_into())?;
        Ok(Self {
            bytes,
            rooms,
            events,
            books,
        })
    }
}

/// A client as the disk knows it: 24 bits of a salted hash, which some 256 IPv4 addresses have.
#[derive(Clone, Copy)]
pub struct Payer(pub i64);

impl Payer {
    /// For the local client, and for what an earlier release has left.
    pub const NOBODY: Self = Self(-1);
}

pub struct Ledger {
    capacity: Capacity,
    salt: [u8; 16],
}

impl Ledger {
    pub(super) fn open(db: &Connection, capacity: Capacity) -> Result<Self> {
        let salt = db.query_row("SELECT salt FROM totals", [], |row| row.get(0))?;
        Ok(Self { capacity, salt })
    }

    /// What a row of a log is charged. Pages are not full, and a long row has one to itself.
    pub fn entry_bytes(json: &str) -> u64 {
        let row = json.len() as u64 + 40;
        row * 5 / 4 + if row > 1000 { 4096 } else { 0 }
    }

    pub fn payer(&self, client: Client) -> Payer {
        if client.is_local() {
            return Payer::NOBODY;
        }
        let hash = Sha256::new_with_prefix(self.salt).chain_update(client.to_string());
        let hash = hash.finalize();
        Payer(u32::from_be_bytes([0, hash[0], hash[1], hash[2]]).into())
    }

    /// The limit that keeps the client from storing so much more, if any does. That is logged.
    pub fn limit_on(
        &self,
        db: &Connection,
        client: Client,
        claim: Claim,
        bytes: u64,
    ) -> Result<Option<Limit>> {
        let free = (self.capacity.for_claim(claim)).saturating_sub(Totals::read(db)?.bytes);
        let mut share = db.prepare_cached("SELECT bytes FROM shares WHERE payer = ?")?;
        let held = share.query_row([self.payer(client).0], |row| row.get(0));
        let held = held.optional()?.unwrap_or(0);
        let limit = if bytes > free {
            Limit::Whole
        } else if !is_within_share(client, held, free) {
            Limit::Share(client)
        } else {
            return Ok(None);
        };
        monitor::note_limit("disk", limit);
        Ok(Some(limit))
    }
}
