use leptos::prelude::*;

use super::{announcer::announce, dialog::Dialog};
use crate::{
    components::controls::{Button, Icon},
    platform::{
        share::{Shared, ToShare, share},
        task::spawn,
        timer::Timer,
    },
    text::t,
};

const TOAST_MS: u32 = 2500;
/// A sheet is up by then, and takes the taps. A press that still arrives finds it stuck.
const OPENING_MS: u32 = 2000;

#[component]
pub fn ShareButton(
    #[prop(into)] label: String,
    #[prop(into)] to_share: Callback<(), ToShare>,
    #[prop(optional)] class: &'static str,
    /// It has left the game: the player did not cancel.
    #[prop(optional, into)]
    on_shared: Option<Callback<()>>,
) -> impl IntoView {
    let toast = Timer::new(TOAST_MS);
    let to_copy = RwSignal::new(None);
    let opening = Timer::new(OPENING_MS);
    let on_press = move || {
        if untrack(|| opening.is_running()) {
            return;
        }
        opening.start();
        spawn(async move {
            let shared = to_share.run(());
            let result = share(&shared).await;
            opening.stop();
            match result {
                Shared::Cancelled => return,
                Shared::BySheet => {}
                Shared::Copied => {
                    announce(&t!("share-copied"));
                    toast.start();
                }
                Shared::No => to_copy.set(Some(shared.text())),
            }
            if let Some(on_shared) = on_shared {
                on_shared.run(());
            }
        });
    };
    view! {
        <Button label class icon=Icon::SHARE on_press />
        <Show when=move || toast.is_running()>
            <p class="toast" aria-hidden="true">
                {t!("share-copied")}
            </p>
        </Show>
        <ShowLet some=move || to_copy.get() let:link>
            <Dialog title=t!("share-copy-by-hand") on_close=move || to_copy.set(None)>
                <p class="copyable" translate="no">
                    {link}
                </p>
            </Dialog>
        </ShowLet>
    }
}
