//! One client that takes every place that it can get, and asks for costly things as fast as it is
//! answered.

use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use nostr::{EventBuilder, Keys, Kind, Tag};
use online::queue::{Seek, Stage};
use online::referee::Bytes;
use online::{Client, Command, Room};
use phones::{connect, now, open_socket, random};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::task::JoinSet;
use tokio::time::{Duration, sleep};

const FROM: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
/// Of each kind. Each is more than a client's share.
const SOCKETS: u32 = 1500;
const PAUSE: Duration = Duration::from_secs(3);

/// It lasts until the tasks are dropped.
pub fn start(server: &str) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    let kinds = [
        ("relay", new_room as fn() -> String),
        ("relay/referee", greeting),
        ("relay/referee/queue", seek),
    ];
    for number in 0..SOCKETS {
        for (path, message) in kinds {
            let address = format!("ws://{server}/{path}");
            tasks.spawn(async move {
                sleep(PAUSE * number / SOCKETS).await;
                loop {
                    _ = repeat(&address, message).await;
                    sleep(PAUSE).await;
                }
            });
        }
        let server = server.to_owned();
        tasks.spawn(async move {
            // The sockets come first, since these would keep them out.
            sleep(PAUSE * 5).await;
            loop {
                if let Ok(mut silent) = connect(FROM, &server).await {
                    _ = silent.read_u8().await;
                }
                sleep(PAUSE).await;
            }
        });
    }
    tasks
}

async fn repeat(address: &str, message: fn() -> String) -> Result<()> {
    let (mut socket, text) = (open_socket(FROM, address).await?, message());
    loop {
        socket.send(text.as_str().into()).await?;
        socket.next().await.context("closed")??;
    }
}

fn new_room() -> String {
    let room = Bytes(random()).start::<16>().hex();
    let draft = EventBuilder::new(Kind::from(online::KIND), "a".repeat(3000));
    let event = draft.tag(Tag::identifier(room));
    json!(["EVENT", event.sign_with_keys(&Keys::generate()).unwrap()]).to_string()
}

/// The referee checks its signature, and looks for its book.
fn greeting() -> String {
    let mut room = Room::host(engine::Rules::default(), "", random(), now());
    room.set_clock(Some(engine::Clock::NoHurry));
    room.note_invited(now());
    let mut client = Client::new(&room, 0).with_referee();
    client.poll(&room, false, 0, &mut random);
    client.opened(0, 0);
    match client.poll(&room, false, 0, &mut random).pop() {
        Some(Command::Send(_, text)) => text,
        other => panic!("{other:?}"),
    }
}

/// With one token, none of them suits another, and the queue has to try them all.
fn seek() -> String {
    let seek = Seek {
        token: Bytes::default(),
        key: Bytes(random()),
        stage: Stage::Ready,
        reach: Vec::new(),
    };
    seek.to_string()
}
