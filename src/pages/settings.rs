use leptos::prelude::*;

use crate::{
    components::{Choice, LanguageChoice, Screen, Switch},
    platform::sound,
    store::{Pace, Theme, use_store},
    text::{Letters, text},
};

#[component]
pub fn Settings() -> impl IntoView {
    let (text, settings) = (text(), use_store().settings);
    let set_language = move |language| settings.edit(|all| all.language = Some(language));
    view! {
        <Screen title=text.settings.to_owned() class="scrolling">
            <div class="card">
                <LanguageChoice on_change=set_language />
                <Choice
                    label=text.settings_page().theme
                    options=&text.settings_page().themes
                    selected=settings.getter(|all| all.theme as usize)
                    on_change=settings.setter(|all, index: usize| all.theme = Theme::ALL[index])
                />
                <Choice
                    label=text.settings_page().letters_choice
                    options=&Letters::SAMPLES
                    selected=settings.getter(|all| all.letters as usize)
                    on_change=settings.setter(|all, index: usize| all.letters = Letters::ALL[index])
                />
                <Choice
                    label=text.settings_page().pace
                    options=&text.settings_page().paces
                    selected=settings.getter(|all| all.pace as usize)
                    on_change=settings.setter(|all, index: usize| all.pace = Pace::ALL[index])
                />
                <Switch
                    label=text.sound
                    is_on=settings.getter(|all| all.sound)
                    on_change=settings.setter(|all, is_on| all.sound = is_on)
                />
                {sound::can_vibrate()
                    .then(|| {
                        view! {
                            <Switch
                                label=text.settings_page().vibration
                                is_on=settings.getter(|all| all.vibration)
                                on_change=settings.setter(|all, is_on| all.vibration = is_on)
                            />
                        }
                    })}
            </div>
        </Screen>
    }
}
