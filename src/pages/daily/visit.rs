//! Which day's fleet the page shows.

use engine::{Day, Game};
use serde::{Deserialize, Serialize};

/// Midnight does not interrupt one who has been at the fleet within this time.
const PAUSE_MS: u64 = 3_600_000;

/// The attempt that this tab last showed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct LastSeen {
    pub day: Day,
    pub at_ms: u64,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub today: Day,
    pub now_ms: u64,
    /// The day that the address names.
    pub asked: Option<Day>,
    pub on_screen: Option<Day>,
    /// Whether Back, Forward or a reload led here.
    pub is_return: bool,
    pub last_seen: Option<LastSeen>,
}

impl Visit {
    /// Today, unless the player has asked for an attempt of another day, or is in the middle of one.
    pub fn day(self, attempt: impl Fn(Day) -> Option<Game>) -> Day {
        let is_going_on = self.on_screen.is_some() || self.is_return;
        let is_recent = |seen: &LastSeen| seen.at_ms.abs_diff(self.now_ms) < PAUSE_MS;
        let recent = self.last_seen.filter(|seen| is_going_on && is_recent(seen));
        // One that has just been finished stays until its last shot has been seen.
        let is_begun = |&day: &Day| {
            attempt(day).is_some_and(|game| {
                game.shots_fired() > 0 && (!game.is_finished() || self.on_screen == Some(day))
            })
        };
        let wanted = self.asked.or(recent.map(|seen| seen.day));
        wanted.filter(is_begun).unwrap_or(self.today)
    }
}

#[cfg(test)]
mod tests {
    use engine::{Action, Side};

    use super::*;

    const YESTERDAY: Day = Day(1);
    const TODAY: Day = Day(2);
    const DECKS: usize = 17;

    /// By a link, a minute after the last shot at yesterday's fleet.
    const VISIT: Visit = Visit {
        today: TODAY,
        now_ms: 60_000,
        asked: None,
        on_screen: None,
        is_return: false,
        last_seen: Some(LastSeen {
            day: YESTERDAY,
            at_ms: 0,
        }),
    };

    /// With so many hits in yesterday's attempt.
    fn shown(hits: usize, change: impl FnOnce(&mut Visit)) -> Day {
        let (mut game, mut visit) = (Game::daily(1, YESTERDAY), VISIT);
        for cell in YESTERDAY.layout().cells().iter().take(hits) {
            let (side, cells) = (Side::P1, cell.into());
            game.apply(Action::Salvo { side, cells }).unwrap();
        }
        change(&mut visit);
        visit.day(|day| (day == YESTERDAY).then(|| game.clone()))
    }

    #[test]
    fn midnight_back_and_a_reload_stay_with_an_attempt_for_an_hour() {
        let ways: [fn(&mut Visit); 2] = [
            |visit| visit.on_screen = Some(YESTERDAY),
            |visit| visit.is_return = true,
        ];
        for way in ways {
            let after = |now_ms| {
                shown(1, |visit| {
                    way(visit);
                    visit.now_ms = now_ms;
                })
            };
            assert_eq!([after(PAUSE_MS - 1), after(PAUSE_MS)], [YESTERDAY, TODAY]);
        }
    }

    #[test]
    fn a_link_leads_to_today_unless_it_names_an_unfinished_attempt() {
        assert_eq!(shown(1, |_| ()), TODAY);
        assert_eq!(shown(1, |visit| visit.asked = Some(YESTERDAY)), YESTERDAY);
        assert_eq!(shown(1, |visit| visit.asked = Some(Day(3))), TODAY);
        assert_eq!(shown(DECKS, |visit| visit.asked = Some(YESTERDAY)), TODAY);
    }

    #[test]
    fn a_fleet_that_was_only_looked_at_gives_way_at_midnight() {
        assert_eq!(shown(0, |visit| visit.on_screen = Some(YESTERDAY)), TODAY);
    }

    #[test]
    fn a_finished_attempt_stays_only_for_its_last_shot() {
        assert_eq!(
            shown(DECKS, |visit| visit.on_screen = Some(YESTERDAY)),
            YESTERDAY
        );
        assert_eq!(shown(DECKS, |visit| visit.is_return = true), TODAY);
    }
}
