//! Earlier releases kept the events in LMDB. They are moved into the store at the first start.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use nostr::{Filter, Timestamp};
use nostr_database::NostrDatabase;
use nostr_lmdb::NostrLMDB;
use rusqlite::Connection;

use super::events;
use super::letter::Letter;
use crate::disk;
use crate::store::Payer;

const FILES: [&str; 2] = ["data.mdb", "lock.mdb"];
const EVENTS_AT_ONCE: usize = 1000;
/// Opening it writes a little.
const SPARE_BYTES: u64 = 16 << 20;

/// The old files go only once all is in the store, so a crash on the way loses nothing.
pub fn move_into(db: &mut Connection, folder: &Path) -> Result<()> {
    let old = folder.join(FILES[0]);
    let Some(file) = disk::if_found(old.metadata())? else {
        return Ok(());
    };
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let events = (runtime.block_on(copy(db, folder, file.len())))
        .with_context(|| format!("can't take over the events of {}", old.display()))?;
    for name in FILES {
        disk::if_found(fs::remove_file(folder.join(name)))?;
    }
    tracing::info!(events, "the events of an earlier release are in the store");
    Ok(())
}

async fn copy(db: &mut Connection, folder: &Path, bytes: u64) -> Result<usize> {
    let map_bytes = (bytes + SPARE_BYTES).next_multiple_of(SPARE_BYTES);
    let old = NostrLMDB::builder(folder).map_size(map_bytes.try_into()?);
    let (old, mut until) = (old.build()?, Timestamp::max());
    loop {
        // A page ends with a whole second, so that the next can begin before it.
        let page = Filter::new().until(until).limit(EVENTS_AT_ONCE);
        let Some(since) = old.query(page).await?.last().map(|last| last.created_at) else {
            break;
        };
        let step = db.transaction()?;
        for event in old.query(Filter::new().since(since).until(until)).await? {
            let (room, letter) = (event.tags.identifier(), Letter::of(&event));
            let room = room.context("an event names no room")?;
            events::add(&step, room, &letter, letter.created_at, Payer::NOBODY)?;
        }
        step.commit()?;
        match since.as_secs().checked_sub(1) {
            Some(before) => until = before.into(),
            None => break,
        }
    }
    Ok(old.count(Filter::new()).await?)
}
