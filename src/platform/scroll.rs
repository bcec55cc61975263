use leptos::{ev, html::Div, prelude::*};

use super::{events::listen, history, tab, timer::after};

/// For a part of a page that scrolls: Back, Forward and a reload find it where it was left. The
/// browser does that only for the document.
pub fn kept_scroll(part: &str) -> NodeRef<Div> {
    let (node, is_return, part) = (NodeRef::<Div>::new(), history::is_return(), part.to_owned());
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        let key = format!("scroll/{part}");
        let top = tab::recall(&key).filter(|_| is_return).unwrap_or(0);
        tab::remember(&key, &top);
        if top != 0 {
            let element = element.clone();
            // By then the contents that effects draw are there too.
            after(0, move || element.set_scroll_top(top));
        }
        listen(&element.clone(), ev::scroll, move |_| {
            tab::remember(&key, &element.scroll_top());
        });
    });
    node
}
