//! The books in the store. A shot adds one row, however long its log.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use online::referee::{Book, BookId, Entry};
use rusqlite::{Connection, OptionalExtension};

use crate::shares::Client;
use crate::store::{BOOK_BYTES, Budget, Claim, Ledger};

/// A book as the store has it.
pub struct Rows {
    pub used: u64,
    cover: String,
    /// In order, each with the number of its match.
    entries: Vec<(u16, String)>,
}

/// As much of a book as it takes to tell what has changed: its logs only grow, or go whole.
#[derive(PartialEq)]
pub struct Outline {
    cover: Book,
    lengths: BTreeMap<u16, usize>,
}

/// What brings the store up to date with a book.
pub struct Change {
    cover: String,
    /// With the numbers of the match and of the entry.
    added: Vec<(u16, usize, String)>,
    dropped: Vec<u16>,
}

impl Rows {
    pub fn read(db: &Connection, id: BookId) -> rusqlite::Result<Option<Self>> {
        let mut book = db.prepare_cached("SELECT used, cover FROM books WHERE id = ?")?;
        let Some((used, cover)) = book.query_row([id.0], |row| row.try_into()).optional()? else {
            return Ok(None);
        };
        let entries = db
            .prepare_cached(
                "SELECT round, json FROM entries WHERE book = ? ORDER BY round, number",
            )?
            .query_map([id.0], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        Ok(Some(Self {
            used,
            cover,
            entries,
        }))
    }

    /// Its errors go into the log, so they quote nothing.
    pub fn parse(&self) -> Result<Book> {
        let mut logs = BTreeMap::<u16, Vec<Entry>>::new();
        for (round, json) in &self.entries {
            let entry = serde_json::from_str(json).ok();
            (logs.entry(*round).or_default()).push(entry.context("an entry is damaged")?);
        }
        let cover = serde_json::from_str::<Book>(&self.cover).ok();
        Ok(cover.context("its cover is damaged")?.with_logs(logs))
    }
}

impl Outline {
    pub fn of(book: &Book) -> Self {
        let lengths = book.logs().map(|(round, log)| (round, log.len()));
        Self {
            cover: book.cover(),
            lengths: lengths.collect(),
        }
    }
}

impl Change {
    pub fn of(book: &Book, before: &Outline) -> Self {
        let mut dropped = before.lengths.clone();
        let mut added = Vec::new();
        for (round, log) in book.logs() {
            let known = dropped.remove(&round).unwrap_or(0);
            let new = log.iter().enumerate().skip(known);
            added.extend(new.map(|(number, entry)| (round, number, json(entry))));
        }
        Self {
            cover: json(&book.cover()),
            added,
            dropped: dropped.into_keys().collect(),
        }
    }

    /// Whether there was room for it. The client is charged for what it adds.
    pub fn write(
        &self,
        db: &Connection,
        ledger: &Ledger,
        client: Client,
        id: BookId,
        used: u64,
    ) -> rusqlite::Result<bool> {
        let mut book = db.prepare_cached("SELECT 1 FROM books WHERE id = ?")?;
        let added = self
            .added
            .iter()
            .map(|(.., json)| Ledger::entry_bytes(json));
        let (claim, bytes) = match book.exists([id.0])? {
            true => (Claim::Growth, added.sum()),
            false => (Claim::New, added.sum::<u64>() + BOOK_BYTES),
        };
        if bytes > 0 && (ledger.limit_on(db, client, Budget::Matches, claim, bytes)?).is_some() {
            return Ok(false);
        }
        let payer = ledger.payer(client).0;
        let keep = "INSERT INTO books VALUES (?1, ?2, ?3, ?4, ?5) \
                    ON CONFLICT DO UPDATE SET used = ?2, cover = ?5 WHERE used < ?2 OR cover != ?5";
        (db.prepare_cached(keep)?).execute((id.0, used, payer, BOOK_BYTES, &self.cover))?;
        for round in &self.dropped {
            db.prepare_cached("DELETE FROM entries WHERE book = ? AND round = ?")?
                .execute((id.0, round))?;
        }
        for (round, number, json) in &self.added {
            db.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)")?
                .execute((id.0, round, number, payer, Ledger::entry_bytes(json), json))?;
        }
        Ok(true)
    }
}

/// The referee's time at the latest entry. It reads them all.
pub fn latest_time(db: &Connection) -> rusqlite::Result<Option<u64>> {
    let latest = "SELECT max(json ->> 'at') FROM entries WHERE json_valid(json)";
    db.query_row(latest, [], |row| row.get(0))
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a book is plain data")
}
