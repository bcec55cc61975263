//! An installed app has no address bar, and on iOS a tapped link never opens in it.

use engine::link::LinkError;
use leptos::{html::Textarea, prelude::*};

use crate::{
    components::{Button, Dialog},
    platform::navigation::use_navigation,
    routes,
    text::{self, t},
};

#[component]
pub fn OpenLink(is_open: RwSignal<bool>) -> impl IntoView {
    let (navigation, field) = (use_navigation(), NodeRef::<Textarea>::new());
    let fault = RwSignal::new(String::new());
    let on_press = move || {
        let message = field.get_untracked().map(|field| field.value());
        match routes::pasted(&message.unwrap_or_default()) {
            Ok(path) => navigation.go(path),
            Err(LinkError::Missing) => fault.set(t!("link-not-in-text")),
            Err(LinkError::TooLong) => fault.set(t!("link-text-too-long")),
            Err(error) => fault.set(text::link_error(error)),
        }
    };
    view! {
        <Dialog title=t!("link-open") close_label=t!("cancel") on_close=move || is_open.set(false)>
            <p>{t!("link-open-hint")}</p>
            <textarea
                node_ref=field
                aria-label=t!("link-open-field")
                autocapitalize="off"
                spellcheck="false"
                autofocus=true
                on:input=move |_| fault.set(String::new())
            ></textarea>
            <p class="fault" role="alert" prop:textContent=move || fault.get()></p>
            <Button label=t!("link-open-confirm") class="primary" on_press />
        </Dialog>
    }
}
