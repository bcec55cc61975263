use super::shots;
use crate::text::strings::DailyText;

pub static TEXT: DailyText = DailyText {
    todays_fleet: "Today’s battle",
    finish_day: |day| format!("Finish the battle of {day}"),
    day_played: |count| {
        format!(
            "You sank this fleet in {}. The match itself is not in the history.",
            shots(count)
        )
    },
};
