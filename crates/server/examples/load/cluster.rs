//! Three servers in one list. Strangers meet and play, and the one with their queue is killed.

use std::path::Path;

use anyhow::Result;
use phones::{Pair, address, list_of};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::server::Server;
use crate::steady::SHOT_PERIOD;

const MATCHES_BEFORE: u32 = 300;
const MATCHES_AFTER: u32 = 30;

pub async fn run(program: &Path, data: &Path) -> Result<()> {
    let start = |name| Server::start(program, &data.join(name), &[]);
    let mut servers = vec![start("a")?, start("b")?, start("c")?];
    servers.sort_by_key(|server| server.address.clone());
    let list = list_of(&Vec::from_iter(servers.iter().map(|it| &*it.address)));
    let (mut matches, hurry) = (JoinSet::new(), watch::Sender::new(()));
    for numbers in [
        0..MATCHES_BEFORE,
        MATCHES_BEFORE..MATCHES_BEFORE + MATCHES_AFTER,
    ] {
        let (mut rooms, mut times) = ([0; 3], Vec::new());
        for number in numbers {
            let (from, start) = ([2 * number, 2 * number + 1].map(address), Instant::now());
            let pair = Pair::of_strangers(&list, from).await?;
            times.push(start.elapsed());
            let referee = (list.referees.iter()).position(|it| pair.referee() == Some(it));
            rooms[referee.unwrap()] += 1;
            matches.spawn(play(pair, hurry.subscribe()));
        }
        let (count, slowest) = (servers.len(), times.iter().max().unwrap().as_millis());
        println!("With {count} servers, the referees get {rooms:?} rooms.");
        println!("From the search to the battle takes {slowest} ms at most.");
        sleep(SHOT_PERIOD * 3).await;
        if count == 3 {
            servers.remove(0);
        }
    }
    hurry.send_replace(());
    let outcomes = matches.join_all().await;
    let ended = outcomes.iter().flatten().count();
    println!(
        "{ended} of {} end with one record on both phones.",
        outcomes.len()
    );
    outcomes.into_iter().collect()
}

async fn play(mut pair: Pair, hurry: watch::Receiver<()>) -> Result<()> {
    while !pair.is_over() && !hurry.has_changed()? {
        pair.shoot().await?;
        pair.wait_for(sleep(SHOT_PERIOD)).await;
    }
    pair.finish().await
}
