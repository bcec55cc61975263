/// The strings of the calendar.
pub struct CalendarText {
    pub no_streak: &'static str,
    pub start_streak: &'static str,
    pub keep_streak: &'static str,
    pub streak_is_safe: &'static str,
    pub earlier_month: &'static str,
    pub later_month: &'static str,
    pub today: &'static str,
    pub practise: &'static str,
    pub hint: &'static str,
}
