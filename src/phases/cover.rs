use engine::{ShipClass, Side};
use leptos::prelude::*;

use super::match_screen::MatchScreen;
use crate::{
    components::{Button, Silhouette},
    text::t,
};

/// Hides the game while the phone changes hands. Of the game it is given nothing but whom it
/// waits for.
#[component]
pub fn Cover(side: Side, name: String, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    view! {
        <MatchScreen title=t!("pass-the-phone") class="cover guarded" ink=Some(side)>
            <div class="cover-sheet">
                <div class="emblem">
                    <Silhouette class=ShipClass::Submarine />
                </div>
                <p>{t!("cover-note")}</p>
                <Button label=t!("i-am", name = &name) class="primary" on_press=on_lift />
            </div>
        </MatchScreen>
    }
}
