use leptos::prelude::*;

use crate::{
    components::{Choice, Screen, Switch},
    platform::sound,
    state::{Language, Letters, Pace, Settings, Theme, state},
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

#[component]
pub fn LanguageChoice() -> impl IntoView {
    Form::of_settings().choice(
        text().language,
        &["Русский", "English"],
        &[],
        |all| all.language() as usize,
        |all, index| all.language = Some(Language::ALL[index]),
    )
}

/// Makes controls that show these settings, and that change the stored ones.
#[derive(Clone, Copy)]
pub struct Form(pub Signal<Settings>);

impl Form {
    fn of_settings() -> Self {
        let settings = state().settings;
        Self(Signal::derive(move || settings.get()))
    }

    pub fn choice(
        self,
        label: &'static str,
        options: &[&str],
        hints: &[&'static str],
        get: fn(&Settings) -> usize,
        set: fn(&mut Settings, usize),
    ) -> AnyView {
        let settings = state().settings;
        view! {
            <Choice label options hints=hints.to_vec() selected=Signal::derive(move || get(&self.0.read())) on_change=move |index| settings.edit(|all| set(all, index)) />
        }
        .into_any()
    }

    pub fn switch(
        self,
        label: &'static str,
        hint: Option<&'static str>,
        get: fn(&Settings) -> bool,
        set: fn(&mut Settings, bool),
    ) -> AnyView {
        let settings = state().settings;
        view! {
            <Switch label hint is_on=Signal::derive(move || get(&self.0.read())) on_change=move |is_on| settings.edit(|all| set(all, is_on)) />
        }
        .into_any()
    }
}
