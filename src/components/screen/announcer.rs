use leptos::{html::Div, prelude::*};

/// Room for the longest salvo, and for what is said after it.
const LINES_KEPT: u32 = 12;

#[derive(Clone, Copy)]
struct Announcements(NodeRef<Div>);

/// Lets everything inside it speak to a screen reader.
#[component]
pub fn Announcer(children: Children) -> impl IntoView {
    let log = NodeRef::new();
    provide_context(Announcements(log));
    view! {
        {children()}
        <div node_ref=log class="visually-hidden" role="log" aria-live="polite"></div>
    }
}

/// Has a screen reader say this after what it is saying already.
pub fn announce(message: &str) {
    let (Some(log), Ok(line)) = (log(), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(message));
    _ = log.append_child(&line);
    if let Some(oldest) = log
        .first_element_child()
        .filter(|_| log.child_element_count() > LINES_KEPT)
    {
        oldest.remove();
    }
}

pub(super) fn clear_announcements() {
    if let Some(log) = log() {
        log.set_text_content(None);
    }
}

fn log() -> Option<web_sys::HtmlDivElement> {
    use_context::<Announcements>()?.0.get_untracked()
}
