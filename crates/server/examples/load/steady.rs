//! So many matches at once, each at a shot every 3 s. One that ends gives way to a new room.

use std::sync::Arc;

use anyhow::Result;
use online::Servers;
use phones::{Pair, address};
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Duration, Instant, sleep_until};

pub const SHOT_PERIOD: Duration = Duration::from_secs(3);
pub const SHOTS: u32 = 20;
/// The matches begin at every depth up to this, so that their logs have their real lengths.
const DEEPEST: u32 = 90;
const LED_IN_AT_ONCE: usize = 64;

pub struct Crowd {
    matches: JoinSet<Result<Vec<Shot>>>,
    start: watch::Sender<Option<Instant>>,
}

pub struct Shot {
    /// From when it was due to the shooter's having the answer.
    pub time: Duration,
    /// Whether both phones had the relay and the referee then.
    pub is_served: bool,
}

impl Crowd {
    /// Returns once every match is under way. Each phone has an address of its own.
    pub async fn gather(list: &Servers, size: u32) -> Self {
        let (start, turns) = (watch::Sender::new(None), Semaphore::new(LED_IN_AT_ONCE));
        let (turns, (busy, mut all_led_in)) = (Arc::new(turns), mpsc::channel::<()>(1));
        let mut matches = JoinSet::new();
        for number in 0..size {
            let (list, turns, busy) = (list.clone(), turns.clone(), busy.clone());
            let mut start = start.subscribe();
            matches.spawn(async move {
                let turn = turns.acquire().await?;
                // Or each of the others would wait its minute for a server that has gone.
                let give_up = |_: &_| turns.close();
                let mut pair = friends(&list, number).await.inspect_err(give_up)?;
                for _ in 0..number * 37 % DEEPEST {
                    if !pair.is_over() {
                        pair.shoot().await?;
                    }
                }
                drop((turn, busy));
                pair.wait_for(start.changed()).await?;
                let first = start.borrow().unwrap() + SHOT_PERIOD * number / size;
                play(pair, &list, number, first).await
            });
        }
        drop(busy);
        all_led_in.recv().await;
        Self { matches, start }
    }

    /// Each match's shots, or why it has stopped.
    pub async fn play(self) -> Vec<Result<Vec<Shot>>> {
        self.start.send_replace(Some(Instant::now() + SHOT_PERIOD));
        self.matches.join_all().await
    }
}

pub async fn friends(list: &Servers, number: u32) -> Result<Pair> {
    Pair::of_friends(list, [2 * number, 2 * number + 1].map(address)).await
}

async fn play(mut pair: Pair, list: &Servers, number: u32, first: Instant) -> Result<Vec<Shot>> {
    let mut shots = Vec::new();
    for due in (0..SHOTS).map(|shot| first + SHOT_PERIOD * shot) {
        pair.wait_for(sleep_until(due)).await;
        if pair.is_over() {
            pair.finish().await?;
            pair = friends(list, number).await?;
            continue;
        }
        pair.shoot().await?;
        let (time, is_served) = (due.elapsed(), pair.is_served());
        shots.push(Shot { time, is_served });
    }
    pair.wait_for(sleep_until(first + SHOT_PERIOD * SHOTS))
        .await;
    Ok(shots)
}
