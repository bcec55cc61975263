//! Dates as the browser's own tables know them, which costs the wasm nothing.

use std::ops::Range;

use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;

const DAY_AND_MONTH: &str = r#"{"day":"numeric","month":"long"}"#;
const WITH_YEAR: &str = r#"{"day":"numeric","month":"long","year":"numeric"}"#;

/// The name of a calendar date, given in days since 1970.
pub fn day_name(day: u16, language: &str) -> String {
    format(&noon_of(day), language, DAY_AND_MONTH)
}

/// «декабрь 2026 г.»
pub fn month_name(day: u16, language: &str) -> String {
    format(
        &noon_of(day),
        language,
        r#"{"month":"long","year":"numeric"}"#,
    )
}

/// «пн»
pub fn weekday_name(day: u16, language: &str) -> String {
    format(&noon_of(day), language, r#"{"weekday":"short"}"#)
}

/// The dates of the month that holds this one.
pub fn month_of(day: u16) -> Range<u16> {
    let first = |day: u16| day - (noon_of(day).get_date() as u16 - 1);
    first(day)..first(first(day).saturating_add(31))
}

fn noon_of(day: u16) -> Date {
    Date::new_with_year_month_day_hr(1970, 0, 1 + i32::from(day), 12)
}

/// The name of the local date at so many milliseconds after 1970, with its year unless that is
/// this one. A dash if the calendar has none.
pub fn date_at(ms: u64, language: &str) -> String {
    let date = Date::new(&(ms as f64).into());
    if date.get_time().is_nan() {
        return "—".to_owned();
    }
    let is_this_year = date.get_full_year() == Date::new_0().get_full_year();
    format(
        &date,
        language,
        if is_this_year {
            DAY_AND_MONTH
        } else {
            WITH_YEAR
        },
    )
}

/// The local time at so many milliseconds after 1970, with its date unless that is today.
pub fn time_at(ms: u64, language: &str) -> String {
    let date = Date::new(&(ms as f64).into());
    let day = |date: &Date| format(date, language, WITH_YEAR);
    let options = r#"{"day":"numeric","month":"short","hour":"2-digit","minute":"2-digit"}"#;
    if day(&date) != day(&Date::new_0()) {
        return format(&date, language, options);
    }
    let options = JSON::parse(r#"{"timeStyle":"short"}"#).unwrap_throw();
    date.to_locale_string(language, &options).into()
}

fn format(date: &Date, language: &str, options: &str) -> String {
    let options = JSON::parse(options).unwrap_throw();
    date.to_locale_date_string(language, &options).into()
}
