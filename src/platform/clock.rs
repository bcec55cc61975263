use js_sys::{Date, Promise};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

const DAY_MS: f64 = 86_400_000.0;

/// The milliseconds since 1970.
pub fn now_ms() -> u64 {
    Date::now() as u64
}

/// The local calendar date, in days since 1970.
pub fn local_day() -> u16 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u16
}

/// Settles after a delay that starts now.
pub(super) fn delay(ms: u32) -> Promise {
    Promise::new(&mut |resolve, _| {
        _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms.cast_signed());
    })
}

/// The delay starts now, not when it is awaited.
pub fn sleep(ms: u32) -> impl Future<Output = ()> {
    let delay = JsFuture::from(delay(ms));
    async { _ = delay.await }
}
