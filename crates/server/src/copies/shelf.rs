//! The copies in the store.

use copy::wire::{Closing, Mark, Page, Part};
use online::crypto::Bytes;
use rusqlite::{Connection, OptionalExtension, Result};
use sha2::{Digest, Sha256};

use crate::store::{self, Ledger, NAME_BYTES, Payer};

const PAGE_BYTES: usize = 256 << 10;
/// A part counts for so much more in a page, so that tiny or missing ones fill it too.
const PART_OVERHEAD: usize = 32;
/// In bytes, so that the matches wait little.
const ERASED_AT_ONCE: u64 = 256 << 10;
/// A short part counts as so long, since the work is then in its row.
const LEAST_ERASED: u64 = 1 << 10;

/// What the disk has in place of a name, which would let whoever reads it write to the copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id([u8; 32]);

/// It is never given to a second copy.
#[derive(Clone, Copy)]
pub struct Number(i64);

pub enum Found {
    Open(Stored),
    Closed(Closing),
    Nothing,
}

pub struct Stored {
    number: Number,
    payer: Payer,
    parts: u32,
    /// Of all its parts.
    pub length: u64,
}

impl Id {
    pub fn of(name: Bytes) -> Self {
        Self(Sha256::digest(name.0).into())
    }

    /// What it finds is kept for another year.
    pub fn visit(self, db: &Connection) -> Result<Found> {
        let mut copy =
            db.prepare_cached("SELECT number, payer, parts, length FROM copies WHERE id = ?")?;
        let copy = copy.query_row([self.0], |row| row.try_into()).optional()?;
        if let Some((number, payer, parts, length)) = copy {
            self.note_use(db, "copies")?;
            return Ok(Found::Open(Stored {
                number: Number(number),
                payer: Payer(payer),
                parts,
                length,
            }));
        }
        self.note_use(db, "tombstones")?;
        let mut tombstone = db.prepare_cached("SELECT is_replaced FROM tombstones WHERE id = ?")?;
        let is_replaced = tombstone.query_row([self.0], |row| row.get(0));
        Ok(match is_replaced.optional()? {
            Some(true) => Found::Closed(Closing::Replaced),
            Some(false) => Found::Closed(Closing::SwitchedOff),
            None => Found::Nothing,
        })
    }

    pub fn make_copy(self, db: &Connection, payer: Payer) -> Result<Stored> {
        let number = db
            .prepare_cached("INSERT INTO copies (id, used, payer, bytes) VALUES (?, ?, ?, ?)")?
            .insert((self.0, store::date_of_use(), payer.0, NAME_BYTES))?;
        Ok(Stored {
            number: Number(number),
            payer,
            parts: 0,
            length: 0,
        })
    }

    pub fn make_tombstone(self, db: &Connection, payer: Payer, why: Closing) -> Result<()> {
        let (used, is_replaced) = (store::date_of_use(), why == Closing::Replaced);
        db.prepare_cached("INSERT INTO tombstones VALUES (?, ?, ?, ?, ?)")?
            .execute((self.0, used, payer.0, NAME_BYTES, is_replaced))?;
        Ok(())
    }

    fn note_use(self, db: &Connection, table: &str) -> Result<usize> {
        let note = format!("UPDATE {table} SET used = ?2 WHERE id = ?1 AND used < ?2");
        (db.prepare_cached(&note)?).execute((self.0, store::date_of_use()))
    }
}

impl Stored {
    pub fn page(&self, db: &Connection, after: Mark) -> Result<Page> {
        let skipped = if self.has(db, after)? { after.parts } else { 0 };
        let (mut parts, mut bytes) = (Vec::new(), 0);
        for index in skipped..self.parts {
            let part = self.part(db, index)?;
            bytes += part.0.len() + PART_OVERHEAD;
            if bytes > PAGE_BYTES && !parts.is_empty() {
                break;
            }
            parts.push(part);
        }
        Ok(Page {
            skipped,
            is_last: skipped + parts.len() as u32 == self.parts,
            parts,
        })
    }

    pub fn ends_at(&self, db: &Connection, mark: Mark) -> Result<bool> {
        Ok(mark.parts == self.parts && self.has(db, mark)?)
    }

    pub fn append(&self, db: &Connection, payer: Payer, Part(sealed): &Part) -> Result<()> {
        let (place, bytes) = (
            self.number.place(self.parts),
            Ledger::part_bytes(sealed.len()),
        );
        db.prepare_cached("INSERT INTO parts VALUES (?, ?, ?, ?)")?
            .execute((place, payer.0, bytes, sealed))?;
        let grow = "UPDATE copies SET parts = parts + 1, length = length + ? WHERE number = ?";
        (db.prepare_cached(grow)?).execute((sealed.len(), self.number.0))?;
        Ok(())
    }

    /// The tombstone takes over the copy's own charge. The parts are left to be erased.
    pub fn close(self, db: &Connection, id: Id, why: Closing) -> Result<Number> {
        (db.prepare_cached("DELETE FROM copies WHERE id = ?")?).execute([id.0])?;
        id.make_tombstone(db, self.payer, why)?;
        Ok(self.number)
    }

    fn has(&self, db: &Connection, mark: Mark) -> Result<bool> {
        Ok((1..=self.parts).contains(&mark.parts)
            && mark == Mark::after(mark.parts, &self.part(db, mark.parts - 1)?.0))
    }

    /// One that is missing is empty.
    fn part(&self, db: &Connection, index: u32) -> Result<Part> {
        let mut part = db.prepare_cached("SELECT sealed FROM parts WHERE place = ?")?;
        let sealed = part.query_row([self.number.place(index)], |row| row.get(0));
        Ok(Part(sealed.optional()?.unwrap_or_default()))
    }
}

impl Number {
    /// A copy that is gone, and may still have parts.
    pub fn next_discarded(db: &Connection) -> Result<Option<Self>> {
        let mut first = db.prepare_cached("SELECT min(number) FROM discarded")?;
        first.query_row([], |row| Ok(row.get::<_, Option<_>>(0)?.map(Self)))
    }

    /// Erases a few parts of a copy that is gone. Returns whether any may be left.
    pub fn erase_some(self, db: &Connection) -> Result<bool> {
        let mut erase = db.prepare_cached(
            "DELETE FROM parts \
             WHERE place = (SELECT min(place) FROM parts WHERE place BETWEEN ? AND ?) \
             RETURNING bytes",
        )?;
        let (places, mut erased) = ((self.place(0), self.place(u32::MAX)), 0);
        while let Some(bytes) = erase.query_row(places, |row| row.get(0)).optional()? {
            erased += LEAST_ERASED.max(bytes);
            if erased >= ERASED_AT_ONCE {
                return Ok(true);
            }
        }
        (db.prepare_cached("DELETE FROM discarded WHERE number = ?")?).execute([self.0])?;
        Ok(false)
    }

    fn place(self, index: u32) -> i64 {
        self.0 << 32 | i64::from(index)
    }
}
