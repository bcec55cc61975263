//! The one place that decides when the phone may have changed hands, outside the game's own order
//! of turns and rematches.

use leptos::prelude::*;

use crate::{
    platform::{events::listen, visibility},
    store::Slot,
};

pub(super) fn cover_on_every_return(slot: Slot) {
    // Whoever has just started the match is still holding the phone.
    if !slot.take_just_started() {
        slot.cover();
    }
    // On leaving too, so that the app switcher's picture holds no fleet.
    visibility::on_change(move || slot.cover());
    listen(&window(), "pagehide", move |_| slot.cover());
}
