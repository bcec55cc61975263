//! What copying needs from outside. The tests have a world of their own.

use copy::{
    Newer, Secret,
    wire::{self, Closing, Mark, Refusal, Reply, Request},
};

use crate::platform::{
    clock::now_ms,
    install::is_installed_apart,
    network::{is_https, is_online, post},
    random,
    storage::CantSave,
    task::breather,
};

pub(super) trait World {
    async fn post(&self, request: &Request) -> Result<Reply, Trouble>;

    /// Lets the page paint and take taps, if that is due.
    async fn breathe(&self);

    fn random<const N: usize>(&self) -> [u8; N];

    fn now_ms(&self) -> u64;

    fn is_https(&self) -> bool;

    fn is_installed_apart(&self) -> bool;

    /// The same as `post`, with a reply that ends the talk as an error.
    async fn ask(&self, request: Request) -> Result<Reply, Trouble> {
        match self.post(&request).await? {
            Reply::Refused(refusal) => Err(Trouble::Refused(refusal)),
            Reply::Closed(why) => Err(Trouble::Closed(why)),
            reply => Ok(reply),
        }
    }

    async fn check_link(&self, secret: Secret) -> Result<(), Trouble> {
        let (name, after) = (secret.name(), Mark::default());
        match self.ask(Request::Read { name, after }).await? {
            Reply::Page(page) if page.parts.is_empty() => Err(Trouble::Missing),
            Reply::Page(_) => Ok(()),
            _ => Err(Trouble::Unreachable),
        }
    }

    async fn tell(&self, request: Request) -> Result<(), Trouble> {
        match self.ask(request).await? {
            Reply::Done => Ok(()),
            Reply::Behind => Err(Trouble::Behind),
            _ => Err(Trouble::Unreachable),
        }
    }
}

/// Why the phone and the copy are not level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Or its answer makes no sense.
    Unreachable,
    /// This site keeps no copies.
    NotOffered,
    Refused(Refusal),
    Closed(Closing),
    /// A link names no copy that the server has.
    Missing,
    /// Another device, a tab or the player has changed something meanwhile.
    Behind,
    /// A later release has written to the copy.
    Newer,
    /// In this browser.
    NoRoom,
}

impl Trouble {
    /// On the server.
    pub fn is_lack_of_room(self) -> bool {
        matches!(self, Self::Refused(Refusal::CopyFull | Refusal::ServerFull))
    }
}

impl From<Newer> for Trouble {
    fn from(_: Newer) -> Self {
        Self::Newer
    }
}

impl From<CantSave> for Trouble {
    fn from(_: CantSave) -> Self {
        Self::NoRoom
    }
}

struct Browser<B>(B);

pub(super) fn browser() -> impl World {
    Browser(breather())
}

impl<B: AsyncFn()> World for Browser<B> {
    async fn post(&self, request: &Request) -> Result<Reply, Trouble> {
        if !is_online() {
            return Err(Trouble::Unreachable);
        }
        let json = serde_json::to_string(request).expect("a request is plain data");
        match post(wire::PATH, wire::HEADER, &json).await {
            // What static hosts say to a POST.
            Some((404 | 405 | 501, _)) => Err(Trouble::NotOffered),
            // The request was too long on its way, and may do better next time.
            Some((408, _)) => Err(Trouble::Unreachable),
            reply => (reply.and_then(|(_, text)| serde_json::from_str(&text).ok()))
                .ok_or(Trouble::Unreachable),
        }
    }

    async fn breathe(&self) {
        self.0().await;
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        random::bytes()
    }

    fn now_ms(&self) -> u64 {
        now_ms()
    }

    fn is_https(&self) -> bool {
        is_https()
    }

    fn is_installed_apart(&self) -> bool {
        is_installed_apart()
    }
}

/// Whether this site's server has a link's copy. Nothing is taken from it, and nothing is sent.
pub async fn check_link(secret: Secret) -> Result<(), Trouble> {
    browser().check_link(secret).await
}
