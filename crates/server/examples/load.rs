//! `cargo xtask bench relay`: many matches at once against the server's binary. Linux only.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use nostr_relay_builder::prelude::{EventBuilder, Keys, Kind, Tag, TagKind, Timestamp};
use sea_battle_server::KIND;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Duration, Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const SHOT_PERIOD: Duration = Duration::from_secs(3);
const SHOTS: u32 = 20;
/// With its tags and signature, this makes an event of a real match's average size.
const CONTENT_BYTES: usize = 390;

struct Phone {
    socket: WebSocketStream<TcpStream>,
    keys: Keys,
    room: String,
}

impl Phone {
    async fn connect(address: &str, room: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let opened = client_async_with_config(format!("ws://{address}/relay"), stream, config);
        let mut phone = Self {
            socket: opened.await?.0,
            keys: Keys::generate(),
            room: room.to_owned(),
        };
        let request = json!(["REQ", "room", { "kinds": [KIND], "#d": [room] }]);
        phone.socket.send(request.to_string().into()).await?;
        phone.wait_for("EOSE").await?;
        Ok(phone)
    }

    async fn wait_for(&mut self, text: &str) -> Result<()> {
        loop {
            let reply = timeout(Duration::from_secs(30), self.socket.next()).await?;
            let reply = reply.context("the relay has hung up")??.into_text()?;
            ensure!(!reply.contains(",false,"), "refused: {reply}");
            if reply.contains(text) {
                return Ok(());
            }
        }
    }

    /// The time from sending an event to the friend's having it.
    async fn post(&mut self, friend: &mut Self) -> Result<Duration> {
        let event = EventBuilder::new(Kind::from(KIND), "a".repeat(CONTENT_BYTES))
            .tag(Tag::identifier(&self.room))
            .tag(Tag::custom(TagKind::custom("guest"), ["0123456789abcdef"]))
            .tag(Tag::expiration(Timestamp::now() + 30 * 24 * 3600))
            .sign_with_keys(&self.keys)?;
        let (message, start) = (json!(["EVENT", event]).to_string(), Instant::now());
        self.socket.send(message.into()).await?;
        friend.wait_for(&event.sig.to_string()).await?;
        Ok(start.elapsed())
    }
}

/// Each shot is two events: itself, and its answer.
async fn play([mut first, mut second]: [Phone; 2], start: Instant) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for shot in 0..SHOTS {
        sleep_until(start + SHOT_PERIOD * shot).await;
        times.push(first.post(&mut second).await?);
        times.push(second.post(&mut first).await?);
    }
    Ok(times)
}

async fn play_all(address: &str, matches: u32) -> Result<Vec<Duration>> {
    let mut pairs = Vec::new();
    for _ in 0..matches {
        let room = &Keys::generate().public_key().to_hex()[..32];
        let connect = || Phone::connect(address, room);
        pairs.push([connect().await?, connect().await?]);
    }
    let (start, mut games, mut times) = (Instant::now(), JoinSet::new(), Vec::new());
    for (number, pair) in (0..).zip(pairs) {
        games.spawn(play(pair, start + SHOT_PERIOD * number / matches));
    }
    for game in games.join_all().await {
        times.extend(game?);
    }
    times.sort();
    Ok(times)
}

async fn measure(program: &str, matches: u32) -> Result<()> {
    let data = xshell::Shell::new()?.create_temp_dir()?;
    let mut command = Command::new(program);
    command.args(["--port", "0", "--data"]).arg(data.path());
    let mut server = command.stdout(Stdio::piped()).spawn()?;
    let output = io::BufReader::new(server.stdout.take().context("no output")?);
    let line = io::BufRead::lines(output).next().context("no address")??;

    let start = Instant::now();
    let times = play_all(line.split('/').nth(2).context("no address")?, matches).await;
    let usage = usage(&Path::new("/proc").join(server.id().to_string()));
    server.kill()?;
    server.wait()?;

    let (times, (memory, cpu)) = (times?, usage?);
    let [median, slow, worst] = [50, 99, 100]
        .map(|share| times[(times.len() * share).div_ceil(100) - 1].as_secs_f64() * 1e3);
    let core = 100.0 * cpu / start.elapsed().as_secs_f64();
    let disk = data.path().join("data.mdb").metadata()?.len() as f64 / 1e6;
    println!("{matches:7} {median:9.1} {slow:9.1} {worst:9.1} {memory:9.0} {core:9.1} {disk:9.1}");
    Ok(())
}

/// A process's greatest memory in MB, and its seconds of CPU.
fn usage(process: &Path) -> Result<(f64, f64)> {
    let status = fs::read_to_string(process.join("status"))?;
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let kibibytes: f64 = words.nth(1).context("no VmHWM")?.parse()?;
    let stat = fs::read_to_string(process.join("stat"))?;
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok((
        kibibytes * 1024.0 / 1e6,
        ticks.sum::<Result<f64, _>>()? / 100.0,
    ))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let program = env::args().nth(1).context("give the server's path")?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    println!("The targets for 1,000 matches: 99% of events within 100 ms, in 500 MB.");
    println!("matches median ms    99% ms  worst ms memory MB % of core   disk MB");
    // One match is the baseline: the loopback, a signature and a write to the disk.
    for matches in [1, 100, 1000] {
        measure(&program, matches).await?;
    }
    Ok(())
}
