//! The site's pages. Routes are flat, because a static host needs a file for each: xtask's list
//! of pages must match this one.

use engine::{
    link::{Link, LinkError},
    named,
};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

use crate::platform::page;

named! {
    pub enum Route {
        Menu = "",
        Play = "play",
        Help = "help",
        Settings = "settings",
        Stats = "stats",
        Review = "review",
        Daily = "daily",
        Challenge = "challenge",
        Hunt = "hunt",
    }
}

impl Route {
    /// The path from the site's root.
    pub fn path(self) -> String {
        match self {
            Self::Menu => String::new(),
            _ => [self.name(), "/"].concat(),
        }
    }

    /// This page with a game in its fragment.
    pub fn carrying(self, link: &Link) -> String {
        format!("{}#{}", self.path(), link.fragment())
    }
}

/// Where the player is: the path from the site's root, the query and the fragment.
#[derive(Clone, PartialEq)]
pub struct Place(String);

impl Place {
    pub fn route(&self) -> Route {
        let name = self
            .0
            .split(['/', '?', '#', '%'])
            .next()
            .unwrap_or_default();
        Route::from_name(name).unwrap_or(Route::Menu)
    }

    pub fn link(&self) -> Result<Link, LinkError> {
        Link::from_address(&page::address_of(&self.0))
    }

    /// A parameter of the query.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.0
            .split(['?', '&', '#'])
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }
}

#[derive(Clone, Copy)]
pub struct Navigation {
    pub place: Memo<Place>,
    navigate: Callback<(String, bool)>,
    /// Whether an earlier entry of the tab's history is ours.
    has_moved: StoredValue<bool>,
}

impl Navigation {
    /// Call inside the router.
    pub fn provide() -> Self {
        let location = use_location();
        let place = Memo::new(move |_| {
            let path = location.pathname.get();
            let path = path.strip_prefix(&page::base_path()).unwrap_or_default();
            Place(format!(
                "{path}?{}{}",
                location.search.get(),
                location.hash.get()
            ))
        });
        let router = use_navigate();
        let navigate = Callback::new(move |(path, replace): (String, bool)| {
            let path = page::base_path() + &path;
            router(
                &path,
                NavigateOptions {
                    resolve: false,
                    replace,
                    ..Default::default()
                },
            );
            // After Forward, the router can take the new address for the current one and skip it.
            page::ensure_address(&path);
        });
        let navigation = Self {
            place,
            navigate,
            has_moved: StoredValue::new(false),
        };
        provide_context(navigation);
        navigation
    }

    pub fn go(self, path: String) {
        self.has_moved.set_value(true);
        self.navigate.run((path, false));
    }

    /// Goes there in place of this page.
    pub fn redirect(self, path: String) {
        self.navigate.run((path, true));
    }

    /// To the previous page, or to the menu for one who came straight here.
    pub fn back(self) {
        if self.has_moved.get_value() {
            page::go_back();
        } else {
            self.go(Route::Menu.path());
        }
    }
}

pub fn navigation() -> Navigation {
    expect_context()
}
