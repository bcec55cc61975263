use leptos::prelude::*;

use crate::{
    components::{Button, Icon},
    text::t,
};

/// What came of an import or a deletion. It stays in sight, however the page above it has grown.
#[component]
pub fn Report(message: RwSignal<String>) -> impl IntoView {
    view! {
        <div class="outcome-line" class:empty=move || message.read().is_empty()>
            <p role="status" prop:textContent=move || message.get()></p>
            <Show when=move || !message.read().is_empty()>
                <Button
                    label=t!("close")
                    class="round"
                    icon=Icon::CLOSE
                    on_press=move || message.set(String::new())
                />
            </Show>
        </div>
    }
}
