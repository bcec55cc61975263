use driver::Pace;
use leptos::prelude::*;

use crate::{
    components::{Choice, LanguageChoice, Screen, Switch, options},
    platform::sound,
    store::{ColourScheme, use_store},
    text::{Letters, t},
};

#[component]
pub fn Settings() -> impl IntoView {
    let settings = use_store().settings;
    view! {
        <Screen title=t!("settings") class="scrolling">
            <div class="card">
                <LanguageChoice />
                <Choice
                    label=t!("settings-theme")
                    options=options(ColourScheme::ALL, theme_name)
                    selected=settings.getter(|all| all.theme)
                    on_change=settings.setter(|all, theme| all.theme = theme)
                />
                <Choice
                    label=t!("settings-letters-choice")
                    options=options(Letters::ALL, |letters| letters.sample().to_owned())
                    selected=settings.getter(|all| all.letters)
                    on_change=settings.setter(|all, letters| all.letters = letters)
                />
                <Choice
                    label=t!("settings-pace")
                    options=options(Pace::ALL, pace_name)
                    selected=settings.getter(|all| all.pace)
                    on_change=settings.setter(|all, pace| all.pace = pace)
                />
                <Switch
                    label=t!("sound")
                    is_on=settings.getter(|all| all.sound)
                    on_change=settings.setter(|all, is_on| all.sound = is_on)
                />
                <Show when=sound::can_vibrate>
                    <Switch
                        label=t!("settings-vibration")
                        is_on=settings.getter(|all| all.vibration)
                        on_change=settings.setter(|all, is_on| all.vibration = is_on)
                    />
                </Show>
            </div>
        </Screen>
    }
}

fn theme_name(theme: ColourScheme) -> String {
    match theme {
        ColourScheme::Auto => t!("settings-theme-auto"),
        ColourScheme::Light => t!("settings-theme-light"),
        ColourScheme::Dark => t!("settings-theme-dark"),
    }
}

fn pace_name(pace: Pace) -> String {
    match pace {
        Pace::Slow => t!("settings-pace-slow"),
        Pace::Normal => t!("settings-pace-normal"),
        Pace::Fast => t!("settings-pace-fast"),
    }
}
