use engine::save::{self, ReadError, SIZE_LIMIT};
use leptos::{html::Textarea, prelude::*};
use web_sys::HtmlInputElement;

use super::{import_errors::explain, save_file::IfNotDownloaded};
use crate::{
    components::{Button, Card, Dialog},
    platform::{
        files::{self, FileError},
        storage,
        task::spawn,
    },
    store::{ImportError, Imported, use_store},
    text::{self, t},
};

const HISTORY: &str = "sea-battle-history";
const SET_ASIDE: &str = "sea-battle-set-aside";

/// The history as a file, out and in.
#[component]
pub fn Backup(report: RwSignal<String>) -> impl IntoView {
    let store = use_store();
    let import = move |contents: Result<String, ImportError>, is_pasted| {
        let added = contents.and_then(|contents| store.import(&contents));
        if added.is_ok() {
            storage::ask_to_persist();
        }
        report.set(match added {
            Ok(imported) => told(&imported),
            Err(error) => explain(error, is_pasted),
        });
    };
    let on_pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // The same file may be picked again.
        input.set_value("");
        spawn(async move {
            import(
                files::read(file, SIZE_LIMIT).await.map_err(|error| {
                    ImportError::Unreadable(match error {
                        FileError::TooLarge => ReadError::TooLarge,
                        FileError::Unreadable => ReadError::NotJson { line: 1 },
                    })
                }),
                false,
            );
        });
    };

    let history = Callback::new(move |()| save::write(&untrack(|| store.history())));
    let as_text = Callback::new(move |()| untrack(|| store.history()).to_plain_text());
    let is_exported = RwSignal::new(false);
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
            <Paste on_paste=move |contents| import(Ok(contents), true) />
            <Show when=move || is_exported.get()>
                <IfNotDownloaded name=HISTORY contents=history as_text />
            </Show>
            {(!store.archive.set_aside().is_empty()).then(SetAside)}
        </Card>
    }
}

fn told(imported: &Imported) -> String {
    let if_any = |count: usize, told: fn(usize) -> String| (count > 0).then(|| told(count));
    let parts = [
        Some(t!("stats-imported", count = imported.games)),
        if_any(imported.answers, |count| {
            t!("stats-imported-answers", count = count)
        }),
        if_any(imported.left_out, |count| {
            t!("stats-imported-left-out", count = count)
        }),
        if_any(imported.displaced, |count| {
            t!("stats-imported-displaced", count = count)
        }),
    ];
    text::sentences(parts.into_iter().flatten())
}

/// Takes a history that left its browser as text.
#[component]
fn Paste(#[prop(into)] on_paste: Callback<(String,)>) -> impl IntoView {
    let (is_open, field) = (RwSignal::new(false), NodeRef::<Textarea>::new());
    let submit = move || {
        let contents = field.get_untracked().map(|field| field.value());
        is_open.set(false);
        on_paste.run((contents.unwrap_or_default(),));
    };

    view! {
        <Button label=t!("stats-paste") on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog
                title=t!("stats-paste")
                close_label=t!("cancel")
                on_close=move || is_open.set(false)
            >
                <textarea node_ref=field aria-label=t!("stats-pasted-text")></textarea>
                <Button label=t!("stats-add-pasted") class="primary" on_press=submit />
            </Dialog>
        </Show>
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
