//! A refereed match's clock: the time that is left, and a win on time.

use leptos::prelude::*;
use online::{Countdown, Room};

use crate::{
    components::{Button, Keyed, LinkButton, announce},
    platform::timer::after,
    routes,
    session::online::{LiveRoom, use_online},
    text::t,
};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// Less than this is short.
const SHORT_LIVE: u64 = 20 * SECOND;
const SHORT_UNHURRIED: u64 = 6 * HOUR;

/// What a countdown shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Face {
    figure: Figure,
    is_own: bool,
    is_reserve: bool,
    is_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Figure {
    Days(u64),
    Hours(u64),
    Minutes(u64),
    Seconds(u64),
    Up,
}

impl Face {
    fn of(countdown: Countdown, is_own: bool, now: u64) -> Self {
        let Countdown {
            reserve, is_live, ..
        } = countdown;
        let left = countdown.ends_at.saturating_sub(now);
        let is_reserve = reserve > 0 && left <= reserve;
        let figure = match left {
            0 => Figure::Up,
            _ if is_reserve => Figure::Seconds(left.div_ceil(SECOND)),
            _ if is_live => Figure::Seconds((left - reserve).div_ceil(SECOND)),
            1..HOUR => Figure::Minutes(left / MINUTE),
            // Rounded down, so that it never promises an hour that is not there.
            _ if left < 3 * DAY - HOUR => Figure::Hours(left / HOUR),
            _ => Figure::Days(3),
        };
        let is_short = left <= if is_live { SHORT_LIVE } else { SHORT_UNHURRIED };
        Self {
            figure,
            is_own,
            is_reserve,
            is_short,
        }
    }

    fn whose(self) -> String {
        match (self.is_own, self.is_reserve) {
            (true, false) => t!("clock-yours"),
            (true, true) => t!("clock-your-reserve"),
            (false, false) => t!("clock-theirs"),
            (false, true) => t!("clock-their-reserve"),
        }
    }

    fn time(self) -> String {
        match self.figure {
            Figure::Days(count) => t!("clock-days", count = count as usize),
            Figure::Hours(count) => t!("clock-hours", count = count as usize),
            Figure::Minutes(count) => t!("clock-minutes", count = count as usize),
            Figure::Seconds(count) => minutes_and_seconds(count),
            Figure::Up => t!("clock-up"),
        }
    }
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The time, which changes at each step that is left until an end.
fn use_now(end_and_step: impl Fn() -> Option<(u64, u64)> + 'static) -> impl Fn() -> u64 + Copy {
    let (online, tick) = (use_online(), Trigger::new());
    Effect::new(move || {
        tick.track();
        if let Some((end, step)) = end_and_step().filter(|it| it.0 > online.now()) {
            after(
                (end.saturating_sub(online.now()) % step + 1) as u32,
                move || tick.notify(),
            );
        }
    });
    move || {
        tick.track();
        online.now()
    }
}

pub fn use_seconds_until(
    end: impl Fn() -> Option<u64> + Copy + Send + Sync + 'static,
) -> Memo<Option<u64>> {
    let now = use_now(move || Some((end()?, SECOND)));
    Memo::new(move |_| Some(end()?.saturating_sub(now()).div_ceil(SECOND)))
}

fn use_face(room: LiveRoom) -> Memo<Option<Face>> {
    let now = use_now(move || {
        let countdown = room.countdown()?;
        Some((
            countdown.ends_at,
            if countdown.is_live { SECOND } else { MINUTE },
        ))
    });
    Memo::new(move |_| {
        let countdown = room.countdown()?;
        Some(Face::of(
            countdown,
            countdown.side == room.with(Room::here)?,
            now(),
        ))
    })
}

#[component]
pub fn TimeLeft(room: LiveRoom) -> impl IntoView {
    let face = use_face(room);
    let is_pressing =
        Memo::new(move |_| face.get().is_some_and(|face| face.is_own && face.is_short));
    Effect::new(move || {
        if is_pressing.get()
            && face
                .get_untracked()
                .is_some_and(|face| face.figure != Figure::Up)
        {
            announce(&t!("clock-running-out"));
        }
    });
    let part = move |read: fn(Face) -> String| move || face.get().map(read).unwrap_or_default();
    view! {
        <Show when=move || face.get().is_some()>
            <p class="time-left" class:short=is_pressing role="timer">
                <span prop:textContent=part(Face::whose)></span>
                " "
                <b prop:textContent=part(Face::time)></b>
            </p>
        </Show>
    }
}

/// The side whose three days are up. Under the live clock nobody is asked.
pub fn use_overdue(room: LiveRoom) -> Memo<Option<Overdue>> {
    let face = use_face(room);
    Memo::new(move |_| {
        let face = face.get().filter(|face| face.figure == Figure::Up)?;
        room.countdown().filter(|countdown| !countdown.is_live)?;
        Some(if face.is_own {
            Overdue::Own
        } else {
            Overdue::Friend
        })
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overdue {
    Own,
    Friend,
}

#[component]
pub fn ClaimButton(room: LiveRoom, #[prop(optional)] class: &'static str) -> impl IntoView {
    let label = match untrack(|| room.with(|room| room.game().shots_fired())) {
        Some(0) => t!("clock-call-off"),
        _ => t!("clock-claim"),
    };
    view! { <Button label class on_press=move || _ = room.change(Room::claim) /> }
}

/// It lies over the strip until it is answered. «Ещё действия» says the same.
#[component]
pub fn OverdueNotice(room: LiveRoom, overdue: Memo<Option<Overdue>>) -> impl IntoView {
    let notice = move |overdue: Option<Overdue>| {
        let (is_shown, overdue) = (RwSignal::new(true), overdue?);
        let hide = move |label| view! { <Button label class="quiet" on_press=move || is_shown.set(false) /> };
        let content = move || match overdue {
            Overdue::Own => view! {
                <p>{t!("clock-you-are-late")}</p>
                {hide(t!("clock-understood"))}
            }
            .into_any(),
            Overdue::Friend => view! {
                <p>{t!("clock-they-are-late")}</p>
                <ClaimButton room class="quiet" />
                {hide(t!("clock-wait-on"))}
            }
            .into_any(),
        };
        Some(view! {
            <Show when=move || is_shown.get()>
                <div class="notice online-offer guarded" role="alert">
                    {content()}
                </div>
            </Show>
        })
    };
    view! { <Keyed by=move || overdue.get() is_surprise=true children=notice /> }
}

/// For a player who is on another page while the live clock runs for them.
#[component]
pub fn LiveTurn(room: LiveRoom) -> impl IntoView {
    let to = routes::room(&room.with(Room::id)?);
    Some(view! {
        <div class="notice online-offer">
            <p role="alert">{t!("clock-live-turn")}</p>
            <TimeLeft room />
            <LinkButton label=t!("clock-to-match") class="quiet" to />
        </div>
    })
}

#[cfg(test)]
mod tests {
    use engine::Side;

    use super::*;

    fn face(left: u64, reserve: u64, is_live: bool) -> (Figure, bool, bool) {
        let countdown = Countdown {
            side: Side::P1,
            ends_at: left,
            reserve,
            is_live,
        };
        let face = Face::of(countdown, true, 0);
        (face.figure, face.is_reserve, face.is_short)
    }

    #[test]
    fn the_live_clock_counts_the_shots_time_and_then_the_reserve() {
        assert_eq!(
            face(89_500, MINUTE, true),
            (Figure::Seconds(30), false, false)
        );
        assert_eq!(
            face(MINUTE, MINUTE, true),
            (Figure::Seconds(60), true, false)
        );
        assert_eq!(face(9000, MINUTE, true), (Figure::Seconds(9), true, true));
        assert_eq!(face(9000, 0, true), (Figure::Seconds(9), false, true));
    }

    #[test]
    fn three_days_are_counted_calmly() {
        let figures =
            [3 * DAY - MINUTE, 2 * DAY + MINUTE, HOUR - 1, 0].map(|left| face(left, 0, false));
        let expected = [
            (Figure::Days(3), false),
            (Figure::Hours(48), false),
            (Figure::Minutes(59), true),
            (Figure::Up, true),
        ];
        assert_eq!(
            figures.map(|(figure, _, is_short)| (figure, is_short)),
            expected
        );
    }
}
