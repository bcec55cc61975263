use ai::Verdict;
use leptos::prelude::*;

use crate::{
    components::{Button, Icon, LinkButton},
    routes::Page,
    text::t,
};

/// The ways on from a retry: to the next dearest mistake, to training, or back to the replay.
#[component]
pub(super) fn RetryControls(
    step: RwSignal<usize>,
    verdict: RwSignal<Option<Verdict>>,
    #[prop(into)] on_retry: Callback<(usize,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let next = Memo::new(move |_| {
        let (verdict, step) = (verdict.read(), step.get());
        let slips = &verdict.as_ref()?.slips;
        let rank = slips.iter().position(|slip| slip.place == step);
        Some(slips.get(rank.map_or(0, |rank| rank + 1))?.place)
    });
    let on_press = move || {
        if let Some(place) = next.get_untracked() {
            on_retry.run((place,));
        }
    };
    let is_last = move || verdict.read().is_some() && next.get().is_none();
    let training =
        |class| view! { <LinkButton label=t!("training") class to=Page::Training.path() /> };
    view! {
        <div class="replay-controls pair guarded">
            <Button label=t!("review-to-replay") class="round" icon=Icon::CLOSE on_press=on_close />
            <Show when=move || !is_last() fallback=move || training("primary")>
                {training("")}
                <Button
                    label=t!("review-next-mistake")
                    class="primary"
                    is_idle=Signal::derive(move || next.get().is_none())
                    on_press
                />
            </Show>
        </div>
    }
}
