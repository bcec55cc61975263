use engine::BattleView;
use leptos::prelude::*;

use crate::components::Keyed;

/// The screen's edge flashes at each hit on the player's fleet, whose board may be a thumbnail.
#[component]
pub fn Alarm(view: Memo<BattleView>) -> impl IntoView {
    let hits = move || {
        let view = view.read();
        let taken = view.shots.iter().filter(|shot| shot.side != view.side);
        taken.filter(|shot| shot.outcome.is_hit()).count()
    };
    let at_first = untrack(hits);
    view! {
        <Keyed by=hits let:hits>
            {(hits > at_first).then(|| view! { <div class="alarm"></div> })}
        </Keyed>
    }
}
