//! How the player's shooting has gone of late, whatever the rules.

use ai::Mistake;
use engine::{Record, Theme};
use leptos::prelude::*;

use super::trend::trend;
use crate::{
    components::{Card, LinkButton},
    routes::training_set,
    session::{play::new_id, review::Studies},
    store::Study,
    text::{self, t},
};

#[component]
pub fn Progress() -> impl IntoView {
    let studies = Studies::start();
    let body = move || {
        let games = studies.ready();
        let unaided = games.iter().filter(|(record, _)| !record.has_hints());
        let skills: Vec<_> = unaided.map(|(_, study)| study.skill).collect();
        let line = match skills[..] {
            _ if !studies.is_complete() => t!("review-analysing"),
            [] => t!("stats-no-progress-yet"),
            [skill] => t!("stats-one-skill", skill = skill),
            _ => {
                let half = skills.len() / 2;
                let mean = |skills: &[u8]| {
                    (skills
                        .iter()
                        .map(|&skill| usize::from(skill))
                        .sum::<usize>()
                        + half / 2)
                        / half
                };
                t!(
                    "stats-skill-change",
                    count = half,
                    latest = mean(&skills[..half]),
                    earlier = mean(&skills[half..2 * half])
                )
            }
        };
        view! {
            {trend(t!("stats-skill-trend"), skills)}
            <p class="detail">{line}</p>
            {studies.is_complete().then(|| commonest_mistake(&games))}
        }
    };
    view! { <Card title=t!("stats-progress")>{body}</Card> }
}

/// With the theme in which it was made most often.
fn commonest_mistake(games: &[(Record, Study)]) -> Option<AnyView> {
    let slips = || games.iter().flat_map(|(_, study)| &study.slips);
    let alike = |mistake| slips().filter(move |slip| slip.mistake == mistake);
    let with_advice = Mistake::ALL
        .iter()
        .filter_map(|&one| Some((one, text::advice(one)?)));
    let (mistake, advice) = with_advice.max_by_key(|&(one, _)| alike(one).count())?;
    alike(mistake).next()?;
    let in_theme = |&theme: &Theme| alike(mistake).filter(|slip| slip.theme == theme).count();
    let theme = Theme::ALL.iter().copied().max_by_key(in_theme)?;
    let label = t!("stats-train", theme = text::theme(theme));
    let count = t!(
        "stats-mistake-count",
        mistake = text::mistake_name(mistake),
        count = alike(mistake).count(),
        games = games.len()
    );
    Some(
        view! {
            <h3>{t!("stats-commonest-mistake")}</h3>
            <p>{count}</p>
            <p class="tip">{advice}</p>
            <LinkButton label to=training_set(new_id(), Some(theme)) />
        }
        .into_any(),
    )
}
