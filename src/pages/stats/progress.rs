//! How the player's shooting has gone of late, whatever the rules.

use ai::Mistake;
use engine::{Record, Theme};
use leptos::prelude::*;

use super::trend::trend;
use crate::{
    components::{Card, LinkButton, remounted},
    routes::training_set,
    session::{Studies, new_id},
    store::Study,
    text::text,
};

#[component]
pub fn Progress() -> impl IntoView {
    let (text, studies) = (text(), Studies::start());
    let body = remounted(move || {
        let games = studies.ready();
        let unaided = games.iter().filter(|(record, _)| !record.has_hints());
        let skills: Vec<_> = unaided.map(|(_, study)| study.skill).collect();
        let line = match skills[..] {
            _ if !studies.is_complete() => text.review().analysing.to_owned(),
            [] => text.statistics().no_progress_yet.to_owned(),
            [skill] => (text.statistics().one_skill)(skill),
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
                (text.statistics().skill_change)(
                    half,
                    mean(&skills[..half]),
                    mean(&skills[half..2 * half]),
                )
            }
        };
        view! {
            {trend(text.statistics().skill_trend, skills)}
            <p class="detail">{line}</p>
            {studies.is_complete().then(|| commonest_mistake(&games))}
        }
    });
    view! { <Card title=text.statistics().progress>{body}</Card> }
}

/// With the theme in which it was made most often.
fn commonest_mistake(games: &[(Record, Study)]) -> Option<AnyView> {
    let (words, text) = (text(), text().statistics());
    let slips = || games.iter().flat_map(|(_, study)| &study.slips);
    let alike = |mistake| slips().filter(move |slip| slip.mistake == mistake);
    let with_advice = Mistake::ALL
        .iter()
        .filter_map(|&one| Some((one, (words.review().advice)(one)?)));
    let (mistake, advice) = with_advice.max_by_key(|&(one, _)| alike(one).count())?;
    alike(mistake).next()?;
    let in_theme = |&theme: &Theme| alike(mistake).filter(|slip| slip.theme == theme).count();
    let theme = Theme::ALL.iter().copied().max_by_key(in_theme)?;
    let label = (text.train)(words.training_page().themes[theme as usize]);
    let count = (text.mistake_count)(
        (text.mistake_name)(mistake),
        alike(mistake).count(),
        games.len(),
    );
    Some(
        view! {
            <h3>{text.commonest_mistake}</h3>
            <p>{count}</p>
            <p class="tip">{advice}</p>
            <LinkButton label to=training_set(new_id(), Some(theme)) />
        }
        .into_any(),
    )
}
