//! The site's pages, and their addresses.

use engine::{
    Game, Record, Rules, Side,
    link::{Link, LinkError},
    named,
};
use leptos::prelude::*;
use leptos_router::{
    PartialPathMatch, PathSegment, PossibleRouteMatch, StaticSegment, hooks::use_url,
};

use crate::platform::navigation::{address_of, base_path};

named! {
    /// The one list of routes. They are flat, because a static host needs a file for each, and
    /// the build reads this list to make them.
    pub enum Page {
        Menu = "",
        Play = "play",
        Help = "help",
        Settings = "settings",
        Stats = "stats",
        Review = "review",
        Daily = "daily",
        Challenge = "challenge",
        ReceivedChallenge = "hunt",
    }
}

/// The newest version of games and links that the pages can play. Version 2 adds custom fleets,
/// salvos, plans and a remote seat, and no page has them.
pub const PLAYABLE_VERSION: u32 = 1;

/// The router's own `base` would do this, but it reloads the page at every link if the site's
/// folder has a name that must be percent-encoded.
impl PossibleRouteMatch for Page {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        StaticSegment(self.name()).test(path.strip_prefix(base_path().trim_end_matches('/'))?)
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        StaticSegment(self.name()).generate_path(path);
    }
}

impl Page {
    /// From the host's root, wherever the site lies.
    pub fn path(self) -> String {
        let slash = if self == Self::Menu { "" } else { "/" };
        [base_path(), self.name(), slash].concat()
    }

    /// This page with a game in its fragment.
    pub fn carrying(self, link: &Link) -> String {
        format!("{}#{}", self.path(), link.fragment())
    }
}

/// The path to the page that opens a link.
pub fn opening(link: &Link) -> String {
    match link {
        Link::Review(_) => Page::Review.carrying(link),
        Link::Challenge(_) => Page::ReceivedChallenge.carrying(link),
    }
}

/// The address to share for a review: the game, and nothing of this device.
pub fn shared_review(record: &Record) -> String {
    address_of(&opening(&Link::Review(record.clone())))
}

/// The path to the review of one of this device's games, opened on a side's shots or on the overview.
pub fn review(game: &Game, side: Option<Side>) -> String {
    let fragment = game.record().map(|record| Link::Review(record).fragment());
    format!(
        "{}?game={}&side={}#{}",
        Page::Review.path(),
        game.id(),
        side.map_or("", Side::name),
        fragment.unwrap_or_default()
    )
}

/// The path to a new challenge under these rules, whatever the menu's are.
pub fn new_challenge(rules: Rules) -> String {
    format!(
        "{}?fleet={}&spacing={}",
        Page::Challenge.path(),
        rules.fleet.name(),
        rules.spacing.name()
    )
}

/// The address of the route that is being drawn. Unlike `use_location`, it stays as it is while
/// the router leaves for another.
pub fn use_address() -> String {
    let url = use_url().read();
    [url.origin(), url.path(), "?", url.search(), url.hash()].concat()
}

/// The game that this page's address carries.
pub fn use_link() -> Result<Link, LinkError> {
    let link = Link::from_address(&use_address())?;
    (link.version() <= PLAYABLE_VERSION)
        .then_some(link)
        .ok_or(LinkError::Newer)
}
