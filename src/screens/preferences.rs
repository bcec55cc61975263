use leptos::prelude::*;

use super::form::{Form, LanguageChoice};
use crate::{
    components::Screen,
    platform::sound,
    state::{Letters, Pace, Theme},
    text::text,
};

#[component]
pub fn Preferences() -> impl IntoView {
    let (text, form) = (text(), Form::of_settings());
    let vibration = sound::can_vibrate().then(|| {
        form.switch(
            text.vibration,
            None,
            |all| all.vibration,
            |all, is_on| all.vibration = is_on,
        )
    });
    view! {
        <Screen title=text.settings.to_owned() class="scrolling">
            <div class="card">
                <LanguageChoice />
                {form.choice(text.theme, &text.themes, &[], |all| all.theme as usize, |all, index| all.theme = Theme::ALL[index])}
                {form.choice(text.letters, &["A B C … J", "А Б В … К"], &[], |all| all.letters as usize, |all, index| all.letters = Letters::ALL[index])}
                {form.choice(text.pace, &text.paces, &[], |all| all.pace as usize, |all, index| all.pace = Pace::ALL[index])}
                {form.switch(text.sound, None, |all| all.sound, |all, is_on| all.sound = is_on)}
                {vibration}
            </div>
        </Screen>
    }
}
