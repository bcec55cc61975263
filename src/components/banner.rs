use leptos::prelude::*;

use super::button::Button;
use crate::text::t;

/// The strip under the thumb: the coordinate, what happened there, and the Fire button.
#[component]
pub fn Banner(
    children: Children,
    #[prop(into)] can_fire: Signal<bool>,
    #[prop(into)] on_fire: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="banner">
            {children()}
            <Button
                label=t!("fire")
                class="primary fire"
                disabled=Signal::derive(move || !can_fire.get())
                on_press=on_fire
            />
        </div>
    }
}
