use engine::{ShipClass, Side};
use leptos::prelude::*;

use super::match_screen::MatchScreen;
use crate::{
    components::{Button, Silhouette},
    text::text,
};

/// Hides the game while the phone changes hands. Of the game it is given nothing but whom it
/// waits for.
#[component]
pub fn Cover(side: Side, name: String, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    let text = text();
    view! {
        <MatchScreen title=text.pass_the_phone.to_owned() class="cover" ink=Some(side)>
            <div class="cover-sheet">
                <div class="emblem">
                    <Silhouette class=ShipClass::Submarine />
                </div>
                <p>{text.cover_note}</p>
                <Button label=(text.i_am)(&name) class="primary" on_press=on_lift />
            </div>
        </MatchScreen>
    }
}
