use js_sys::{Date, Promise};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;

/// The milliseconds since 1970.
pub fn now_ms() -> u64 {
    Date::now() as u64
}

/// The milliseconds since the page opened. Setting the device's clock does not change them.
pub fn uptime_ms() -> u64 {
    window().performance().map_or(0, |it| it.now() as u64)
}

fn local_ms() -> u64 {
    let now = Date::new_0();
    (now.get_time() - now.get_timezone_offset() * 60_000.0) as u64
}

/// The local calendar date, in days since 1970.
pub fn local_day() -> u16 {
    (local_ms() / DAY_MS) as u16
}

/// The earliest date that it still is anywhere: the last zone is 12 hours behind Greenwich.
pub fn earliest_day() -> u16 {
    (now_ms().saturating_sub(12 * HOUR_MS) / DAY_MS) as u16
}

pub fn ms_until_midnight() -> u32 {
    (DAY_MS - local_ms() % DAY_MS) as u32
}

/// Settles after a delay that starts now.
pub(super) fn delay(ms: u32) -> Promise {
    Promise::new(&mut |resolve, _| {
        _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms.cast_signed());
    })
}

/// Settles once what has changed so far is on the screen.
pub async fn painted() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    _ = JsFuture::from(frame).await;
    sleep(0).await;
}

/// The delay starts now, not when it is awaited.
pub fn sleep(ms: u32) -> impl Future<Output = ()> {
    let delay = JsFuture::from(delay(ms));
    async { _ = delay.await }
}
