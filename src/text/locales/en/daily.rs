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
    daily_goal: |day| format!("{day} · the fewer shots, the better"),
    practice_goal: |day| format!("The fleet of {day} · it won’t count"),
    challenge_goal: |name, more| format!("{name}: “Sink my fleet!” {more}"),
    rival_took: |count| format!("Yours was sunk in {}.", shots(count)),
};
