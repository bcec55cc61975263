use leptos::prelude::*;

use crate::{
    components::{Choice, LanguageChoice, Screen, Switch},
    platform::sound,
    store::{Pace, Theme, use_store},
    text::{Letters, t},
};

#[component]
pub fn Settings() -> impl IntoView {
    let settings = use_store().settings;
    view! {
        <Screen title=t!("settings") class="scrolling">
            <div class="card">
                <LanguageChoice  />
                <Choice
                    label=t!("settings-theme")
                    options=Theme::ALL.iter().copied().map(theme_name).collect()
                    selected=settings.getter(|all| all.theme as usize)
                    on_change=settings.setter(|all, index: usize| all.theme = Theme::ALL[index])
                />
                <Choice
                    label=t!("settings-letters-choice")
                    options=Letters::ALL.iter().map(|letters| letters.sample().to_owned()).collect()
                    selected=settings.getter(|all| all.letters as usize)
                    on_change=settings.setter(|all, index: usize| all.letters = Letters::ALL[index])
                />
                <Choice
                    label=t!("settings-pace")
                    options=Pace::ALL.iter().copied().map(pace_name).collect()
                    selected=settings.getter(|all| all.pace as usize)
                    on_change=settings.setter(|all, index: usize| all.pace = Pace::ALL[index])
                />
                <Switch
                    label=t!("sound")
                    is_on=settings.getter(|all| all.sound)
                    on_change=settings.setter(|all, is_on| all.sound = is_on)
                />
                {sound::can_vibrate()
                    .then(|| {
                        view! {
                            <Switch
                                label=t!("settings-vibration")
                                is_on=settings.getter(|all| all.vibration)
                                on_change=settings.setter(|all, is_on| all.vibration = is_on)
                            />
                        }
                    })}
            </div>
        </Screen>
    }
}

fn theme_name(theme: Theme) -> String {
    match theme {
        Theme::Auto => t!("settings-theme-auto"),
        Theme::Light => t!("settings-theme-light"),
        Theme::Dark => t!("settings-theme-dark"),
    }
}

fn pace_name(pace: Pace) -> String {
    match pace {
        Pace::Slow => t!("settings-pace-slow"),
        Pace::Normal => t!("settings-pace-normal"),
        Pace::Fast => t!("settings-pace-fast"),
    }
}
