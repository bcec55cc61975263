//! What holds for every HTTP connection and reply.

use std::io::{Read, Write};

use xshell::{Shell, TempDir};

use crate::process::{Server, folder, wait_until};

/// A folder with a site in `www/`.
pub fn with_site() -> TempDir {
    let (folder, sh) = (folder(), Shell::new().unwrap());
    sh.change_dir(folder.path());
    for name in ["index.html", "app-1/a.js", "app-1/a.js.br"] {
        sh.write_file(format!("www/{name}"), name).unwrap();
    }
    sh.write_file("www/large", vec![b'a'; 1 << 20]).unwrap();
    folder
}

#[test]
fn a_hashed_file_is_immutable_and_precompressed_and_no_reply_may_be_framed() {
    let folder = with_site();
    let server = Server::start(&folder, &["--site", "www"]);
    let hashed = server.get_at(&server.address, "/app-1/a.js", "Accept-Encoding: br\r\n");
    assert!(hashed.contains(", immutable\r\n") && hashed.ends_with("a.js.br"));
    for path in ["/", "/app-1/a.js", "/missing", "/relays.json", "/health"] {
        let reply = server.get(path);
        for header in [
            "content-security-policy: frame-ancestors 'none'",
            "x-frame-options: DENY",
            "x-content-type-options: nosniff",
            "referrer-policy: no-referrer",
        ] {
            assert!(reply.contains(header), "{reply}");
        }
    }
}

#[test]
fn a_connection_that_is_silent_half_sent_or_not_read_is_counted_and_closed() {
    let folder = with_site();
    let mut server = Server::start(&folder, &["--site", "www", "--metrics", "127.0.0.1:0"]);
    let metrics = server.next_address();
    let await_connections = |count| {
        let line = format!("places_taken{{gate=\"http\"}} {count}\n");
        wait_until(|| server.get_at(&metrics, "/metrics", "").contains(&line));
    };
    let requests = [
        "",
        "GET / HTTP/1.1\r\nHost: a",
        "GET / HTTP/1.1\r\n\r\n",
        &"GET /large HTTP/1.1\r\n\r\n".repeat(200),
    ];
    let mut streams = requests.map(|request| {
        let mut stream = server.stream();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    });
    await_connections(4);
    let mut endless = server.stream();
    let request = "POST / HTTP/1.1\r\nContent-Length: 100\r\n\r\na";
    endless.write_all(request.as_bytes()).unwrap();
    await_connections(0);
    assert_eq!(streams[0].read(&mut [0]).unwrap(), 0);
}
