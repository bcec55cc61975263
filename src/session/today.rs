//! Today's date, as a signal: it follows midnight, waking and a change of zone.

use engine::Day;
use leptos::{ev, prelude::*};

use crate::platform::{
    clock::{local_day, ms_until_midnight, sleep},
    events::listen,
    task::spawn,
    visibility,
};

/// No event tells of a change of zone or of the clock.
const CHECK_MS: u32 = 30_000;

#[derive(Clone, Copy)]
struct DateChanged(Trigger);

pub fn follow_the_date() {
    let (changed, known) = (Trigger::new(), StoredValue::new(local_day()));
    provide_context(DateChanged(changed));
    let check = move || {
        if known.get_value() != local_day() {
            known.set_value(local_day());
            changed.notify();
        }
    };
    // Timers stand still while a phone sleeps.
    visibility::on_change(check);
    listen(&window(), ev::focus, move |_| check());
    spawn(async move {
        loop {
            sleep(ms_until_midnight().min(CHECK_MS)).await;
            check();
        }
    });
}

/// Tracked.
pub fn today() -> Day {
    expect_context::<DateChanged>().0.track();
    Day(local_day())
}
