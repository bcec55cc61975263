//! Who is charged for what is stored, and who may store more. The charges are in the store itself,
//! so a share holds over restarts, and comes back only as its rows are deleted.

use rusqlite::{Connection, OptionalExtension, Result};
use sha2::{Digest, Sha256};

use super::schema::PAGE_BYTES;
use crate::limits::Limits;
use crate::monitor::{self, Limit};
use crate::shares::{Client, is_within_share};

/// The largest event takes a page of the file, and a little of the indexes.
pub const EVENT_BYTES: u64 = 4096 + 256;
/// Both seats and the parcel. A room is charged for them at once, so none is ever refused.
pub const ROOM_PLACES: usize = 3;
pub const ROOM_BYTES: u64 = ROOM_PLACES as u64 * EVENT_BYTES;
/// So does the largest book without its logs.
pub const BOOK_BYTES: u64 = EVENT_BYTES;
/// A copy without its parts, or a tombstone, with their indexes.
pub const NAME_BYTES: u64 = 112;
/// For the empty tables, and the folder's other files.
const FIXED_BYTES: u64 = 128 << 10;
const MOST_LOG_BYTES: u64 = 8 << 20;

/// Each has room and shares of its own, so that neither can squeeze the other out.
#[derive(Clone, Copy)]
pub enum Budget {
    Matches,
    Copies,
}

impl Budget {
    /// The column of `totals` with all its charges, and the table with each payer's.
    pub(super) fn accounts(self) -> (&'static str, &'static str) {
        match self {
            Self::Matches => ("bytes", "shares"),
            Self::Copies => ("copy_bytes", "copy_shares"),
        }
    }

    /// The log and the metrics know it by this.
    fn name(self) -> &'static str {
        match self {
            Self::Matches => "disk",
            Self::Copies => "copies",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// A room, a book, a copy or a tombstone.
    New,
    /// More in one that is there.
    Growth,
}

#[derive(Clone, Copy)]
pub struct Capacity {
    /// For SQLite's write-ahead log.
    pub log_bytes: u64,
    match_bytes: u64,
    copy_bytes: u64,
}

impl Capacity {
    pub fn of(limits: Limits) -> Self {
        let log_bytes = (limits.disk_bytes() / 8).min(MOST_LOG_BYTES);
        Self {
            log_bytes,
            match_bytes: limits.disk_bytes().saturating_sub(log_bytes + FIXED_BYTES),
            copy_bytes: limits.copies_bytes(),
        }
    }

    /// The last quarter is for the matches and the copies that have begun.
    pub fn for_claim(self, budget: Budget, claim: Claim) -> u64 {
        let bytes = match budget {
            Budget::Matches => self.match_bytes,
            Budget::Copies => self.copy_bytes,
        };
        match claim {
            Claim::New => bytes / 4 * 3,
            Claim::Growth => bytes,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Totals {
    pub bytes: u64,
    pub rooms: u64,
    pub events: u64,
    pub books: u64,
    pub copy_bytes: u64,
    pub copies: u64,
}

impl Totals {
    pub fn read(db: &Connection) -> Result<Self> {
        let all = "SELECT bytes, rooms, events, books, copy_bytes, copies FROM totals";
        let (bytes, rooms, events, books, copy_bytes, copies) =
            (db.prepare_cached(all)?).query_row([], |row| row.try_into())?;
        Ok(Self {
            bytes,
            rooms,
            events,
            books,
            copy_bytes,
            copies,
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

    /// What a part of a copy is charged. A long one fills pages of its own. What is left of it
    /// shares a page with as many such as fit, and those pages are not quite full.
    pub fn part_bytes(length: usize) -> u64 {
        let row = length as u64 + 32;
        let (pages, rest) = (row / PAGE_BYTES, row % PAGE_BYTES);
        // SQLite leaves at least an eighth of a page in the row itself.
        let rest = if pages > 0 {
            rest.max(PAGE_BYTES / 8)
        } else {
            rest
        };
        pages * PAGE_BYTES + PAGE_BYTES / (PAGE_BYTES / rest) * 9 / 8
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
        budget: Budget,
        claim: Claim,
        bytes: u64,
    ) -> Result<Option<Limit>> {
        let (total, shares) = budget.accounts();
        let mut total = db.prepare_cached(&format!("SELECT {total} FROM totals"))?;
        let taken = total.query_row([], |row| row.get(0))?;
        let free = self.capacity.for_claim(budget, claim).saturating_sub(taken);
        let mut share =
            db.prepare_cached(&format!("SELECT bytes FROM {shares} WHERE payer = ?"))?;
        let held = share.query_row([self.payer(client).0], |row| row.get(0));
        let held = held.optional()?.unwrap_or(0);
        let limit = if bytes > free {
            Limit::Whole
        } else if !is_within_share(client, held, free) {
            Limit::Share(client)
        } else {
            return Ok(None);
        };
        monitor::note_limit(budget.name(), limit);
        Ok(Some(limit))
    }
}
