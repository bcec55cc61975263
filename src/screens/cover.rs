use engine::Action;
use leptos::prelude::*;

use crate::{
    components::{Button, Screen, ShipClass},
    state::{Table, TapGuard},
    text::text,
};

const QUIET_MS: u32 = 700;

/// Hides the game while the phone changes hands. It is given nothing but a name.
#[component]
pub fn Cover(table: Table, name: String) -> impl IntoView {
    let text = text();
    let guard = TapGuard::new(QUIET_MS);
    guard.shut();
    view! {
        <Screen title=text.pass_the_phone.to_owned() class="cover" in_match=true>
            <div class="cover-sheet" on:pointerdown=move |_| guard.note_tap()>
                <div class="emblem">{ShipClass::Submarine.view()}</div>
                <p>{text.cover_note}</p>
                <Button
                    label=(text.i_am)(&name)
                    class="primary"
                    disabled=Signal::derive(move || guard.is_shut())
                    on_press=move || _ = table.act(Action::Uncover)
                />
            </div>
        </Screen>
    }
}
