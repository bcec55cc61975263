use leptos::prelude::*;

use super::{button::Button, icon::Icon};
use crate::text::text;

/// A strip above the screen. It pushes the screen down, and never covers it.
#[component]
pub fn NoticeStrip(message: &'static str, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{message}</p>
            <Button label=text().close class="round" icon=Icon::Close on_press=on_close />
        </div>
    }
}
