//! Accepts connections, and serves HTTP on them. `axum::serve` would neither count nor time them.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::http::{Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Duration, sleep};

use super::peer::Peer;
use super::stream::Stream;
use super::{Proxies, headers};
use crate::monitor::{self, Failure, METRICS};
use crate::shares::{Gate, Pace};

/// For a request's header, from the connection's start or from the last reply.
const REQUEST_WAIT: Duration = Duration::from_secs(15);
const BUFFER_BYTES: usize = 32 << 10;
/// For some file to be closed, if there are no more to be had.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub struct Door {
    pub router: Router,
    /// For connections that are not WebSockets, or not yet.
    pub gate: Gate,
    pub pace: Pace,
    pub proxies: Proxies,
}

impl Door {
    /// Until its gate is closed.
    pub async fn serve(self, listener: TcpListener) {
        let door = Arc::new(self);
        loop {
            let accepted = tokio::select! {
                () = door.gate.closed() => return,
                accepted = listener.accept() => accepted,
            };
            match accepted {
                Ok((stream, address)) => door.admit(stream, address.ip()),
                Err(error) if is_of_one_connection(&error) => {}
                Err(error) => {
                    monitor::note_failure(Failure::Accept, &error.into());
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    fn admit(self: &Arc<Self>, stream: TcpStream, address: IpAddr) {
        if let Some(place) = self.gate.enter(self.proxies.client_at(address)) {
            // Or the last piece of each reply waits for the browser's acknowledgement.
            _ = stream.set_nodelay(true);
            let peer = Peer::new(place, self.pace.clone());
            tokio::spawn(self.clone().converse(stream, address, peer));
        }
    }

    async fn converse(self: Arc<Self>, stream: TcpStream, address: IpAddr, peer: Peer) {
        peer.wait_for_turn().await;
        let stream = TokioIo::new(Stream::new(stream, peer.clone()));
        let service = service_fn(|request| async {
            let mut response = self.reply(request, address, &peer).await;
            headers::secure(response.headers_mut());
            METRICS.note_response(response.status());
            Ok::<_, Infallible>(response)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_WAIT)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(stream, service);
        let mut connection = pin!(connection.with_upgrades());
        tokio::select! {
            _ = connection.as_mut() => return,
            () = self.gate.closed() => connection.as_mut().graceful_shutdown(),
        }
        _ = connection.await;
    }

    async fn reply(&self, mut request: Request<Incoming>, from: IpAddr, peer: &Peer) -> Response {
        // A proxy's connection is counted as that of the client whom it has served last.
        let client = self.proxies.client_of(from, request.headers());
        if client != peer.client() && !peer.move_to(&self.gate, client) {
            let (status, close) = (
                StatusCode::TOO_MANY_REQUESTS,
                [(header::CONNECTION, "close")],
            );
            return (status, close, "too many connections\n").into_response();
        }
        peer.wait_for_turn().await;
        request.extensions_mut().insert(peer.clone());
        let router = TowerToHyperService::new(self.router.clone());
        router.call(request).await.into_response()
    }
}

fn is_of_one_connection(error: &std::io::Error) -> bool {
    use std::io::ErrorKind::{ConnectionAborted, ConnectionRefused, ConnectionReset};

    [ConnectionAborted, ConnectionRefused, ConnectionReset].contains(&error.kind())
}
