use leptos::prelude::*;

use crate::platform::navigation::use_navigation;

/// Goes to another page in place of this one. The router's own `Redirect` would, after a link, take
/// the place of the page that the link was on.
#[component]
pub fn Redirect(to: String) -> impl IntoView {
    use_navigation().redirect(to);
}
