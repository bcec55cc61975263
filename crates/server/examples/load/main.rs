//! `cargo xtask bench relay`: the game's own client, thousands of times over, against the server's
//! binary. Linux only.

mod cluster;
mod flood;
mod old_matches;
mod server;
mod steady;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::time::{Instant, sleep};

use server::{Server, Usage};
use steady::{Crowd, SHOT_PERIOD, SHOTS};

/// With no options, makes every run of docs/growth.md.
#[derive(Parser)]
struct Options {
    /// The server's binary
    program: PathBuf,
    #[command(flatten)]
    run: Option<Run>,
    /// Only the run with three servers
    #[arg(long)]
    cluster: bool,
}

#[derive(clap::Args)]
struct Run {
    /// Only one run, with so many matches at once
    #[arg(long, required = false)]
    matches: u32,
    /// So many older matches are in the store
    #[arg(long, default_value_t = 0, requires = "matches")]
    stored: u32,
    /// One more client floods the server
    #[arg(long, requires = "matches")]
    flood: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let run = |matches, stored, flood| Run {
        matches,
        stored,
        flood,
    };
    let has_cluster = options.cluster || options.run.is_none();
    let runs = match options.run {
        Some(run) => vec![run],
        None if options.cluster => vec![],
        None => vec![
            run(200, 0, false),
            run(2000, 0, false),
            run(2000, 20_000, false),
            run(200, 0, true),
        ],
    };
    println!("The targets for 2,000 matches: 99% of answers within 100 ms, in 500 MB.");
    for run in runs {
        measure(&options.program, tempfile::tempdir()?.path(), &run).await?;
    }
    if has_cluster {
        cluster::run(&options.program, tempfile::tempdir()?.path()).await?;
    }
    Ok(())
}

async fn measure(program: &Path, data: &Path, run: &Run) -> Result<()> {
    let flood = if run.flood { ", in a flood" } else { "" };
    println!(
        "\n{} matches, {} more stored{flood}",
        run.matches, run.stored
    );
    let mut flags: &[&str] = &[];
    if run.stored > 0 {
        old_matches::store(program, data, run.stored).await?;
        flags = &["--max-disk", "65536"];
    }
    let server = Server::start(program, data, flags)?;
    let crowd = Crowd::gather(&phones::list_of(&[&server.address]), run.matches).await;
    let _flood = run.flood.then(|| flood::start(&server.address));

    let meter = async {
        let read = || anyhow::Ok((server.usage()?, Usage::of(std::process::id())?, traffic()?));
        sleep(SHOT_PERIOD * 2).await;
        let (before, start) = (read()?, Instant::now());
        sleep(SHOT_PERIOD * (SHOTS - 1)).await;
        anyhow::Ok((before, read()?, start.elapsed().as_secs_f64()))
    };
    let (matches, usage) = tokio::join!(crowd.play(), meter);
    let shots = Vec::from_iter(matches.iter().flatten().flatten());
    let mut times = Vec::from_iter(shots.iter().map(|shot| shot.time.as_secs_f64() * 1e3));
    times.sort_by(f64::total_cmp);
    let worst = times.last().context("no match has gone on")?;
    let [median, slow] = [50, 99].map(|share| times[(times.len() * share).div_ceil(100) - 1]);
    let unserved = shots.iter().filter(|shot| !shot.is_served).count();
    let stopped = matches.iter().filter(|it| it.is_err()).count();
    println!("answers: median {median:.1} ms, 99% {slow:.1} ms, worst {worst:.0} ms");
    let count = shots.len();
    println!(
        "shots: {count}, {unserved} without a relay or the referee; {stopped} matches stopped"
    );

    let (before, after, seconds) = usage?;
    let cores = |from: Usage, to: Usage| (to.cpu_seconds - from.cpu_seconds) / seconds;
    let (own, phones) = (cores(before.0, after.0), cores(before.1, after.1));
    let (memory, written) = (
        server.usage()?.peak_mb,
        after.0.written_mb - before.0.written_mb,
    );
    println!("server: {memory:.0} MB at most, {own:.2} cores; phones: {phones:.2} cores");
    let [written, sent] = [written, after.2 - before.2].map(|mb| mb / seconds);
    println!("MB a second: {written:.1} to the disk, {sent:.2} over loopback");
    Ok(())
}

/// The MB that have passed over loopback, both ways and with their headers.
fn traffic() -> Result<f64> {
    let bytes = fs::read_to_string("/sys/class/net/lo/statistics/tx_bytes")?;
    Ok(bytes.trim().parse::<f64>()? / 1e6)
}
