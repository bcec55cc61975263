//! Sends Web Push messages (RFC 8030). web-push-native encrypts them (RFC 8291).

mod services;
mod vapid;

use std::sync::Arc;

use anyhow::{Result, bail};
use base64ct::{Base64UrlUnpadded, Encoding};
use online::referee::{Call, Refusal, Subscription};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use tokio::time::{Duration, sleep, sleep_until};
use ureq::Agent;
use ureq::http::{Request, StatusCode, Uri, header};
use ureq::tls::TlsConfig;
use web_push_native::WebPushBuilder;

use crate::monitor::METRICS;
use crate::shares::{Client, Gate, Pace, Place, Work};
pub use services::PushService;
pub use vapid::{Contact, VapidKey};

/// As long as a turn may take.
const TIME_TO_LIVE: Duration = Duration::from_secs(3 * 24 * 3600);
/// So that its length tells the service nothing.
const PAYLOAD_BYTES: usize = 256;
const POST_WAIT: Duration = Duration::from_secs(10);
const SECONDS_BEFORE_TRIES: [u64; 3] = [0, 2, 10];
const POSTS_AT_ONCE: u32 = 64;

pub struct PushOptions {
    pub services: Vec<PushService>,
    pub contact: Contact,
}

#[derive(PartialEq)]
pub enum Delivery {
    Taken,
    /// The service no longer knows the subscription.
    Gone,
}

pub struct Pushes {
    key: VapidKey,
    options: PushOptions,
    agent: Agent,
    line: Gate,
    posts: Gate,
    pace: Pace,
}

impl Pushes {
    pub fn new(key: VapidKey, options: PushOptions, line: Gate, pace: Pace) -> Self {
        #[expect(deprecated, reason = "its successor has far more C to build")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(POST_WAIT));
        Self {
            key,
            options,
            agent: config.build().new_agent(),
            line,
            posts: Gate::new("posts", POSTS_AT_ONCE),
            pace,
        }
    }

    /// Whether a push could be sent to it.
    pub fn check(&self, subscription: &Subscription) -> Result<(), Refusal> {
        self.builder(subscription).map(drop)
    }

    pub fn join_line(&self, client: Client) -> Option<Place> {
        self.line.enter(client)
    }

    /// Its errors go into the log, so they name no endpoint.
    pub async fn send(
        &self,
        place: Place,
        subscription: &Subscription,
        call: Call,
    ) -> Result<Delivery> {
        if let Some(turn) = self.pace.charge(place.client(), Work::Push) {
            sleep_until(turn).await;
        }
        let request = self.request(subscription, call)?;
        for seconds in SECONDS_BEFORE_TRIES {
            sleep(Duration::from_secs(seconds)).await;
            match self.post(place.client(), request.clone()).await? {
                Some(status) if status.is_success() => {
                    METRICS.note_push();
                    return Ok(Delivery::Taken);
                }
                Some(StatusCode::NOT_FOUND | StatusCode::GONE) => return Ok(Delivery::Gone),
                Some(StatusCode::TOO_MANY_REQUESTS) | None => {}
                Some(status) if status.is_server_error() => {}
                Some(status) => bail!("its service has answered {status}"),
            }
        }
        bail!("its service is busy or out of reach")
    }

    /// `None` if no answer comes.
    async fn post(&self, client: Client, request: Request<Vec<u8>>) -> Result<Option<StatusCode>> {
        let (_turn, agent) = (self.posts.enter_in_time(client).await, self.agent.clone());
        Ok(spawn_blocking(move || Some(agent.run(request).ok()?.status())).await?)
    }

    fn request(&self, subscription: &Subscription, call: Call) -> Result<Request<Vec<u8>>> {
        // The list may have changed since the subscription was taken.
        let (service, builder) = self.builder(subscription)?;
        let payload = json!({ "room": subscription.room, "call": call });
        let mut payload = payload.to_string().into_bytes();
        payload.resize(payload.len().max(PAYLOAD_BYTES), b' ');
        let mut request = builder.with_valid_duration(TIME_TO_LIVE).build(payload)?;
        let proof = (self.key).authorization(&service.origin(), &self.options.contact)?;
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, proof.parse()?);
        headers.insert("topic", topic(subscription).parse()?);
        headers.insert("urgency", "high".parse()?);
        Ok(request)
    }

    fn builder(&self, it: &Subscription) -> Result<(PushService, WebPushBuilder), Refusal> {
        let endpoint: Uri = it.endpoint.parse().or(Err(Refusal::UnknownService))?;
        let listed = &self.options.services;
        let service = PushService::of(&endpoint)
            .filter(|service| listed.iter().any(|listed| listed.covers(service)))
            .ok_or(Refusal::UnknownService)?;
        let key = p256::PublicKey::from_sec1_bytes(&it.p256dh.0).or(Err(Refusal::Invalid))?;
        Ok((
            service,
            WebPushBuilder::new(endpoint, key, it.auth.0.into()),
        ))
    }
}

/// A push replaces a waiting one of its topic. The service reads this, so it must not show the room.
fn topic(subscription: &Subscription) -> String {
    let hash = Sha256::new_with_prefix(subscription.auth.0).chain_update(&subscription.room);
    Base64UrlUnpadded::encode_string(&hash.finalize()[..24])
}
