use engine::link::Link;
use leptos::prelude::*;
use leptos_router::components::Redirect;

use crate::{platform::navigation::in_place, routes};

/// Goes to the page that opens `link`, in place of the current one.
#[component]
pub fn OpenLink(link: Link) -> impl IntoView {
    view! { <Redirect path=routes::opening(&link) options=in_place() /> }
}
