//! «По сети»: each way to play someone who is elsewhere, and the matches that are going on.

use leptos::prelude::*;

use super::{
    challenges::ChallengesCard, clock_choice::ClockChoice, open_link::OpenLink, rooms::RoomsCard,
};
use crate::{
    components::{Button, Icon, LinkButton, Screen, lazy},
    routes::{self, Page},
    session::use_site,
    store::{Store, use_store},
    text::{self, t},
};

#[component]
pub fn Friends() -> impl IntoView {
    let (
        Store {
            rooms, settings, ..
        },
        is_open,
    ) = (use_store(), RwSignal::new(false));
    let way = |icon: Icon, sentence: String, control: AnyView| {
        view! { <div class="card friend-way">{icon.view()}<p>{sentence}</p>{control}</div> }
    };
    let live =
        view! { <LinkButton label=t!("online-new") class="primary" to=routes::new_room() /> };
    let site = use_site();
    let find =
        || view! { <LinkButton label=t!("find-opponent") to=routes::find_opponent() /> }.into_any();
    let challenge =
        view! { <LinkButton label=t!("challenge-a-friend") to=Page::Challenge.path() /> };
    let paste = view! { <Button label=t!("link-open") on_press=move || is_open.set(true) /> };
    let rules = move || {
        let detail = text::rules_in_brief(settings.read().rules());
        view! {
            <LinkButton
                label=t!("rules-title")
                detail
                class="tile quiet"
                icon=Icon::SETTINGS
                to=Page::Rules.path()
            />
        }
    };
    view! {
        <Screen title=t!("online") class="friends scrolling wide">
            <Show when=move || !rooms.ids().is_empty()>{lazy!(online: RoomsCard).part()}</Show>
            <ChallengesCard />
            <div class="friend-ways">
                <Show when=move || {
                    site.get().has_referee
                }>{way(Icon::LENS, t!("find-sentence"), find())}</Show>
                {way(Icon::GLOBE, t!("online-sentence"), live.into_any())}
                {way(Icon::LETTER, t!("challenge-sentence"), challenge.into_any())}
                {way(Icon::LINK, t!("link-open-sentence"), paste.into_any())}
            </div>
            {rules}
            {lazy!(online: ClockChoice).quiet_part()}
            <Show when=move || is_open.get()>
                <OpenLink is_open />
            </Show>
        </Screen>
    }
}
