//! The server's binary, and what it takes of the machine.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

pub struct Server {
    child: Child,
    pub address: String,
}

/// What a process has used so far.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_mb: f64,
    pub written_mb: f64,
}

impl Server {
    /// With its default limits, unless `flags` say otherwise.
    pub fn start(program: &Path, data: &Path, flags: &[&str]) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["--port", "0", "--data"])
            .arg(data)
            .args(flags);
        let mut child = (command.stdout(Stdio::piped()).stderr(Stdio::null())).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        let line = output.lines().next().context("it has not started")??;
        let address = line.split('/').nth(2).context("no address")?.to_owned();
        Ok(Self { child, address })
    }

    pub fn usage(&self) -> Result<Usage> {
        Usage::of(self.child.id())
    }
}

/// With SIGKILL.
impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Usage {
    pub fn of(process: u32) -> Result<Self> {
        let read = |file| fs::read_to_string(format!("/proc/{process}/{file}"));
        let field = |file, name| -> Result<f64> {
            let text = read(file)?;
            let mut words = text.split_whitespace().skip_while(|&word| word != name);
            Ok(words.nth(1).context("a field is missing")?.parse()?)
        };
        let stat = read("stat")?;
        let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(Self {
            cpu_seconds: ticks.sum::<Result<f64, _>>()? / 100.0,
            peak_mb: field("status", "VmHWM:")? * 1024.0 / 1e6,
            written_mb: field("io", "write_bytes:")? / 1e6,
        })
    }
}
