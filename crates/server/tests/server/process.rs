//! Starts and stops the binary.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tokio_tungstenite::tungstenite::{self, WebSocket};
use xshell::{Shell, TempDir};

pub const DAY: u64 = 24 * 3600;
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Server {
    pub child: Child,
    pub address: String,
    log: PathBuf,
}

impl Server {
    pub fn start(folder: &TempDir, flags: &[&str]) -> Self {
        Self::run(folder, command(folder).args(flags))
    }

    pub fn run(folder: &TempDir, command: &mut Command) -> Self {
        let log = folder.path().join("errors.log");
        command.args(["--port", "0"]).stdout(Stdio::piped());
        let mut child = command.stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(child.stdout.as_mut().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).unwrap().to_owned();
        Self {
            child,
            address,
            log,
        }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> String {
        let (mut stream, mut reply) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    pub fn socket(&self, path: &str) -> WebSocket<TcpStream> {
        let address = format!("ws://{}/{path}", self.address);
        tungstenite::client(address, self.stream()).unwrap().0
    }

    #[track_caller]
    pub fn await_health(&self, line: &str) {
        wait_until(|| self.get("/health").lines().any(|it| it == line));
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        let kill = format!("kill {signal} {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }
}

/// With no warning, as a crash would.
impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn folder() -> TempDir {
    Shell::new().unwrap().create_temp_dir().unwrap()
}

pub fn command(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sea-battle-server"));
    command.current_dir(folder.path());
    command
}

#[track_caller]
pub fn assert_does_not_start(folder: &TempDir, flags: &[&str], cause: &str) {
    let output = command(folder).args(flags).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && error.contains(cause), "{error}");
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came about");
        sleep(Duration::from_millis(5));
    }
}
