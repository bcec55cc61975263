//! A push service on loopback, with one browser behind it.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes as Body;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::any;
use online::referee::{Bytes, Subscription};
use p256::SecretKey;
use p256::elliptic_curve::sec1::ToEncodedPoint;
use serde_json::Value;
use tokio::runtime::Runtime;

use crate::process::PATIENCE;

const AUTH: [u8; 16] = [2; 16];

pub struct PushService {
    pub origin: String,
    posts: Receiver<(HeaderMap, Body)>,
    _runtime: Runtime,
}

pub struct Push {
    pub headers: HeaderMap,
    pub length: usize,
    pub payload: Value,
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[1; 32]).unwrap()
}

pub fn subscription(endpoint: String, room: String) -> Subscription {
    let point = browser_key().public_key().to_encoded_point(false);
    Subscription {
        endpoint,
        p256dh: Bytes(point.as_bytes().try_into().unwrap()),
        auth: Bytes(AUTH),
        room,
    }
}

impl PushService {
    pub fn start() -> Self {
        let (sender, posts) = channel();
        let answer = async move |Path(status): Path<u16>, headers: HeaderMap, body: Body| {
            sender.send((headers, body)).unwrap();
            let status = StatusCode::from_u16(status).unwrap();
            (status, [(header::LOCATION, "/201")])
        };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"));
        let listener = listener.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let router = Router::new().route("/{status}", any(answer));
        runtime.spawn(axum::serve(listener, router).into_future());
        Self {
            origin,
            posts,
            _runtime: runtime,
        }
    }

    /// One whose pushes are answered with this status.
    pub fn subscription(&self, status: u16, room: String) -> Subscription {
        subscription(format!("{}/{status}", self.origin), room)
    }

    pub fn within(&self, time: Duration) -> Option<Push> {
        let (headers, body) = self.posts.recv_timeout(time).ok()?;
        let text = web_push_native::decrypt(body.to_vec(), &browser_key(), &AUTH.into());
        Some(Push {
            headers,
            length: body.len(),
            payload: serde_json::from_slice(&text.unwrap()).unwrap(),
        })
    }

    #[track_caller]
    pub fn next(&self) -> Push {
        self.within(PATIENCE).expect("no push has come")
    }

    #[track_caller]
    pub fn assert_silent(&self, seconds: u64) {
        let push = self.within(Duration::from_secs(seconds));
        assert_eq!(push.map(|push| push.payload), None);
    }
}
