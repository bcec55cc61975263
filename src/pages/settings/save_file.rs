use leptos::prelude::*;

use crate::{
    components::ShareButton,
    platform::share::{ToShare, can_share_files},
    text::t,
};

/// The other ways out for a file. A messenger's browser ignores a download, and does not say so.
#[component]
pub fn IfNotDownloaded(
    name: &'static str,
    contents: Callback<(), String>,
    /// The same for the clipboard.
    as_text: Callback<(), String>,
) -> impl IntoView {
    let as_file = can_share_files().then(|| {
        let to_share = move || ToShare::File {
            name: format!("{name}.txt"),
            text: contents.run(()),
        };
        view! { <ShareButton label=t!("stats-send-file") to_share /> }
    });
    view! {
        <p class="detail">{t!("stats-not-downloaded")}</p>
        {as_file}
        <ShareButton label=t!("stats-copy-text") to_share=move || ToShare::Text(as_text.run(())) />
    }
}
