use crate::text::strings::CalendarText;

pub static TEXT: CalendarText = CalendarText {
    no_streak: "No streak yet",
    start_streak: "Play today’s battle to start one.",
    keep_streak: "Play today to keep it going.",
    streak_is_safe: "Today’s battle is done.",
    earlier_month: "Previous month",
    later_month: "Next month",
    today: "today",
    practise: "play for practice",
    hint: "Days that you played are filled in, with your shots under the date. Unfinished ones have a dashed outline. A day that you missed opens for practice, and won’t count towards the streak.",
};
