use leptos::prelude::*;

use super::{Button, Icon, redrawn};
use crate::{
    state::{Notice, state},
    text::text,
};

/// A strip above the screen. It pushes the screen down, and never covers it.
#[component]
pub fn Notices() -> impl IntoView {
    let (notices, text) = (state().notices, text());
    redrawn(move || {
        let message = match notices.current()? {
            Notice::CantSave => text.cant_save,
            Notice::Damaged => text.save_damaged,
            Notice::Newer => text.save_newer,
        };
        Some(view! {
            <div class="notice" role="alert">
                <p>{message}</p>
                <Button label=text.close class="round" icon=Icon::Close on_press=move || notices.dismiss_current() />
            </div>
        })
    })
}
