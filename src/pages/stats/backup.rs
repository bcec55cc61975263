use engine::save::{ReadError, SIZE_LIMIT};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    components::{Button, Card},
    platform::{
        files::{self, FileError},
        task::spawn,
    },
    store::{ImportError, use_store},
    text::text,
};

/// The history as a file, out and in.
#[component]
pub fn Backup() -> impl IntoView {
    let (text, archive) = (text(), use_store().archive);
    let message = RwSignal::new(String::new());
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
            message.set(
                match contents.and_then(|contents| archive.import(&contents)) {
                    Ok(added) => (text.statistics().imported)(added),
                    Err(error) => format!("{} {}", cause(error), text.statistics().nothing_changed),
                },
            );
        });
    };
    let set_aside = (!archive.set_aside().is_empty()).then(|| {
        view! {
            <Button
                label=text.statistics().download_set_aside
                on_press=move || files::download("sea-battle-set-aside.txt", &archive.set_aside())
            />
        }
    });
    view! {
        <Card title=text.statistics().backup>
            <p class="detail">{text.statistics().backup_hint}</p>
            <div class="pair">
                <Button
                    label=text.statistics().export
                    on_press=move || files::download("sea-battle-history.json", &archive.export())
                />
                <label class="button">
                    {text.statistics().import} <input type="file" on:change=on_pick />
                </label>
            </div>
            <p role="status">{move || message.get()}</p>
            {set_aside}
        </Card>
    }
}

fn cause(error: ImportError) -> String {
    let text = text();
    match error {
        ImportError::NoRoom => text.statistics().import_no_room.to_owned(),
        ImportError::Unreadable(ReadError::TooLarge) => {
            text.statistics().import_too_large.to_owned()
        }
        ImportError::Unreadable(ReadError::NotJson { line }) => {
            (text.statistics().import_not_json)(line)
        }
        ImportError::Unreadable(ReadError::Foreign) => text.statistics().import_foreign.to_owned(),
        ImportError::Unreadable(ReadError::Newer) => text.statistics().import_newer.to_owned(),
        ImportError::Unreadable(ReadError::Damaged(detail)) => {
            (text.statistics().import_damaged)(&detail)
        }
    }
}
