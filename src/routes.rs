//! The site's pages, and their addresses.

use engine::{
    Day, Fleet, Game, Record, Side, Spacing, Theme,
    link::{AnyLink, Link, LinkError},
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
        HouseRules = "rules",
        Help = "help",
        Settings = "settings",
        Stats = "stats",
        Review = "review",
        Daily = "daily",
        Calendar = "calendar",
        Practice = "practice",
        Challenge = "challenge",
        ReceivedChallenge = "hunt",
        Summary = "summary",
        Training = "training",
        Online = "online",
    }
}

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

    /// This page with a query of names and values.
    pub fn asking(self, query: &[(&str, &str)]) -> String {
        let mut path = self.path();
        for (name, value) in query.iter().filter(|(_, value)| !value.is_empty()) {
            path.extend([
                if path.ends_with('/') { "?" } else { "&" },
                name,
                "=",
                value,
            ]);
        }
        path
    }

    /// The page that opens a link.
    fn opening(link: &AnyLink) -> Self {
        match link {
            AnyLink::Game(Link::Review(_)) => Self::Review,
            AnyLink::Game(Link::Challenge(_)) | AnyLink::Duel(_) => Self::ReceivedChallenge,
            AnyLink::Invite(_) | AnyLink::Seat(_) => Self::Online,
        }
    }
}

/// The address to share for a link.
pub fn shared(link: &AnyLink) -> String {
    address_of(&[&Page::opening(link).path(), "#", &link.fragment()].concat())
}

/// The page that opens this address's link, with the query and the fragment as they are.
pub fn taking_over(link: &AnyLink) -> String {
    Page::opening(link).path() + &after_path()
}

/// The address to share for a review: the game, and nothing of this device.
pub fn shared_review(record: &Record) -> String {
    shared(&AnyLink::Game(Link::Review(record.clone())))
}

/// A place in a review.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ReviewPlace {
    /// Whose shots are replayed. `None` is the overview.
    pub side: Option<Side>,
    /// How many of them are on the board, if not all.
    pub step: Option<usize>,
    pub is_retrying: bool,
    /// Whether the replay starts by itself.
    pub is_playing: bool,
}

impl ReviewPlace {
    /// The place that this page's address names. Tracked.
    pub fn asked() -> Self {
        Self {
            side: query("side").and_then(|side| Side::from_name(&side)),
            step: query_number("shot").and_then(|shot: usize| shot.checked_sub(1)),
            is_retrying: query("retry").is_some(),
            is_playing: query("play").is_some(),
        }
    }

    /// The path to this place in a record's review. `game` is its id, if it is this device's.
    pub fn path(self, record: &Record, game: Option<u64>) -> String {
        let game = game.map(|id| id.to_string()).unwrap_or_default();
        let shot = self.step.map(|step| (step + 1).to_string());
        let page = Page::Review.asking(&[
            ("game", &game),
            ("side", self.side.map_or("", Side::name)),
            ("shot", &shot.unwrap_or_default()),
            ("retry", if self.is_retrying { "1" } else { "" }),
            ("play", if self.is_playing { "1" } else { "" }),
        ]);
        format!("{page}#{}", Link::Review(record.clone()).fragment())
    }
}

/// The path to the review of one of this device's games, which plays a side's shots or opens on the overview.
pub fn review(game: &Game, side: Option<Side>) -> String {
    let place = ReviewPlace {
        side,
        step: side.map(|_| 0),
        is_playing: side.is_some(),
        ..ReviewPlace::default()
    };
    let path = game
        .record()
        .map(|record| place.path(&record, Some(game.id())));
    path.unwrap_or_default()
}

/// The path to the summary of one of this device's games.
pub fn summary(game: u64) -> String {
    Page::Summary.asking(&[("game", &game.to_string())])
}

/// The path to one day's fleet. Without a day, the page shows today's.
pub fn daily(day: Day) -> String {
    Page::Daily.asking(&[("day", &day.0.to_string())])
}

/// The path to the calendar's month that holds a day.
pub fn calendar(day: Day) -> String {
    Page::Calendar.asking(&[("day", &day.0.to_string())])
}

/// The path to a past day's fleet, played for no result.
pub fn practice(day: Day) -> String {
    Page::Practice.asking(&[("day", &day.0.to_string())])
}

/// The path to a new challenge under these rules, whatever the menu's are. It may be the reply to
/// one of this device's games.
pub fn new_challenge(fleet: Fleet, spacing: Spacing, reply_to: Option<u64>) -> String {
    Page::Challenge.asking(&[
        ("fleet", &fleet.to_string()),
        ("spacing", spacing.name()),
        (
            "reply",
            &reply_to.map(|id| id.to_string()).unwrap_or_default(),
        ),
    ])
}

/// The path that starts an online match under the menu's rules.
pub fn new_room() -> String {
    Page::Online.path() + "?new=1"
}

/// The path to one of this device's online matches.
pub fn room(id: &str) -> String {
    Page::Online.asking(&[("room", id)])
}

/// The path to a set of exercises, on one theme or on all. A new id starts a new set.
pub fn training_set(id: u64, theme: Option<Theme>) -> String {
    Page::Training.asking(&[
        ("set", &id.to_string()),
        ("theme", theme.map_or("", Theme::name)),
    ])
}

/// A value in this page's query. Tracked.
pub fn query(name: &str) -> Option<String> {
    use_url().read().search_params().get(name)
}

pub fn query_number<T: TryFrom<u64>>(name: &str) -> Option<T> {
    query(name)?.parse::<u64>().ok()?.try_into().ok()
}

/// The query and the fragment of the route that is being drawn. Unlike `use_location`, they stay as
/// they are while the router leaves for another.
fn after_path() -> String {
    let url = use_url().read_untracked();
    let mark = if url.search().is_empty() { "" } else { "?" };
    [mark, url.search(), url.hash()].concat()
}

/// What this page's address carries.
pub fn use_link() -> Result<AnyLink, LinkError> {
    AnyLink::from_address(&after_path())
}
