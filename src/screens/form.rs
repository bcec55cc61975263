//! Controls that are bound to the settings.

use leptos::prelude::*;

use crate::{
    components::{Choice, Switch},
    state::{Language, Settings, state},
    text::text,
};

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
    pub fn of_settings() -> Self {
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
