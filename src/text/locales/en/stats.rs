use ai::Mistake;

use super::{shots, times};
use crate::text::strings::StatsText;

pub static TEXT: StatsText = StatsText {
    totals: "Against the computer",
    wins: "Wins",
    losses: "Losses",
    games_for_two: |count| format!("Matches for two: {count}"),
    online_totals: "With friends online",
    opponent: "Opponent",
    records: "Records: fewest shots to win",
    salvo_records: "Records in salvos: fewest shots to win",
    apart_column: "Ships apart",
    touching_column: "May touch",
    progress: "Your progress",
    shots_trend: "Shots to win",
    skill_trend: "Skill, with any fleet",
    no_progress_yet: "It appears after your first match without hints: against the computer, a daily battle or a challenge.",
    one_skill: |skill| {
        format!("One match is scored so far: {skill} out of 100. A second brings a chart.")
    },
    skill_change: |count, latest, earlier| match count {
        1 => format!("{latest} in the latest match, and {earlier} in the one before."),
        _ => format!(
            "{latest} on average in the latest {count} matches, and {earlier} in the {count} before."
        ),
    },
    commonest_mistake: "Your commonest mistake",
    mistake_name,
    mistake_count: |name, count, games| {
        format!(
            "{name}: {} in {games} match{}.",
            times(count),
            if games == 1 { "" } else { "es" }
        )
    },
    train: |theme| format!("Train: {theme}"),
    earlier: "earlier",
    latest: "latest",
    where_you_hide: "Where you put your ships",
    where_you_fire: "Where you fire first",
    games: "Finished matches",
    result_against: |result, opponent| format!("{result} · {opponent}"),
    game_details: |date, rules, count| format!("{date} · {rules} · {}", shots(count)),
    with_touching: "ships may touch",
    with_single_shots: "one shot a turn",
    with_salvos: "salvos",
    with_plan: "a new plan",
    with_hints: "with hints",
    no_games: "Your matches will be here, each with its review.",
    newer_games: "Newer",
    older_games: "Older",
    backup: "Your history as a file",
    backup_hint: "Everything is kept in this browser alone. A file carries your matches, records and training to another device.",
    export: "Export",
    import: "Import",
    imported: |count| format!("Done. Matches added: {count}."),
    imported_answers: |count| format!(" Training answers: {count}."),
    nothing_changed: "Nothing was changed.",
    import_no_room: "The browser has no room for it.",
    import_too_large: "The file is larger than 10 MB.",
    import_not_json: |line| {
        format!("The file is cut short, or is not a history file (line {line}).")
    },
    import_foreign: "This is not a Sea Battle history file.",
    import_newer: "The file comes from a newer version of the game.",
    import_damaged: |cause, place| format!("The file is damaged: {cause}{place}."),
    damaged_field: "data is missing or of the wrong kind",
    damaged_layout: "the ships are placed against the rules",
    damaged_shots: "the rules don’t allow its shots",
    damaged_name: "a name is too long",
    damaged_date: "a date is impossible",
    damaged_unfinished: "a match is not finished",
    damaged_totals: "its totals or records are impossible",
    damaged_training: "its training answers are impossible",
    at_line: |line| format!(" (line {line})"),
    in_game: |game| format!(" (match {game})"),
    not_downloaded: "No file? A browser inside a messenger may ignore downloads. There are other ways:",
    send_file: "Send the file",
    copy_text: "Copy as text",
    paste: "Paste a history as text",
    pasted_text: "The copied text",
    paste_cut: "The text is cut short, or is not a match history.",
    add_pasted: "Add",
    upkeep: "Browser storage",
    recount: "Recount the totals",
    recounted: [
        "Every stored match was already counted.",
        "The totals and records now include every stored match.",
    ],
    delete_old: "Make room",
    delete_question: "Delete old matches?",
    delete_warning: |count| {
        format!(
            "Oldest matches to delete: {count}. Your wins, records and friends’ challenges stay. To keep the matches themselves, export first."
        )
    },
    delete: "Yes, delete them",
    deleted: |count| format!("Matches deleted: {count}."),
    download_set_aside: "Download the saves set aside",
};

fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Corner => "Firing at the corner of a hit",
        Mistake::Wasted => "Firing where no ship can be",
        Mistake::LeftGap => "Leaving the gap between two hits",
        Mistake::LeftLine => "Leaving a line of hits",
        Mistake::LeftWounded => "Firing away from a hit ship",
        Mistake::TooFar => "Skipping the cells beside a hit",
        Mistake::WrongSide => "Taking the tighter side of a hit",
        Mistake::WrongAxis => "Taking the tighter direction from a hit",
        Mistake::FewerWoundedWays => "Firing where a hit ship has fewer ways to lie",
        Mistake::Crowded => "Searching right next to known water",
        Mistake::Edge => "Searching at the edge",
        Mistake::FewerWays => "Searching where the ships have fewer ways to lie",
        Mistake::Unexplained => "Taking a lower chance",
    }
}
