mod help;

use ai::{Habit, Reason};

use super::table::Text;

pub static TEXT: Text = Text {
    // Everywhere
    game: "Sea Battle",
    menu: "Menu",
    back: "Back",
    close: "Close",
    cancel: "Cancel",
    help: "Help",
    loading: "Loading…",
    cant_load: "This part of the game didn’t load. Check your connection: your match is saved.",
    retry: "Retry",
    you: "You",
    player: "Player",
    decimal_mark: '.',
    shots,

    // Menu
    against_computer: "Play the computer",
    with_friend: "Two players on one phone",
    resume: "Continue",
    start_over: "Start over",
    start_over_question: "Start over?",
    discard_warning: "The match in progress will be gone for good.",
    discard: "Yes, discard it",
    rules_title: "Rules",
    rules_locked: "Rules are locked until the match ends",
    fleet: "Fleet",
    fleets: ["Classic", "Quick", "Notebook"],
    fleet_hints: ["10×10, five ships", "8×8, four ships", "10×10, ten ships"],
    level: "Level",
    levels: ["Cadet", "Midshipman", "Admiral"],
    level_hints: [
        "still learning",
        "a practised player",
        "counts odds, spots habits",
    ],
    spacings: ["ships keep apart", "ships may touch"],
    touching: "Ships may touch",
    extra_shot: "A hit earns another shot",
    for_two: "For two players",
    name_of: |side| format!("{side}’s name"),
    on_table: "The phone lies on the table",
    on_table_hint: "Both fleets stay hidden, so nobody passes it",
    in_progress: "in progress",
    by_link: "by link",
    resume_hunt: "Back to your friend’s challenge",

    // Settings
    settings: "Settings",
    language: "Language",
    theme: "Theme",
    themes: ["Auto", "Light", "Dark"],
    letters: "Column letters",
    pace: "Computer’s pace",
    paces: ["Slow", "Normal", "Fast"],
    sound: "Sound",
    vibration: "Vibration",

    // Boards
    own_board: "Your board",
    enemy_board: "Enemy board",
    ship_classes: [
        "carrier",
        "battleship",
        "cruiser",
        "submarine",
        "destroyer",
        "boat",
    ],
    cell_untried: "untried",
    cell_miss: "miss",
    cell_hit: "hit",
    cell_sunk: "sunk",
    cell_clear: "water beside a wreck",
    cell_water: "water",
    cell_ship: "ship",
    cell_dimmed: "no ship fits",
    cell_aimed: "aimed at",
    cell_best: "among the best",
    cell_number: |number| format!("shot {number}"),
    selected_across: "selected, across",
    selected_down: "selected, down",
    ships_left: |count, lengths| format!("Ships left: {count} ({lengths})"),

    // Placement and handover
    placement: "Place your ships",
    placement_by: |name| format!("Placing: {name}"),
    hint_placing: "Drag a ship, or tap it to select it.",
    hint_selected: "Tap it again to rotate. Tap the water to move it there.",
    placement_keys: "Enter selects a ship, arrows move it, R rotates it, Esc lets go.",
    cant_rotate: "There is no room to rotate this ship.",
    cant_move: "The ship doesn’t fit there.",
    shuffle: "Random",
    shuffled: "New layout",
    rotate: "Rotate",
    to_battle: "To battle",
    pass_the_phone: "Pass the phone",
    cover_note: "The boards are hidden. Press when the other player can’t see the screen.",
    i_am: |name| format!("I’m {name}"),

    // Battle
    your_turn: "Your turn",
    computers_turn: "Computer’s turn",
    turn_of: |name| format!("{name} to fire"),
    turn_over: "Turn over",
    fire: "Fire",
    aiming: "Aiming",
    tap_again: "Tap again to fire",
    pick_a_cell: "Pick a cell",
    first_tap_aims: "The first tap only aims",
    fire_again: "Fire again",
    miss: "Miss",
    hit: "Hit",
    sunk: "Sunk",
    enlarge: "Enlarge your board",
    last_turn: "The opponent’s last turn",
    no_shots_yet: "No shots at you yet.",
    solo_goal: "the fewer shots, the better",

    // Summary
    victory: "Victory!",
    defeat: "Defeat",
    winner_is: |name| format!("{name} wins"),
    fleet_sunk: "Fleet sunk",
    new_record: "A new record!",
    record_is: |count| format!("Your record at this level is {}", shots(count)),
    no_record_yet: "Your first win at this level will set a record",
    sank_of: |sunk, all| format!("{sunk} of {all} sunk"),
    series: |first, second| format!("Series score: {first} – {second}"),
    shots_row: "Shots",
    hits_row: "Hits",
    accuracy_row: "Accuracy",
    run_row: "Longest run",
    winners_fleet: |name| format!("The winner’s fleet: {name}"),
    never_found: |ships| format!("Never found: {ships}."),
    all_found: "Every ship was found, but not all were sunk.",
    final_board: "The board at the end",
    again: "Play again",
    review_match: "Match review",
    every_shot: "Every shot by the computer",

    // The daily fleet and challenges
    daily: "Daily battle",
    todays_fleet: "To today’s fleet",
    come_tomorrow: "A new fleet sails tomorrow.",
    streak: |days| format!("{} in a row", counted(days, "day")),
    admiral_thinking: "The Admiral is hunting this fleet…",
    admiral_needs: |count| format!("The Admiral sinks this fleet in {}", shots(count)),
    challenge: "Challenge a friend",
    hunt: "A friend’s challenge",
    done: "Done",
    challenge_note: "Send the link: can your friend do it faster?",
    send_challenge: "Send the challenge",
    challenge_message: "Sea Battle: how many shots do you need to sink my fleet?",
    hunt_message: |count| format!("Sea Battle: I sank your fleet in {}", shots(count)),
    send_result: "Send the result",
    challenge_back: "Challenge them back",
    replace_hunt: "Take the new challenge?",

    // Links
    share: "Share",
    copied: "Copied",
    copy_by_hand: "Copy this and send it",
    bad_link: "This link won’t open",
    link_missing: "There is no match in this link: the part after # is missing. Ask for the whole link.",
    link_too_long: "The link is longer than 4 kB. The game makes none like it.",
    link_damaged: "The link is cut short or altered. Ask for it again.",
    link_newer: "The link comes from a newer release. Close the game and open it again to update.",
    link_impossible: "The link describes a match that the rules don’t allow.",

    // Review
    review_parts: "Parts of the review",
    overview: "Overview",
    analysing: "Working out the odds…",
    skill: "Skill",
    skill_hint: "choice of cells, of 100",
    luck: "Luck",
    luck_hint: "50 is par",
    costliest: "Where you could have done better",
    try_again: "Try again",
    odds_assume_random: "The odds assume a fleet placed at random. People hide theirs differently.",
    race: "Hits as the match went",
    race_hint: "Tap the chart to open that shot.",
    honesty: "Honesty check",
    honesty_checking: "Recomputing the computer’s shots…",
    honesty_confirmed: |count| {
        format!(
            "{count} of {count} match. Each of the computer’s shots has just been recomputed from its own marks alone, without your layout."
        )
    },
    honesty_differs: |number| {
        format!(
            "Shot {number} doesn’t match the recomputation: our computer did not play this record."
        )
    },
    shot_differs: "The recomputation gives another shot: the computer would not have fired here.",
    other_version: "Another version of the computer played this match, so its shots can’t be rechecked.",
    layout_held: "How the layout held up",
    fleet_survived: |count| format!("The fleet took {} and stayed afloat.", shots(count)),
    fleet_lasted: |count| format!("The fleet lasted {}.", shots(count)),
    level_average: |level, mean| {
        format!("The {level} sinks a random fleet in {mean} shots on average.")
    },
    tip_flawless: "Not one weak shot. The rest was up to luck. Keep it up!",
    tip_wasted: "Before you fire, check that a ship could fit there. It is the easiest way to save shots.",
    tip_left_wounded: "Once you hit a ship, finish it: the odds are highest beside a hit.",
    tip_wrong_side: "After a hit, try the side where the ship has the most room.",
    tip_crowded: "When searching, step a cell or two away from known water: each shot then rules out more.",
    tip_unlikely: "Search the widest open water first: a ship can lie there in the most ways.",
    tip_evidence: |count, example| {
        format!(
            "It would have helped {} in this match, as on shot {example}.",
            counted(count, "time")
        )
    },
    grades: ["best", "good", "inaccurate", "wasted"],
    shot_number: |number| format!("Shot {number}"),
    shot_of: |number, all| format!("Shot {number} of {all}"),
    all_shots: |count| format!("The whole match: {}", shots(count)),
    replay_hint: "Tap a number, or press play, to see the odds before each shot.",
    retry_prompt: "The same position again. Where would you fire now?",
    instead_of: |new, old| format!("{new} instead of {old}"),
    estimate: |chance| format!("≈{chance} (estimate)"),
    chance_at: |cell, chance| format!("The chance at {cell}: {chance}."),
    chance_was: |chance| format!("The chance of a hit was {chance}."),
    no_ship_possible: "No ship could have been here.",
    better_was: |cell, chance| format!("{cell} was stronger: {chance}."),
    nothing_better: "An excellent choice.",
    its_chance: |chance| format!("By its reckoning the chance was {chance}."),
    drawn_from: |cells| format!("It counts no odds; cells to pick from: {cells}."),
    reason,
    show_fleet: "Show the real fleet",
    play: "Play",
    pause: "Pause",
    shot_slider: "Shot number",
    previous_shot: "Previous shot",
    next_shot: "Next shot",

    // Statistics
    stats: "Statistics",
    totals: "Against the computer",
    wins: "Wins",
    losses: "Losses",
    games_for_two: |count| format!("Matches for two: {count}"),
    records: "Records: fewest shots to win",
    apart_column: "Apart",
    touching_column: "Touching",
    trends: "Recent matches",
    shots_trend: "Shots to win",
    skill_trend: "Skill",
    too_few_games: "The chart appears after two matches.",
    earlier: "earlier",
    latest: "latest",
    where_you_hide: "Where you hide",
    where_you_fire: "Where you fire first",
    games: "Finished matches",
    no_games: "Your matches will be here, each with its review.",
    newer_games: "Newer",
    older_games: "Older",

    // Saves
    backup: "Your history as a file",
    backup_hint: "Everything is kept in this browser alone. A file carries your matches and records to another device.",
    export: "Export",
    import: "Import",
    imported: |count| format!("Done. Matches added: {count}."),
    nothing_changed: "Nothing was changed.",
    import_no_room: "The browser has no room for it.",
    import_too_large: "The file is larger than 10 MB.",
    import_not_json: |line| format!("The file is cut short or is not JSON (line {line})."),
    import_foreign: "This is not a Sea Battle history file.",
    import_newer: "The file comes from a newer release.",
    import_damaged: |detail| format!("The file is damaged ({detail})."),
    download_set_aside: "Download the saves set aside",
    cant_save: "The game can’t be saved: storage is full or blocked.",
    save_damaged: "One save is damaged and was set aside. The rest is intact.",
    save_newer: "A save from a newer release was set aside. The rest is intact.",

    // Help
    help_chapters: help::CHAPTERS,
};

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Random => "It is searching at random.",
        Reason::BesideHit => "It tries a cell beside a hit.",
        Reason::AlongLine => "It follows a line of hits.",
        Reason::Checkerboard => "It is searching in a checkerboard pattern.",
        Reason::Likeliest => "It searches where a ship is likeliest.",
        Reason::Sweep => "It gives up a little of the odds to shorten the whole search.",
        Reason::Finishing => "It is finishing a hit ship.",
        Reason::Certain => "By its marks, a ship must be here.",
        Reason::Endgame => "Few layouts remain, and this shot ends the hunt soonest.",
        Reason::Suspects(Habit::Edges) => "It suspects that the ships hug the edges.",
        Reason::Suspects(Habit::Centre) => "It suspects that the ships keep to the centre.",
        Reason::Suspects(Habit::Side) => {
            "It suspects that the whole fleet is in one part of the board."
        }
        Reason::Suspects(Habit::Clustered) => "It suspects that the ships are bunched together.",
        Reason::Suspects(Habit::Spread) => "It suspects that the ships keep their distance.",
        Reason::Suspects(Habit::Aligned) => "It suspects that the ships all lie the same way.",
    }
}

fn shots(count: usize) -> String {
    counted(count, "shot")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
