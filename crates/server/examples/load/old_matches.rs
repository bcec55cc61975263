//! Fills a store with matches that are over: a few are played, and their rows are copied.

use std::path::Path;

use anyhow::Result;
use phones::list_of;
use rusqlite::Connection;
use tokio::time::{Duration, sleep};

use crate::server::Server;
use crate::steady::friends;

const PLAYED: u32 = 20;
/// Each copy has ids of its own, which fall anywhere among the others.
const COPY: &str = "
    BEGIN;
    CREATE TEMP TABLE new_rooms AS SELECT id AS old, lower(hex(randomblob(16))) AS id FROM played_rooms;
    CREATE TEMP TABLE new_books AS SELECT id AS old, randomblob(16) AS id FROM played_books;
    INSERT INTO rooms SELECT new.id, used, payer, bytes FROM new_rooms AS new CROSS JOIN rooms ON rooms.id = old;
    INSERT INTO books SELECT new.id, used, payer, bytes, cover FROM new_books AS new CROSS JOIN books ON books.id = old;
    INSERT INTO events SELECT new.id, author, created_at, events.id, payer, bytes, json
        FROM new_rooms AS new CROSS JOIN events ON room = old;
    INSERT INTO entries SELECT new.id, round, number, payer, bytes, json
        FROM new_books AS new CROSS JOIN entries ON book = old;
    DROP TABLE new_rooms;
    DROP TABLE new_books;
    COMMIT;
";

pub async fn store(program: &Path, data: &Path, matches: u32) -> Result<()> {
    let server = Server::start(program, data, &[])?;
    for number in 0..PLAYED {
        let mut pair = friends(&list_of(&[&server.address]), number).await?;
        pair.finish().await?;
        // For the last letters.
        pair.wait_for(sleep(Duration::from_millis(500))).await;
    }
    drop(server);
    let db = Connection::open(data.join("store.db"))?;
    db.execute_batch(
        "PRAGMA synchronous = OFF;
        CREATE TEMP TABLE played_rooms AS SELECT id FROM rooms;
        CREATE TEMP TABLE played_books AS SELECT id FROM books;",
    )?;
    for _ in 1..matches / PLAYED {
        db.execute_batch(COPY)?;
    }
    let charged: f64 = db.query_row("SELECT bytes FROM totals", [], |row| row.get(0))?;
    drop(db);
    let file = std::fs::File::open(data.join("store.db"))?;
    file.sync_all()?;
    let [taken, charged] = [file.metadata()?.len() as f64, charged];
    let [taken, charged] = [taken, charged].map(|bytes| bytes / 1e3 / f64::from(matches));
    println!("A match that is over takes {taken:.1} kB, and is charged {charged:.1} kB.");
    Ok(())
}
