//! A proxy on loopback, which the operator has named or has not.

use std::io::{Read, Write};
use std::net::TcpStream;

use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest};

use crate::floods::FLOODER;
use crate::phone::Phone;
use crate::process::{Server, folder};

const TRUSTING: [&str; 4] = ["--max-connections", "10", "--trust-proxy", "127.0.0.1"];

/// As many sockets as the relay serves under these forwarded addresses.
fn admitted(server: &Server, forwarded: impl Fn(u32) -> String) -> Vec<Phone> {
    let phones = (0..).map_while(|number| {
        let address = format!("ws://{}/relay", server.address);
        let mut request = address.into_client_request().unwrap();
        let value = forwarded(number).parse().unwrap();
        request.headers_mut().insert("x-forwarded-for", value);
        let mut phone = Phone(tungstenite::client(request, server.stream()).unwrap().0);
        (phone.subscribe(1)[0] == "EOSE").then_some(phone)
    });
    phones.collect()
}

#[test]
fn a_trusted_proxy_names_the_client_and_nobody_else_can() {
    let folder = folder();
    let server = Server::start(&folder, &TRUSTING);
    let forging = admitted(&server, |number| format!("192.0.2.{number}, 192.0.2.99"));
    let of_one_prefix = admitted(&server, |number| format!("2001:db8:0:{number}::1"));
    server.client.set(FLOODER);
    let direct = admitted(&server, |number| format!("192.0.2.{number}"));
    assert_eq!([forging, of_one_prefix, direct].map(|it| it.len()), [2; 3]);
}

#[test]
fn a_client_cannot_hold_all_of_a_trusted_proxys_connections() {
    let folder = folder();
    let server = Server::start(&folder, &TRUSTING);
    let ask = |client: &str| -> Option<TcpStream> {
        let (mut stream, mut status) = (server.stream(), [0; 12]);
        let request = format!("GET /health HTTP/1.1\r\nX-Forwarded-For: {client}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut status).unwrap();
        (&status != b"HTTP/1.1 429").then_some(stream)
    };
    let held = Vec::from_iter((0..60).map_while(|_| ask("192.0.2.1")));
    assert_eq!(held.len(), 13);
    assert!(ask("192.0.2.2").is_some());
}

#[test]
fn a_proxy_that_is_not_named_has_the_whole_server_and_the_log_says_so() {
    let folder = folder();
    let server = Server::start(&folder, &TRUSTING[..2]);
    assert_eq!(admitted(&server, |_| "192.0.2.1".into()).len(), 10);
    assert_eq!(server.await_log("add --trust-proxy 127.0.0.1"), 1);
}
