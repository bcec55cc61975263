use engine::ShipClass;
use leptos::prelude::*;

use super::match_screen::MatchScreen;
use crate::{
    components::{Button, Silhouette},
    text::text,
};

/// Hides the game while the phone changes hands. Of the game it is given nothing but a name.
#[component]
pub fn Cover(name: String, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    let text = text();
    view! {
        <MatchScreen title=text.pass_the_phone.to_owned() class="cover">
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
