use leptos::{ev, html, prelude::*};

use super::tap_gate::tap_gate;
use crate::{
    components::controls::Button,
    platform::{events::listen, history},
    text::t,
};

/// The context through which a dialog's contents can close it.
#[derive(Clone, Copy)]
pub struct DialogRef(NodeRef<html::Dialog>);

impl DialogRef {
    /// Closing it natively gives the focus back to whatever opened it.
    pub fn close(self) {
        tap_gate().shut();
        if let Some(dialog) = self.0.get_untracked() {
            dialog.close();
        }
    }
}

/// A modal dialog with a button that closes it. It is open while it is in the page, and Back
/// closes it too.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(default = t!("close"))] close_label: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, gate) = (NodeRef::<html::Dialog>::new(), tap_gate());
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
            // The focus is on the last button, and has taken a long dialog there.
            dialog.set_scroll_top(0);
            gate.hold_controls();
            history::add_dialog_entry();
            listen(&window(), ev::popstate, move |_| dialog.close());
        }
    });
    gate.shut();
    on_cleanup(move || gate.shut());
    provide_context(DialogRef(dialog));
    view! {
        <dialog
            node_ref=dialog
            class="guarded"
            aria-label=title
            on:close=move |_: ev::Event| on_close.run(())
        >
            <h2>{title.clone()}</h2>
            {children()}
            <Button label=close_label on_press=move || DialogRef(dialog).close() autofocus=true />
            {gate.view()}
        </dialog>
    }
}

/// Asks before what can't be undone: unless it is told otherwise, before a match is discarded.
#[component]
pub fn Confirm(
    #[prop(into)] question: String,
    #[prop(default = t!("discard-warning"))] warning: String,
    #[prop(default = t!("discard-confirm"))] label: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    view! {
        <Dialog title=question close_label=t!("cancel") on_close>
            <p>{warning}</p>
            <Button label class="primary" on_press=on_confirm />
        </Dialog>
    }
}
