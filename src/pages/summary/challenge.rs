use engine::{
    Game, Record, Sender, Side,
    link::{Duel, Link},
};
use leptos::prelude::*;

use super::shot_strip::{self, ShotStrip};
use crate::{
    components::{Button, Card, Dialog, Headline, Icon, LinkButton, Picture, ShareButton, Sketch},
    phases::{Summary, VersusAdmiral, admirals_result},
    platform::share::ToShare,
    routes::{self, ReviewPlace},
    session::play::own_person,
    store::use_store,
    text::{self, DuelScore, Names, t},
};

#[component]
pub fn ChallengeSummary(game: Game, record: Record) -> impl IntoView {
    let contents = match (DuelScore::of(&game), game.rival()) {
        (Some(score), Some(rival)) => duel(&game, score, &record, &rival),
        _ => first_half(game.id(), &record),
    };
    let (others, claim) = (other_results(&game), claim(&game));
    view! { <Summary game>{contents} {others} {claim}</Summary> }
}

/// A reply may go to a whole group, and anyone there may send a score.
fn other_results(game: &Game) -> impl IntoView + use<> {
    let (archive, id) = (use_store().archive, game.id());
    let friend = Names::of(game).name(Side::P2).to_owned();
    let row = |(sender, result): &(Sender, Record)| {
        let name = text::friend(&sender.name, sender.person);
        let label = t!(
            "summary-other-result",
            name = name,
            count = result.shots().len()
        );
        let to = ReviewPlace::default().path(result, Some(id));
        let sender = sender.clone();
        let on_confirm = move || archive.edit(id, |game| game.take_as_friends(&sender));
        let take = game.rival().is_none().then(|| {
            let label = t!("summary-same-friend", name = &friend);
            view! { <Settle label on_confirm /> }
        });
        view! {
            <LinkButton label class="tile" icon=Icon::NEXT to />
            {take}
        }
    };
    game.other_results().iter().map(row).collect_view()
}

/// The player may have sent their own fleet from another browser.
fn claim(game: &Game) -> Option<AnyView> {
    let (archive, id, result) = (use_store().archive, game.id(), game.unclaimed()?.clone());
    let name = Names::of(game).name(Side::P2).to_owned();
    let title = t!(
        "summary-unclaimed",
        name = name,
        count = result.shots().len()
    );
    let picture = Picture::of_layout(result.layout(Side::P2)?);
    let on_confirm = move || archive.edit(id, |game| _ = game.add_rival(&result));
    let card = view! {
        <Card title>
            <p>{t!("summary-unclaimed-note")}</p>
            <Settle label=t!("summary-claim") picture on_confirm />
        </Card>
    };
    Some(card.into_any())
}

/// Asks before a result ends the duel for good. A fleet is shown only then: a bystander may have
/// yet to fire at it.
#[component]
fn Settle(
    label: String,
    #[prop(optional)] picture: Option<Picture>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (is_asking, title) = (RwSignal::new(false), label.clone());
    let question = move || {
        let sketch = (picture.clone())
            .map(|picture| view! { <Sketch label=t!("summary-own-fleet") picture /> });
        view! {
            <Dialog
                title=title.clone()
                close_label=t!("cancel")
                on_close=move || is_asking.set(false)
            >
                {sketch}
                <p>{t!("summary-settle-warning")}</p>
                <Button label=t!("summary-settle-confirm") class="primary" on_press=on_confirm />
            </Dialog>
        }
    };
    view! {
        <Button label on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>{question()}</Show>
    }
}

/// The friend has yet to fire at a fleet of this player's.
fn first_half(game: u64, record: &Record) -> AnyView {
    let rules = record.rules();
    let result = ToShare::Link {
        message: Some(
            [
                t!(
                    "summary-result-message",
                    count = record.tally(Side::P1).shots
                ),
                shot_strip::as_text(record),
            ]
            .join("\n"),
        ),
        link: routes::shared_review(record),
    };
    view! {
        <VersusAdmiral record=record.clone() admiral=admirals_result(record) />
        <ShotStrip record=record.clone() />
        <LinkButton
            label=t!("summary-challenge-back")
            detail=t!("summary-reply-detail")
            class="primary"
            icon=Icon::LETTER
            to=routes::new_challenge(rules.fleet, rules.spacing, Some(game))
        />
        <ShareButton label=t!("summary-send-result") to_share=move || result.clone() />
    }
    .into_any()
}

fn duel(game: &Game, score: DuelScore, record: &Record, rival: &Record) -> AnyView {
    let (rules, store) = (record.rules(), use_store());
    let send = rival.layout(Side::P2).map(|layout| {
        let link = ToShare::Link {
            message: Some(t!("summary-duel-message", score = &score.figure)),
            link: routes::shared(&Link::Duel(Duel {
                sender: Sender {
                    person: Some(own_person(store.identity)),
                    name: store.settings.get_untracked().own_name,
                },
                id: None,
                answers: game.duel_id(),
                layout: layout.clone(),
                result: Some(record.clone()),
                is_score: true,
            })),
        };
        view! {
            <ShareButton
                label=t!("summary-send-score")
                class="primary"
                to_share=move || link.clone()
            />
        }
    });
    view! {
        <Headline figure=score.figure line=score.names />
        {send}
        <LinkButton
            label=t!("summary-friends-shots")
            to=ReviewPlace::default().path(rival, Some(game.id()))
        />
        <LinkButton
            label=t!("summary-new-challenge")
            icon=Icon::LETTER
            to=routes::new_challenge(rules.fleet, rules.spacing, None)
        />
    }
    .into_any()
}
