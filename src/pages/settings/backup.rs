use engine::save::{self, ReadError, SIZE_LIMIT};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{import_outcome::outcome, paste::Paste, save_file::IfNotDownloaded};
use crate::{
    components::{Button, Card},
    platform::{
        files::{self, FileError},
        task::spawn,
    },
    store::{ImportError, use_store},
    text::t,
};

const HISTORY: &str = "sea-battle-history";
const SET_ASIDE: &str = "sea-battle-set-aside";

/// The history as a file, out and in.
#[component]
pub fn Backup(report: RwSignal<String>) -> impl IntoView {
    let store = use_store();
    let on_pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // The same file may be picked again.
        input.set_value("");
        spawn(async move {
            let contents = files::read(file, SIZE_LIMIT).await.map_err(|error| {
                ImportError::Unreadable(match error {
                    FileError::TooLarge => ReadError::TooLarge,
                    FileError::Unreadable => ReadError::NotJson { line: 1 },
                })
            });
            let imported = contents.and_then(|contents| store.import(&contents));
            report.set(outcome(imported, false));
        });
    };

    let history = Callback::new(move |()| save::write(&untrack(|| store.history())));
    let as_text = Callback::new(move |()| untrack(|| store.history()).to_plain_text());
    let (is_exported, is_pasting) = (RwSignal::new(false), RwSignal::new(false));
    let export = move || {
        files::download(&format!("{HISTORY}.json"), &history.run(()));
        is_exported.set(true);
    };
    view! {
        <Card title=t!("stats-backup")>
            <p class="detail">{t!("stats-backup-hint")}</p>
            <div class="pair">
                <Button label=t!("stats-export") on_press=export />
                <label class="button">
                    {t!("stats-import")} <input type="file" on:change=on_pick />
                </label>
            </div>
            <Button label=t!("stats-paste") on_press=move || is_pasting.set(true) />
            <Show when=move || is_pasting.get()>
                <Paste title=t!("stats-paste") is_open=is_pasting report />
            </Show>
            <Show when=move || is_exported.get()>
                <IfNotDownloaded name=HISTORY contents=history as_text />
            </Show>
            {(!store.archive.set_aside().is_empty()).then(SetAside)}
        </Card>
    }
}

#[component]
fn SetAside() -> impl IntoView {
    let (archive, is_saved) = (use_store().archive, RwSignal::new(false));
    let contents = Callback::new(move |()| archive.set_aside());
    let on_press = move || {
        files::download(&format!("{SET_ASIDE}.txt"), &contents.run(()));
        is_saved.set(true);
    };
    view! {
        <Button label=t!("stats-download-set-aside") on_press />
        <Show when=move || is_saved.get()>
            <IfNotDownloaded name=SET_ASIDE contents as_text=contents />
        </Show>
    }
}
