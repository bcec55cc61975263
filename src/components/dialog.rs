use leptos::{html, prelude::*};

use super::{button::Button, tap_gate::tap_gate};
use crate::{platform::task::effect, text::t};

/// The context through which a dialog's contents can close it.
#[derive(Clone, Copy)]
pub struct DialogRef(NodeRef<html::Dialog>);

impl DialogRef {
    /// Closing it natively gives the focus back to whatever opened it.
    pub fn close(self) {
        tap_gate().shut();
        _ = self.0.get_untracked().map(|dialog| dialog.close());
    }
}

/// A modal dialog with a button that closes it. It is open while it is in the page.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] close_label: String,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    let gate = tap_gate();
    gate.shut();
    on_cleanup(move || gate.shut());
    provide_context(DialogRef(dialog));
    let close = move || DialogRef(dialog).close();
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_: leptos::ev::Event| on_close.run(())
        >
            <h2>{title.clone()}</h2>
            {children()}
            <Button label=close_label on_press=close autofocus=true />
            {gate.view()}
        </dialog>
    }
}

/// Asks before a match is discarded.
#[component]
pub fn Confirm(
    #[prop(into)] question: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    view! {
        <Dialog title=question close_label=t!("cancel") on_close>
            <p>{t!("discard-warning")}</p>
            <Button label=t!("discard-confirm") class="primary" on_press=on_confirm />
        </Dialog>
    }
}
