//! Opens the file, and makes the tables that it lacks.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use rusqlite::{Connection, TransactionBehavior};

use super::Budget;
use crate::disk;

/// What each version adds, with the tables whose rows are charged, and to which budget.
const VERSIONS: [(&str, &[&str], Budget); 2] = [
    (
        include_str!("matches.sql"),
        &["rooms", "events", "books", "entries"],
        Budget::Matches,
    ),
    (
        include_str!("copies.sql"),
        &["copies", "parts", "tombstones"],
        Budget::Copies,
    ),
];
pub const PAGE_BYTES: u64 = 4096;
const CACHE_KIB: i64 = 32 << 10;
/// For another program that has the file open.
const LOCK_WAIT: Duration = Duration::from_secs(10);

pub fn open(file: &Path, log_bytes: u64) -> Result<Connection> {
    // SQLite would let everybody read it.
    if !file.try_exists()? {
        disk::create(file, &[])?;
    }
    let mut db = Connection::open(file)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_prepared_statement_cache_capacity(64);
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "synchronous", "FULL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    // Or a deleted copy would stay in the free pages.
    db.pragma_update(None, "secure_delete", true)?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // The transaction that passes this mark needs room too.
    db.pragma_update(None, "wal_autocheckpoint", log_bytes / 2 / PAGE_BYTES)?;
    db.pragma_update(None, "journal_size_limit", log_bytes)?;

    let making = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: usize = making.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(version <= VERSIONS.len(), "it is a newer release's");
    for (next, (sql, tables, budget)) in (1..).zip(VERSIONS).skip(version) {
        making.execute_batch(sql)?;
        for table in tables {
            making.execute_batch(&triggers(table, budget))?;
        }
        making.pragma_update(None, "user_version", next)?;
    }
    making.commit()?;
    Ok(db)
}

/// They keep the shares and `totals` true, whatever adds or deletes a row.
fn triggers(table: &str, budget: Budget) -> String {
    let (total, shares) = budget.accounts();
    format!(
        "CREATE TRIGGER {table}_added AFTER INSERT ON {table} BEGIN
            UPDATE totals SET {table} = {table} + 1, {total} = {total} + new.bytes;
            INSERT INTO {shares} VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
        CREATE TRIGGER {table}_deleted AFTER DELETE ON {table} BEGIN
            UPDATE totals SET {table} = {table} - 1, {total} = {total} - old.bytes;
            UPDATE {shares} SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM {shares} WHERE payer = old.payer AND bytes = 0;
        END;"
    )
}
