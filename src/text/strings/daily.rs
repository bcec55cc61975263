/// The ways from one day's fleet to another.
pub struct DailyText {
    pub todays_fleet: &'static str,
    pub finish_day: fn(&str) -> String,
    pub day_played: fn(usize) -> String,
}
