//! Views that the first shot does not need. Their code is in `split_lazy.wasm`, fetched on demand.
//!
//! The router's own lazy routes panic when a download fails, and offer no retry.

use std::pin::Pin;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::{button::Button, remounted::remounted, screen::Screen};
use crate::{
    platform::{clock::painted, retry::use_retry, task::spawn},
    text::t,
};

pub type Draw = fn() -> AnyView;
type Loading = Pin<Box<dyn Future<Output = Result<Draw, SplitLoaderError>>>>;

/// A component whose code may not be here yet. [`lazy!`] makes one.
#[derive(Clone, Copy)]
pub struct Lazy(pub fn() -> Loading);

/// Keeps a component without props, and all that only it uses, out of the main wasm.
/// `lazy!(NAME: Page)` gives it a small file of its own, `split_NAME.wasm`.
macro_rules! lazy {
    ($file:ident: $component:path) => {{
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn load() -> Result<$crate::components::Draw, wasm_split_helpers::SplitLoaderError> {
            Ok(|| untrack($component).into_any())
        }
        $crate::components::Lazy(|| Box::pin(load()))
    }};
    ($component:path) => {
        $crate::components::lazy!(lazy: $component)
    };
}
pub(crate) use lazy;

/// Fetches the code ahead of need. If that fails, [`Lazy::view`] tries again.
pub fn preload_screens() {
    leptos::task::spawn_local(async {
        painted().await;
        _ = lazy!(nothing).0().await;
    });
}

fn nothing() {}

impl Lazy {
    /// The page once its code is here, or else a way to try again.
    pub fn view(self) -> AnyView {
        self.framed(|failure| {
            view! {
                <Screen title=t!("game-name") class="scrolling">
                    {failure}
                </Screen>
            }
            .into_any()
        })
    }

    /// The same for a part of a screen.
    pub fn part(self) -> AnyView {
        self.framed(|failure| failure)
    }

    /// For code that draws nothing. If it does not load, nobody is told.
    pub fn run(self) {
        spawn(async move { _ = self.0().await.map(|run| run()) });
    }

    fn framed(self, frame: fn(AnyView) -> AnyView) -> AnyView {
        let loaded = RwSignal::new(None::<Option<Draw>>);
        let retry = use_retry();
        let on_press = move || {
            retry.prepare();
            loaded.set(None);
        };
        remounted(move || match loaded.get() {
            Some(Some(draw)) => draw(),
            None => {
                spawn(async move { loaded.set(Some(self.0().await.ok())) });
                view! {
                    <p class="fallback" role="status">
                        {t!("loading")}
                    </p>
                }
                .into_any()
            }
            Some(None) => frame(
                view! {
                    <p class="card" role="alert">
                        {t!("cant-load")}
                    </p>
                    <Button label=t!("retry") class="primary" on_press />
                }
                .into_any(),
            ),
        })
    }
}
