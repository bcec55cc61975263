use engine::named;
use leptos_router::{PartialPathMatch, PathSegment, PossibleRouteMatch, StaticSegment};

use crate::platform::navigation::base_path;

named! {
    /// The one list of routes. They are flat, because a static host needs a file for each, and
    /// the build reads this list to make them.
    pub enum Page {
        Menu = "",
        Play = "play",
        Rules = "rules",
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
        Analysis = "analysis",
        Paper = "paper",
        Voyage = "voyage",
        Rank = "rank",
        Friends = "friends",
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
    /// Those on which a match is played.
    pub const MATCHES: &[Self] = &[
        Self::Play,
        Self::Daily,
        Self::Practice,
        Self::ReceivedChallenge,
        Self::Online,
        Self::Paper,
        Self::Voyage,
    ];

    pub fn is_at_any(path: &str, pages: &[Self]) -> bool {
        let path = path.trim_end_matches('/');
        pages
            .iter()
            .any(|page| page.path().trim_end_matches('/') == path)
    }

    /// From the host's root, wherever the site lies.
    pub fn path(self) -> String {
        match self {
            Self::Menu => base_path().to_owned(),
            _ => format!("{}{}/", base_path(), self.name()),
        }
    }
}
