/// The strings of a fleet that never fires back, and the ways from one day's to another.
pub struct DailyText {
    pub todays_fleet: &'static str,
    pub finish_day: fn(&str) -> String,
    pub day_played: fn(usize) -> String,
    pub daily_goal: fn(&str) -> String,
    pub practice_goal: fn(&str) -> String,
    /// The friend's name, and the rules or the result to beat.
    pub challenge_goal: fn(&str, &str) -> String,
    pub rival_took: fn(usize) -> String,
}
