//! The chance to win throughout a finished match.

use ai::{Race, TurningPoint};
use engine::{Record, Side};
use worker::Forecast;

use crate::session::requests::ask;

#[derive(Clone, PartialEq)]
pub struct WinChances {
    /// `P1`'s, before each shot or salvo of either side and after the last. Empty if one of them
    /// could not be worked out.
    pub percents: Vec<u8>,
    pub turning_point: Option<TurningPoint>,
}

/// `meanwhile` may put more urgent questions to the worker before each of these.
pub(super) async fn forecast(record: &Record, meanwhile: impl AsyncFn()) -> WinChances {
    let mut percents = Vec::new();
    for race in Race::throughout(record.log(), record.seats()) {
        meanwhile().await;
        match ask(Forecast(race)).await {
            Some(percent) => percents.push(percent),
            None => {
                return WinChances {
                    percents: Vec::new(),
                    turning_point: None,
                };
            }
        }
    }
    let turning_point = ai::turning_point(&percents, record.winner());
    percents.push(if record.winner() == Side::P1 { 100 } else { 0 });
    WinChances {
        percents,
        turning_point,
    }
}
