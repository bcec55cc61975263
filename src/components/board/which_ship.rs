use engine::{Chart, Ship};
use leptos::prelude::*;

use super::{picture::Picture, sketch::Sketch};
use crate::{
    components::{
        controls::Button,
        screen::{Dialog, DialogRef},
    },
    text::{self, t},
};

/// Where ships may touch, a sinking does not tell which of the hits were that ship's.
#[component]
pub fn WhichShip(
    /// The marks so far.
    chart: Chart,
    ships: Vec<Ship>,
    /// Called as it closes, with the ship that was picked.
    #[prop(into)]
    on_close: Callback<(Option<Ship>,)>,
) -> impl IntoView {
    let picked = StoredValue::new(None);
    let option = move |ship: Ship| {
        let (dialog, chart): (DialogRef, _) = (expect_context(), chart.with_wreck(ship));
        let on_press = move || {
            picked.set_value(Some(ship));
            dialog.close();
        };
        view! {
            <li>
                <Sketch
                    label=text::ship(ship)
                    picture=Picture::of_chart(chart)
                    attr:aria-hidden="true"
                />
                <Button label=text::ship(ship) class="quiet take" on_press />
            </li>
        }
    };
    let on_close = move || on_close.run((picked.get_value(),));
    view! {
        <Dialog title=t!("which-ship") close_label=t!("cancel") on_close>
            <div class="saved-layouts">
                <ul>{ships.into_iter().map(option).collect_view()}</ul>
            </div>
        </Dialog>
    }
}
