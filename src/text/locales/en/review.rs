use ai::{Habit, Mistake, Reason, SearchUse};

use super::{counted, shots, times};
use crate::text::strings::ReviewText;

pub static TEXT: ReviewText = ReviewText {
    review_parts: "Parts of the review",
    overview: "Overview",
    to_summary: "Back to the result",
    spoiler: "Spoiler: this review shows the daily fleet. Play it yourself first.",
    analysing: "Working out the odds…",
    skill: "Skill",
    skill_hint: "choice of cells, out of 100",
    skill_words: ["almost blind", "weak", "fair", "good", "excellent"],
    luck: "Luck",
    luck_words: ["very unlucky", "unlucky", "ordinary", "lucky", "very lucky"],
    hits_and_expected: |hits, expected| {
        format!(
            "{}, against {expected} expected from the odds.",
            counted(hits, "hit")
        )
    },
    resigned: |name| format!("The match was not played out: {name} resigned."),
    had_hints: "This match was played with hints.",
    luck_hint: "50 is average",
    costliest: "Shots that could have been better",
    try_again: "Try again",
    odds_assume_random: "The odds assume a fleet placed at random. People hide theirs differently.",
    win_chance: "The chance to win",
    win_chance_of: |name| format!("{name}, %"),
    win_chance_basis: "An estimate from both sides’ marks and whose turn it was. It takes the fleets to lie at random, and a person to shoot like the Midshipman.",
    match_ends: ["start", "end"],
    turning_point: |name, shot| format!("The turning point was {shot} ({name})."),
    biggest_gain: |name, shot| format!("The biggest step to victory was {shot} ({name})."),
    chance_went: |name, before, after| format!("The chance to win ({name}): {before}% → {after}%."),
    salvo_number: |number| format!("salvo {number}"),
    shot_number: |number, shot| format!("shot {number}: {shot}"),
    show_shot: "Show",
    race: "Hits as the match went",
    race_hint: "Tap the chart to open that shot.",
    honesty: "Honesty check",
    honesty_checking: "Replaying the computer’s shots…",
    honesty_confirmed: |count| {
        let checked = match count {
            1 => "Its one shot was checked: it".to_owned(),
            _ => format!("All {count} of its shots were checked: each"),
        };
        format!(
            "The computer did not peek. {checked} came out the same from its own marks alone, without the other side’s ships."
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
    first_found: |name, class, cells, number| {
        format!("{name}: the first ship found was the {class} at {cells}, on shot {number}.")
    },
    found_because: |reason| format!("Why there? {reason}"),
    none_found: |name| format!("{name}: no hits."),
    tip_flawless: "Not one weak shot. Keep it up!",
    tip_no_cause: "There was room to do better, but no simple rule for it. Compare the chances on the board.",
    advice,
    tip_evidence: |count, example| {
        if count == 1 {
            return format!("In this match it would have helped on shot {example}.");
        }
        format!(
            "It would have helped {} in this match, for example on shot {example}.",
            times(count)
        )
    },
    grades: ["best", "good", "inaccurate", "blunder", "wasted"],
    shots_of: |name, count| format!("{name} · {}", shots(count)),
    shot_at: |number, cell| format!("Shot {number}: {cell}"),
    grade_and_chance: |grade, chance| format!("{grade} · chance {chance}"),
    shot_with_result: |number, all, shot| format!("Shot {number} of {all}: {shot}"),
    shot_of: |number, all| format!("Shot {number} of {all}"),
    all_shots: |count| format!("The whole match: {}", shots(count)),
    replay_hint: "Tap a number to open that shot, or press play.",
    key: "Key",
    key_fleet: "The ships over the board: the filled ones are still afloat.",
    key_heat: "The stronger the colour, the better the chance of a hit.",
    key_computers_heat: "The stronger the colour, the better the chance as the computer saw it. It had only its own marks.",
    key_chance: "The chance in percent, on the likeliest cells.",
    key_best: "The best cells to fire at.",
    key_candidates: "The cells that the computer chose from. A search at random has no rings.",
    key_sight: "The chosen cell.",
    key_fellows: "The rest of the salvo.",
    key_number: "A shot’s number.",
    key_ways: "A line is one way for a ship to cross the cell. A pale one crosses no hit.",
    key_bars: "The bars over the slider are the shots’ marks. A mark weighs the chance of a hit, and what the answer does for later shots.",
    key_grades: [
        "nothing was clearly better",
        "a little short of the best",
        "clearly short of it",
        "30 points or more below the best chance",
        "no ship could be there",
    ],
    salvo_of: |number, first, last| {
        if first == last {
            return format!("Salvo {number}, of one shot.");
        }
        format!("Salvo {number}: shots {first}–{last}.")
    },
    salvo_retry_prompt: "The rest of the salvo stays. Where would you aim this shot now?",
    retry_prompt: "The same position again. Where would you fire now?",
    mistake_of: |number, all| format!("Mistake {number} of {all}."),
    next_mistake: "Next mistake",
    to_replay: "Back to the replay",
    instead_of: |new, old| format!("{new} instead of {old}"),
    same_again: |cell| format!("{cell} again"),
    estimate: |chance| format!("≈{chance} (estimate)"),
    chance_at: |cell, chance| format!("The chance at {cell}: {chance}."),
    chance_was: |chance| format!("The chance of a hit was {chance}."),
    lucky_hit: |chance| format!("A lucky hit: the chance was only {chance}."),
    mistake,
    better_was: |cell, chance| format!("{cell} was better: {chance}."),
    higher_but: |cell, chance| {
        format!("{cell} had more, {chance}, but the mark also weighs the use to other shots.")
    },
    nothing_better: "An excellent choice.",
    sound_choice: "A sound choice.",
    serves,
    its_chance: |chance| format!("It put the chance at {chance}."),
    drawn_from: |cells| format!("It doesn’t work out odds. Cells that suited it: {cells}."),
    reason,
    show_fleet: "Show the ships",
    show_ways: "Where ships can fit",
    ways_through: |cell, ways, wounded| {
        let wounded = wounded.map(|count| match count {
            0 => ", but not across a hit".to_owned(),
            _ if count == ways => " across a hit".to_owned(),
            _ => format!(", {count} of them across a hit"),
        });
        format!(
            "{cell}: {}{}",
            counted(ways, "way"),
            wounded.unwrap_or_default()
        )
    },
    play: "Play",
    pause: "Pause",
    shot_slider: "Shot number",
    previous_shot: "Previous shot",
    next_shot: "Next shot",
};

fn reason(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::Random => "It is searching at random.",
        Reason::BesideHit => "It tries a cell beside a hit.",
        Reason::AlongLine => "It follows a line of hits.",
        Reason::Checkerboard => "It is searching in a checkerboard pattern.",
        Reason::Likeliest => "It fires where the chance is the best, or nearly.",
        Reason::Serves(search_use) => serves(search_use),
        Reason::Unexplained => return None,
        Reason::Finishing => "It fires beside a hit: the hit ship may be here.",
        Reason::FinishingWide => "It fires in line with a hit: the hit ship may reach this far.",
        Reason::Certain => "By its marks, a ship must be here.",
        Reason::Endgame => "Few layouts remain, and it reckons to finish sooner this way.",
        Reason::Spread => "It spreads the salvo, so as not to search for one ship twice.",
        Reason::Plan => "Several cells are good, and this match’s plan picks this one.",
        Reason::Spare => "No ship can be here: the salvo has shots to spare.",
        Reason::Suspects(Habit::Edges) => "It suspects that the ships hug the edges.",
        Reason::Suspects(Habit::Centre) => "It suspects that the ships keep away from the edges.",
        Reason::Suspects(Habit::Diagonals) => "It suspects that the ships lie on the diagonals.",
        Reason::Suspects(Habit::Side) => {
            "It suspects that the ships are packed into this part of the board."
        }
        Reason::Suspects(Habit::Clustered) => "It suspects that the ships are bunched together.",
        Reason::Suspects(Habit::Spread) => "It suspects that the ships keep their distance.",
        Reason::Suspects(Habit::Aligned) => "It suspects that the ships all lie the same way.",
    })
}

fn serves(search_use: SearchUse) -> &'static str {
    match search_use {
        SearchUse::ShortestShip => {
            "Not the best chance, but the shortest ship has more ways to lie here."
        }
        SearchUse::ScarcerColour => {
            "Not the best chance, but fewer cells are left of this checkerboard colour."
        }
    }
}

fn mistake(mistake: Mistake) -> Option<&'static str> {
    Some(match mistake {
        Mistake::Corner => "No ship can be at the corner of a hit.",
        Mistake::Wasted => "No ship could have been here.",
        Mistake::LeftGap => "A cell between two hits was left untried.",
        Mistake::LeftLine => "There was a line of hits to follow.",
        Mistake::LeftWounded => "This shot could not reach a hit ship.",
        Mistake::TooFar => "It is not beside the hit, and the ship reaches it in fewer ways.",
        Mistake::WrongSide => "The ship has less room on this side of the hit.",
        Mistake::WrongAxis => "The ship has less room along this line than across it.",
        Mistake::FewerWoundedWays => "The hit ship has fewer ways to lie here.",
        Mistake::Crowded => "Known water beside it leaves the ships fewer ways to lie.",
        Mistake::Edge => "At the edge, the ships have fewer ways to lie.",
        Mistake::FewerWays => "The ships have fewer ways to lie here.",
        Mistake::Unexplained => return None,
    })
}

fn advice(mistake: Mistake) -> Option<&'static str> {
    Some(match mistake {
        Mistake::Corner => {
            "Where ships keep apart, the corners of a hit are always water. Don’t fire there."
        }
        Mistake::Wasted => "Before you fire, check that one of the ships afloat could fit there.",
        Mistake::LeftGap => "Two hits on one line, with a gap between them? Try the gap first.",
        Mistake::LeftLine => "After two hits side by side, follow their line from one of its ends.",
        Mistake::LeftWounded => {
            "Once you hit a ship, look for the rest of it before you search for others."
        }
        Mistake::TooFar => "After a hit, start with the cells beside it.",
        Mistake::WrongSide => {
            "Of a line’s two sides, take the one with more free cells beyond the hit."
        }
        Mistake::WrongAxis => {
            "After a hit, compare its row and its column, and fire where the ship has more room."
        }
        Mistake::FewerWoundedWays => {
            "Picture how the hit ship can lie, and fire where most of those ways pass."
        }
        Mistake::Crowded => {
            "When searching, step away from known water: each shot then rules out more."
        }
        Mistake::Edge => {
            "Before you fire at the edge, see whether the ships have more ways to lie further in."
        }
        Mistake::FewerWays => {
            "Count the ways in which the ships afloat can cross a cell, and search where there are most."
        }
        Mistake::Unexplained => return None,
    })
}
