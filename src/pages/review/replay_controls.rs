use leptos::prelude::*;

use crate::{
    components::{Button, Icon},
    text::{self, t},
};

/// Play, a slider and two arrows over a row of shots.
#[component]
pub fn ReplayControls(
    total: usize,
    /// How many shots are on the board.
    #[prop(into)]
    step: Signal<usize>,
    #[prop(into)] is_playing: Signal<bool>,
    #[prop(into)] on_seek: Callback<(usize,)>,
    #[prop(into)] on_toggle_play: Callback<()>,
    /// A mark for each shot, drawn over the slider.
    children: Children,
) -> impl IntoView {
    let seek = move |to: usize| on_seek.run((to.min(total),));
    let play_label = move || {
        if is_playing.get() {
            t!("review-pause")
        } else {
            t!("review-play")
        }
    };
    let on_input = move |event| {
        let shot = event_target_value(&event).parse::<usize>();
        seek(shot.map_or(0, |shot| shot.saturating_sub(1)));
    };
    view! {
        <div class="replay-controls">
            <button
                type="button"
                class="button round primary play"
                aria-label=play_label
                class:playing=move || is_playing.get()
                on:click=move |_| on_toggle_play.run(())
            >
                {[Icon::PLAY, Icon::PAUSE].map(Icon::view)}
            </button>
            <div class="track">
                {children()}
                <input
                    type="range"
                    min="1"
                    max=(total + 1).to_string()
                    aria-label=t!("review-shot-slider")
                    aria-valuetext=move || text::step_of(step.get(), total)
                    prop:value=move || (step.get() + 1).to_string()
                    on:input=on_input
                />
            </div>
            <Button
                label=t!("review-previous-shot")
                class="round"
                icon=Icon::BACK
                on_press=move || seek(step.get_untracked().saturating_sub(1))
            />
            <Button
                label=t!("review-next-shot")
                class="round"
                icon=Icon::NEXT
                on_press=move || seek(step.get_untracked() + 1)
            />
        </div>
    }
}
