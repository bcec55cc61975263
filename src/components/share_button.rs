use leptos::prelude::*;

use super::{Button, Dialog, Icon, redrawn};
use crate::{
    platform::{
        page,
        share::{Parcel, Shared, share},
        task::{after, spawn},
    },
    text::text,
};

const TOAST_MS: u32 = 2500;

#[component]
pub fn ShareButton(
    label: &'static str,
    #[prop(into)] parcel: Callback<(), Parcel>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let text = text();
    let result = RwSignal::new(Shared::BySheet);
    let settle = Callback::new(move |()| result.set(Shared::BySheet));
    let on_press = move || spawn(async move { result.set(share(&parcel.run(())).await) });

    let feedback = move || match result.get() {
        Shared::BySheet => ().into_any(),
        Shared::Copied => {
            page::announce(text.results().copied);
            after(TOAST_MS, move || settle.run(()));
            view! { <p class="toast" aria-hidden="true">{text.results().copied}</p> }.into_any()
        }
        Shared::No => view! {
            <Dialog title=text.results().copy_by_hand close_label=text.close on_close=settle>
                <p class="copyable">{parcel.run(()).text()}</p>
            </Dialog>
        }
        .into_any(),
    };
    view! {
        <Button label class icon=Icon::Share on_press />
        {redrawn(feedback)}
    }
}
