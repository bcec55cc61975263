//! Views that the menu does not need. Their code is in `split_*.wasm`, fetched on demand.
//!
//! The router's own lazy routes panic when a download fails, and offer no retry.

use std::{pin::Pin, sync::Arc};

use futures::join;
use leptos::prelude::*;

use super::frame::Screen;
use crate::{
    components::controls::Button,
    platform::{clock::painted, retry::use_retry, styles, task::spawn, words},
    text::{self, t},
};

/// Keeps a component, and all that only it uses, out of the main wasm.
///
/// `lazy!(Help)` puts it in `split_lazy.wasm`, whose words and styles come with it.
/// `lazy!(online: Online)` puts it in a file of that name, which has the first download's.
/// Props go in their struct: `lazy!(Hint(HintProps { view }))`.
macro_rules! lazy {
    ($file:ident: $component:ident($props:ident $fields:tt)) => {{
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn load() -> Result<fn($props) -> AnyView, wasm_split_helpers::SplitLoaderError> {
            Ok(|props| $component(props).into_any())
        }
        $crate::components::Lazy::new(|| async { load().await.ok() }, move || $props $fields)
    }};
    ($file:ident: $component:ident) => {{
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn load() -> Result<fn(()) -> AnyView, wasm_split_helpers::SplitLoaderError> {
            Ok(|()| untrack($component).into_any())
        }
        $crate::components::Lazy::new(|| async { load().await.ok() }, || ())
    }};
    ($($component:tt)+) => {
        $crate::components::lazy!(lazy: $($component)+).with_words_and_styles()
    };
}
pub(crate) use lazy;

type Download = Pin<Box<dyn Future<Output = Option<ViewFn>>>>;

/// A component whose code may not be here yet. [`lazy!`] makes one.
#[derive(Clone)]
pub struct Lazy(Arc<dyn Fn() -> Download + Send + Sync>);

#[derive(Clone)]
enum Code {
    Awaited,
    Failed,
    Here(ViewFn),
}

impl Lazy {
    pub fn new<P: 'static, F: Future<Output = Option<fn(P) -> AnyView>> + 'static>(
        load: fn() -> F,
        props: impl Fn() -> P + Clone + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move || {
            let props = props.clone();
            Box::pin(async move {
                let component = load().await?;
                Some(ViewFn::from(move || component(props())))
            })
        }))
    }

    /// Also waits for the messages and the sheets that the first download lacks.
    pub fn with_words_and_styles(self) -> Self {
        Self(Arc::new(move || {
            let code = self.0();
            Box::pin(async {
                let (code, words, styles) =
                    join!(code, text::complete(words::load), styles::load_later());
                code.filter(|_| words.is_ok() && styles.is_ok())
            })
        }))
    }

    /// The page once its code is here, or else a way to try again.
    pub fn page(self) -> AnyView {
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

    /// Fetches its code ahead of need, after the next paint. If that fails, its page tries again.
    pub fn preload(self) {
        leptos::task::spawn_local(async move {
            painted().await;
            self.0().await;
        });
    }

    /// For what nobody is waiting for: until its code is here, it is nothing.
    pub fn quiet_part(self) -> AnyView {
        let code = RwSignal::new(None::<ViewFn>);
        spawn(async move { code.set(self.0().await) });
        (move || code.get().map(|component| component.run())).into_any()
    }

    fn framed(self, frame: fn(AnyView) -> AnyView) -> AnyView {
        use leptos::either::EitherOf3::{A, B, C};

        let (code, retry) = (RwSignal::new(Code::Awaited), use_retry());
        let on_retry = move || {
            retry.prepare();
            code.set(Code::Awaited);
        };
        let view = move || match code.get() {
            Code::Here(component) => A(component.run()),
            Code::Awaited => {
                let download = self.0();
                spawn(async move { code.set(download.await.map_or(Code::Failed, Code::Here)) });
                B(view! { <Loading /> })
            }
            Code::Failed => C(frame(view! { <Failure on_retry /> }.into_any())),
        };
        view.into_any()
    }
}

#[component]
pub fn Loading() -> impl IntoView {
    view! {
        <p class="fallback" role="status">
            {t!("loading")}
        </p>
    }
}

#[component]
fn Failure(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <p class="card" role="alert">
            {t!("cant-load")}
        </p>
        <Button label=t!("retry") class="primary" on_press=on_retry />
    }
}

/// Fetches the screens that follow a match.
pub fn preload_screens() {
    fn nothing() {}

    lazy!(nothing).preload();
}
