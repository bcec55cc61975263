//! A plain static host, so that what works here works on any other.

mod reply;

use std::io::{self, BufRead, BufReader, Read};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use reply::Reply;

const IDLE_LIMIT: Duration = Duration::from_secs(30);
const REQUEST_SIZE_LIMIT: u64 = 64 * 1024;

/// Serves a folder until the process is stopped.
pub fn serve(site: &Path, port: u16, lan: bool) -> Result<()> {
    let interface = if lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    let listener = TcpListener::bind((interface, port))
        .with_context(|| format!("can't listen on port {port} (choose another with --port)"))?;
    let port = listener.local_addr()?.port();
    println!("The game is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    if lan {
        let addresses = if_addrs::get_if_addrs()?
            .into_iter()
            .map(|found| found.ip());
        for host in addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()) {
            println!("On a phone in the same network, open http://{host}:{port}/");
        }
    }

    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // Browsers drop connections as they please, which is no error of ours.
            scope.spawn(move || answer(site, &stream).ok());
        }
    });
    Ok(())
}

/// Answers the one request of a connection.
fn answer(site: &Path, stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(IDLE_LIMIT))?;
    stream.set_write_timeout(Some(IDLE_LIMIT))?;
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream.take(REQUEST_SIZE_LIMIT));
    let mut head = Vec::new();
    // The head ends with an empty line.
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}

    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    let complete = request
        .parse(&head)
        .is_ok_and(|status| status.is_complete());
    let mut reply = match (request.method, request.path) {
        _ if !complete => Reply::refusal("400 Bad Request"),
        (Some("GET" | "HEAD"), Some(target)) => Reply::to(site, target),
        _ => Reply::refusal("501 Not Implemented"),
    };
    if request.headers.iter().any(accepts_gzip) {
        reply.compress()?;
    }
    reply.send(stream, request.method != Some("HEAD"))
}

fn accepts_gzip(header: &httparse::Header) -> bool {
    header.name.eq_ignore_ascii_case("accept-encoding")
        && String::from_utf8_lossy(header.value).contains("gzip")
}
