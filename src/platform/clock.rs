//! Time and chance: all that makes one match differ from another.

use engine::{Day, Ticket};
use js_sys::{Date, Promise};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

const DAY_MS: f64 = 86_400_000.0;
/// An id is the time in milliseconds followed by three random digits. JSON tools keep it exact.
const IDS_PER_MS: u64 = 1000;

/// The local calendar date.
pub fn today() -> Day {
    let now = Date::new_0();
    Day(((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u16)
}

/// Local noon of a day.
pub(super) fn date_of_day(day: Day) -> Date {
    Date::new_with_year_month_day_hr(1970, 0, 1 + i32::from(day.0), 12)
}

/// When a game began.
pub(super) fn date_of_game(id: u64) -> Date {
    Date::new(&((id / IDS_PER_MS) as f64).into())
}

pub fn new_id() -> u64 {
    Date::now() as u64 * IDS_PER_MS + new_seed() % IDS_PER_MS
}

pub fn new_seed() -> u64 {
    let mut bytes = [0; 8];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser gives no random numbers");
    u64::from_le_bytes(bytes)
}

pub fn new_ticket() -> Ticket {
    Ticket {
        id: new_id(),
        seed: new_seed(),
    }
}

/// Settles after a delay that starts now.
pub(super) fn timer(ms: u32) -> Promise {
    Promise::new(&mut |resolve, _| {
        _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms.cast_signed());
    })
}

/// The delay starts now, not when it is awaited.
pub fn sleep(ms: u32) -> impl Future<Output = ()> {
    let timer = JsFuture::from(timer(ms));
    async { _ = timer.await }
}
