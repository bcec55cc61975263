use super::{shots, streak};
use crate::text::strings::ResultsText;

pub static TEXT: ResultsText = ResultsText {
    summary: "Match summary",
    no_such_game: "This match is not in your history: it was played in another browser, was deleted, or could not be saved.",
    replace_match: "Another match is in progress. Discard it?",
    new_record: "A new record!",
    record_scopes: ["at this level", "at this level under these rules"],
    best_yet: |scope| format!("Your best {scope}"),
    record_is: |scope, count| format!("Your record {scope} is {}", shots(count)),
    hints_set_no_record: "A match with hints sets no record",
    no_record_yet: |scope| format!("Your first win without hints {scope} will set a record"),
    sank_of: |sunk, all| format!("{sunk} of {all} sunk"),
    series: |first, second| format!("Series score: {first} – {second}"),
    salvos_row: "Salvos",
    shots_row: "Shots",
    hits_row: "Hits",
    accuracy_row: "Accuracy",
    run_row: "Hits in a row",
    winners_fleet: |name| format!("Where the ships were: {name}"),
    own_fleet: "Your fleet",
    never_found: |ships| {
        let ships: Vec<_> = ships
            .iter()
            .map(|(class, cells)| format!("{class} {cells}"))
            .collect();
        format!("Without a scratch: {}.", ships.join(", "))
    },
    all_found: "Every ship took a hit, but the fleet survived.",
    final_board: "The board at the end",
    again: "Play again",
    next_levels: ["Next: take on the Midshipman", "Next: take on the Admiral"],
    review_match: "Match review",
    every_shot: "Every shot by the computer",
    shot_strip: "The shots in order: misses and hits",
    practise: "Replay for practice",
    come_tomorrow: "A new fleet sails tomorrow.",
    day_and_streak: |day, days| format!("{day} · {}", streak(days)),
    daily_message: |day, count, admiral, days, strip| {
        let admiral = admiral.map(|count| format!(" · {}", admiral_needs(count)));
        format!(
            "Sea Battle · Daily battle, {day}\n{}{}\n{strip}\n{}",
            shots(count),
            admiral.unwrap_or_default(),
            streak(days)
        )
    },
    admiral_thinking: "The Admiral is having a go at this fleet…",
    admiral_needs,
    beat_admiral: |count| format!("{}. You beat the Admiral!", admiral_needs(count)),
    done: "Done",
    challenge_note: "Send the link: can your friend do it faster?",
    send_challenge: "Send the challenge",
    challenge_message: "Sea Battle: how many shots do you need to sink my fleet?",
    result_message: |count| format!("Sea Battle: I sank your fleet in {}", shots(count)),
    send_result: "Send the result",
    challenge_back: "Challenge them back",
    fleet_checked: "Your opponent’s fleet is verified",
    resigned: ["You resigned", "Your opponent resigned"],
    reply_note: "The link carries your result and this fleet. Once your friend has sunk it, they can send you the score.",
    reply_message: |count| {
        format!(
            "Sea Battle: I sank your fleet in {}. Now sink mine!",
            shots(count)
        )
    },
    reply_detail: "your result and your fleet",
    duel_verdicts: ["Duel won", "A draw", "Duel lost"],
    duel_shots: |first, second| format!("Shots: {first} – {second}"),
    duel_message: |score| format!("Sea Battle: our duel ended {score}"),
    send_score: "Send the score",
    friends_shots: "How your fleet was sunk",
    new_challenge: "A new challenge",
    share: "Share",
    copied: "Copied",
    copy_by_hand: "Copy this and send it",
};

fn admiral_needs(count: usize) -> String {
    format!("The Admiral sinks this fleet in {}", shots(count))
}
