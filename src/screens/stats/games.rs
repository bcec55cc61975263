use engine::{Game, Mode, Side};
use leptos::prelude::*;

use crate::{
    components::{Button, Card, Icon, LinkButton, redrawn},
    platform::page,
    screens::{cast::Cast, review},
    state::state,
    text::text,
};

const PAGE: usize = 10;

/// The stored games, each a link to its review.
#[component]
pub fn Games(ids: Memo<Vec<u64>>) -> impl IntoView {
    let (text, archive) = (text(), state().archive);
    let page = RwSignal::new(0_usize);
    let list = redrawn(move || {
        let ids = ids.read();
        if ids.is_empty() {
            return view! { <p class="detail">{text.statistics().no_games}</p> }.into_any();
        }
        let games = ids
            .iter()
            .skip(page.get() * PAGE)
            .take(PAGE)
            .filter_map(|&id| row(&archive.game(id)?));
        view! { <ul class="games">{games.collect_view()}</ul> }.into_any()
    });
    let pages = move || ids.read().len().div_ceil(PAGE).max(1);
    let turn_to = move |to| {
        page.set(to);
        if to == 0 || to + 1 == untrack(pages) {
            // The button is about to be disabled, and would drop the focus.
            page::focus(".pager");
        }
    };
    view! {
        <Card title=text.statistics().games>
            {list}
            <div class="pager" tabindex="-1">
                <Button label=text.statistics().newer_games class="round" icon=Icon::Back disabled=Signal::derive(move || page.get() == 0) on_press=move || turn_to(page.get_untracked() - 1) />
                <span role="status">{move || format!("{} / {}", page.get() + 1, pages())}</span>
                <Button label=text.statistics().older_games class="round" icon=Icon::Next disabled=Signal::derive(move || page.get() + 1 >= pages()) on_press=move || turn_to(page.get_untracked() + 1) />
            </div>
        </Card>
    }
}

fn row(game: &Game) -> Option<AnyView> {
    let (text, cast, record) = (text(), Cast::of(game), game.record()?);
    let winner = record.winner();
    let result = text.result(game.mode(), winner, cast.name(winner));
    let label = match game.mode() {
        Mode::Computer { .. } => format!("{result} · {}", cast.name(Side::P2)),
        Mode::Friends { .. } => result,
        Mode::Daily(_) => text.daily.to_owned(),
        Mode::Challenge => text.hunt.to_owned(),
    };
    let shooter = if game.mode().is_friends() {
        winner
    } else {
        Side::P1
    };
    let shots = (text.shots)(record.tally(shooter).shots.into());
    let detail = format!(
        "{} · {} · {shots}",
        text.game_date(game.id()),
        text.fleets[game.rules().fleet as usize]
    );
    Some(view! { <li><LinkButton label detail class="tile quiet" icon=Icon::Next to=review::path(game, None) /></li> }.into_any())
}
