//! Putting the game on the home screen, and what the browser does to a site that is not there.

use js_sys::Promise;
use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{events::listen, supports::supports};

// boot.js keeps the event, which may come before the app has started.
#[wasm_bindgen]
extern "C" {
    type InstallPrompt;

    #[wasm_bindgen(js_namespace = window, js_name = takeInstallPrompt)]
    fn take_prompt() -> Option<InstallPrompt>;

    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallPrompt) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// The browser has a dialog for it.
    Prompt,
    /// Through the share sheet of iOS. The app gets a storage of its own.
    ByHand,
}

/// It comes by context.
#[derive(Clone, Copy)]
pub struct Installer(RwSignal<Option<InstallPrompt>, LocalStorage>);

impl Installer {
    pub fn provide() {
        let prompt = RwSignal::new_local(take_prompt());
        for event in ["beforeinstallprompt", "appinstalled"] {
            let event = ev::Custom::<ev::Event>::new(event);
            listen(&window(), event, move |_| prompt.set(take_prompt()));
        }
        provide_context(Self(prompt));
    }

    /// `None` if the game is installed, or this browser has no way. Tracked.
    pub fn way(self) -> Option<Way> {
        match self.0.read().is_some() {
            _ if is_installed() => None,
            true => Some(Way::Prompt),
            false => is_ios().then_some(Way::ByHand),
        }
    }

    /// Call it from a tap. The browser gives each prompt one use.
    pub fn prompt(self) {
        if let Some(Ok(outcome)) = self.0.write().take().map(|prompt| prompt.prompt()) {
            drop(JsFuture::from(outcome));
        }
    }
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// No feature tells it: all its browsers are Safari inside. An iPad calls itself a Mac.
fn is_ios() -> bool {
    let agent = user_agent();
    let is_ipad = agent.contains("Macintosh") && window().navigator().max_touch_points() > 1;
    is_ipad || agent.contains("iPhone") || agent.contains("iPad")
}

fn is_installed() -> bool {
    let query = window().match_media("(display-mode: standalone)");
    supports(&window().navigator(), "standalone")
        || query.ok().flatten().is_some_and(|it| it.matches())
}

/// Whether this is an installed app that has none of its browser's storage.
pub fn is_installed_apart() -> bool {
    is_ios() && is_installed()
}

/// Whether the browser erases the site's storage after a week without a visit, as Safari does.
pub fn erases_in_a_week() -> bool {
    let agent = user_agent();
    let is_safari = agent.contains("Macintosh") && agent.contains("Version/");
    (is_ios() || is_safari) && !is_installed()
}
