use ai::{Habit, Mistake, Reason};

use super::{counted, shots};
use crate::text::strings::ReviewText;

pub static TEXT: ReviewText = ReviewText {
    review_parts: "Parts of the review",
    overview: "Overview",
    to_summary: "Back to the result",
    spoiler: "Spoiler: this review shows the daily fleet. Play it yourself first.",
    analysing: "Working out the odds…",
    skill: "Skill",
    skill_hint: "choice of cells, out of 100",
    luck: "Luck",
    luck_hint: "50 is average",
    costliest: "Where you could have done better",
    try_again: "Try again",
    odds_assume_random: "The odds assume a fleet placed at random. People hide theirs differently.",
    race: "Hits as the match went",
    race_hint: "Tap the chart to open that shot.",
    honesty: "Honesty check",
    honesty_checking: "Replaying the computer’s shots…",
    honesty_confirmed: |count| {
        format!(
            "{count} of {count} match. Each of the computer’s shots has just been worked out again from its own marks alone, without your ships."
        )
    },
    honesty_differs: |number| {
        format!("Shot {number} doesn’t check out: our computer would not have played it.")
    },
    plan: |number| {
        format!(
            "Plan no. {number}. It was drawn before placement; the shots depend on it and on the marks alone."
        )
    },
    shot_differs: "This shot doesn’t check out: the computer would not have fired here.",
    other_version: "Another version of the computer played this match, so its shots can’t be rechecked.",
    layout_held: "How the fleet held out",
    fleet_survived: |count| format!("The fleet took {} and stayed afloat.", shots(count)),
    fleet_lasted: |count| format!("The fleet lasted {}.", shots(count)),
    level_average: |level, mean| {
        format!("The {level} sinks a random fleet in {mean} shots on average.")
    },
    tip_flawless: "Not one weak shot. The rest was up to luck. Keep it up!",
    advice,
    tip_evidence: |count, example| {
        if count == 1 {
            return format!("In this match it would have helped on shot {example}.");
        }
        format!(
            "It would have helped {} in this match, for example on shot {example}.",
            counted(count, "time")
        )
    },
    grades: ["best", "good", "inaccurate", "wasted"],
    shots_of: |name, count| format!("{name} · {}", shots(count)),
    shot_at: |number, cell| format!("Shot {number}: {cell}"),
    grade_and_chance: |grade, chance| format!("{grade} · {chance}"),
    shot_with_result: |number, all, shot| format!("Shot {number} of {all}: {shot}"),
    shot_of: |number, all| format!("Shot {number} of {all}"),
    all_shots: |count| format!("The whole match: {}", shots(count)),
    replay_hint: "Tap a number, or press play, to see the odds before each shot.",
    legend: "The stronger the colour, the better the odds. Rings mark the cells to choose from. The taller a bar over the slider, the weaker the shot.",
    computer_legend: "The computer saw its own marks alone. Colour shows the odds as it saw them, and rings the cells that it chose from.",
    salvo_legend: "Small sights are the rest of the salvo.",
    salvo_of: |number, first, last| {
        if first == last {
            return format!("Salvo {number}, of one shot.");
        }
        format!("Salvo {number}: shots {first}–{last}.")
    },
    salvo_retry_prompt: "Its other cells stay. Where would you aim this shot now?",
    retry_prompt: "The same position again. Where would you fire now?",
    instead_of: |new, old| format!("{new} instead of {old}"),
    estimate: |chance| format!("≈{chance} (estimate)"),
    chance_at: |cell, chance| format!("The chance at {cell}: {chance}."),
    chance_was: |chance| format!("The chance of a hit was {chance}."),
    mistake,
    better_was: |cell, chance| format!("{cell} was better: {chance}."),
    nothing_better: "An excellent choice.",
    serves_the_search: "Not the best odds, but this shot shortens the whole search.",
    its_chance: |chance| format!("It put the chance at {chance}."),
    drawn_from: |cells| format!("It doesn’t work out odds. Cells that suited it: {cells}."),
    reason,
    show_fleet: "Show the ships",
    play: "Play",
    pause: "Pause",
    shot_slider: "Shot number",
    previous_shot: "Previous shot",
    next_shot: "Next shot",
};

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Random => "It is searching at random.",
        Reason::BesideHit => "It tries a cell beside a hit.",
        Reason::AlongLine => "It follows a line of hits.",
        Reason::Checkerboard => "It is searching in a checkerboard pattern.",
        Reason::Likeliest => "It searches where a ship is likeliest.",
        Reason::Sweep => "It gives up some of the odds to shorten the whole search.",
        Reason::Finishing => "It is finishing a hit ship.",
        Reason::FinishingWide => {
            "It fires in line with the hit: the hit ship or another may be here."
        }
        Reason::Certain => "By its marks, a ship must be here.",
        Reason::Endgame => "Few layouts remain, and this shot ends the hunt soonest.",
        Reason::Spread => "It spreads the salvo, so as not to search for one ship twice.",
        Reason::Plan => "Several cells are nearly as good, and this match’s plan picks this one.",
        Reason::Spare => "No ship can be here: the salvo has shots to spare.",
        Reason::Suspects(Habit::Edges) => "It suspects that the ships hug the edges.",
        Reason::Suspects(Habit::Centre) => "It suspects that the ships keep to the centre.",
        Reason::Suspects(Habit::Diagonals) => "It suspects that the ships lie on the diagonals.",
        Reason::Suspects(Habit::Side) => {
            "It suspects that the whole fleet is in one part of the board."
        }
        Reason::Suspects(Habit::Clustered) => "It suspects that the ships are bunched together.",
        Reason::Suspects(Habit::Spread) => "It suspects that the ships keep their distance.",
        Reason::Suspects(Habit::Aligned) => "It suspects that the ships all lie the same way.",
    }
}

fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Wasted => "No ship could have been here.",
        Mistake::LeftWounded => "A hit ship was left afloat.",
        Mistake::WrongSide => "The ship has less room on this side.",
        Mistake::Crowded => "Too close to known water.",
        Mistake::Unlikely => "Few layouts have a ship here.",
    }
}

fn advice(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Wasted => {
            "Before you fire, check that a ship could fit there. It is the easiest way to save shots."
        }
        Mistake::LeftWounded => {
            "Once you hit a ship, finish it: the odds are highest beside a hit."
        }
        Mistake::WrongSide => "After a hit, try the side where the ship has the most room.",
        Mistake::Crowded => {
            "When searching, step a cell or two away from known water: each shot then rules out more."
        }
        Mistake::Unlikely => {
            "Search the widest open water first: a ship can lie there in the most ways."
        }
    }
}
