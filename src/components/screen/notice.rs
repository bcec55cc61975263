use leptos::prelude::*;

use crate::components::controls::{Button, Icon};
use crate::text::t;

/// A strip above the screen. It pushes the screen down, and never covers it.
#[component]
pub fn NoticeStrip(
    message: String,
    /// Whether its button is «Повторить», and not a cross.
    offers_retry: bool,
    #[prop(into)] on_press: Callback<()>,
    /// What else can be done about it.
    #[prop(optional_no_strip)]
    remedy: Option<AnyView>,
) -> impl IntoView {
    let button = if offers_retry {
        view! { <Button label=t!("retry") class="quiet" on_press /> }
    } else {
        view! { <Button label=t!("close") class="round" icon=Icon::CLOSE on_press /> }
    };
    view! {
        <div class="notice guarded" role="alert">
            <p>{message}</p>
            {remedy}
            {button}
        </div>
    }
}
