//! Opens the file, and makes its tables at the first start.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use rusqlite::{Connection, TransactionBehavior};

use crate::disk;

const VERSION: u32 = 1;
const PAGE_BYTES: u64 = 4096;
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
    db.set_prepared_statement_cache_capacity(32);
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "synchronous", "FULL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // The transaction that passes this mark needs room too.
    db.pragma_update(None, "wal_autocheckpoint", log_bytes / 2 / PAGE_BYTES)?;
    db.pragma_update(None, "journal_size_limit", log_bytes)?;

    let making = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = making.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(version <= VERSION, "it is a newer release's");
    if version == 0 {
        making.execute_batch(include_str!("schema.sql"))?;
        for table in ["rooms", "events", "books", "entries"] {
            making.execute_batch(&triggers(table))?;
        }
        making.pragma_update(None, "user_version", VERSION)?;
    }
    making.commit()?;
    Ok(db)
}

/// They keep `shares` and `totals` true, whatever adds or deletes a row.
fn triggers(table: &str) -> String {
    format!(
        "CREATE TRIGGER {table}_added AFTER INSERT ON {table} BEGIN
            UPDATE totals SET {table} = {table} + 1, bytes = bytes + new.bytes;
            INSERT INTO shares VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
        CREATE TRIGGER {table}_deleted AFTER DELETE ON {table} BEGIN
            UPDATE totals SET {table} = {table} - 1, bytes = bytes - old.bytes;
            UPDATE shares SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM shares WHERE payer = old.payer AND bytes = 0;
        END;"
    )
}
