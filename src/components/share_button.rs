use leptos::prelude::*;

use super::{
    announcer::announce, button::Button, dialog::Dialog, icon::Icon, remounted::remounted,
};
use crate::{
    platform::{
        share::{LinkToShare, Shared, share},
        task::spawn,
        timer::Timer,
    },
    text::text,
};

const TOAST_MS: u32 = 2500;

#[component]
pub fn ShareButton(
    label: &'static str,
    #[prop(into)] to_share: Callback<(), LinkToShare>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let text = text();
    let toast = Timer::new(TOAST_MS);
    let to_copy = RwSignal::new(None);
    let on_press = move || {
        spawn(async move {
            let link = to_share.run(());
            match share(&link).await {
                Shared::BySheet => {}
                Shared::Copied => {
                    announce(text.results().copied);
                    toast.start();
                }
                Shared::No => to_copy.set(Some(link.text())),
            }
        });
    };
    let copy_by_hand = move || {
        let link = to_copy.get()?;
        Some(view! {
            <Dialog
                title=text.results().copy_by_hand
                close_label=text.close
                on_close=Callback::new(move |()| to_copy.set(None))
            >
                <p class="copyable">{link}</p>
            </Dialog>
        })
    };
    view! {
        <Button label class icon=Icon::Share on_press />
        <Show when=move || toast.is_running()>
            <p class="toast" aria-hidden="true">
                {text.results().copied}
            </p>
        </Show>
        {remounted(copy_by_hand)}
    }
}
