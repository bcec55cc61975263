use leptos::{html, prelude::*};

use super::button::Button;
use crate::text::text;

/// A modal dialog with a button that closes it. It is open while it is in the page.
#[component]
pub fn Dialog(
    title: &'static str,
    close_label: &'static str,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_: leptos::ev::Event| on_close.run(())
        >
            <h2>{title}</h2>
            {children()}
            // Closing it natively gives the focus back to whatever opened it.
            <Button
                label=close_label
                on_press=move || _ = dialog.get_untracked().map(|dialog| dialog.close())
                attr:autofocus=true
            />
        </dialog>
    }
}

/// Asks before a match is discarded.
#[component]
pub fn Confirm(
    question: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let text = text();
    view! {
        <Dialog title=question close_label=text.cancel on_close>
            <p>{text.discard_warning}</p>
            <Button label=text.discard class="primary" on_press=on_confirm />
        </Dialog>
    }
}
