pub mod calendar;
pub mod daily;
pub mod help;
pub mod layouts;
pub mod links;
pub mod online;
pub mod results;
pub mod review;
pub mod rules_editor;
pub mod settings;
pub mod stats;
pub mod training;

use engine::{FleetError, Spacing};

use crate::text::strings::Text;

pub static TEXT: Text = Text {
    // Everywhere
    language_name: "English",
    game: "Sea Battle",
    page_title: |title| format!("{title} · Sea Battle"),
    menu: "Menu",
    back: "Back",
    close: "Close",
    cancel: "Cancel",
    help: "Help",
    loading: "Loading…",
    cant_load: "This part of the game didn’t load. Check your connection. Your match is saved.",
    no_computer: "The computer didn’t load. Check your connection.",
    retry: "Retry",
    stats: "Statistics",
    training: "Training",
    you: "You",
    player: "Player",
    friend: "Friend",
    decimal_mark: '.',
    shots,

    // Menu
    against_computer: "Play the computer",
    with_friend: "Two players on one phone",
    online: "Online",
    resume: "Continue",
    start_over: "Start over",
    start_over_question: "Start over?",
    discard_warning: "The match in progress will be gone for good.",
    discard: "Yes, give it up",
    rules_title: "Rules",
    rules_locked: "The rules are locked until this match ends",
    fleet: "Fleet",
    fleets: ["Standard", "Quick", "Russian"],
    custom_fleet: "Custom",
    fleet_hints: ["10×10, five ships", "8×8, four ships", "10×10, ten ships"],
    level: "Level",
    levels: ["Cadet", "Midshipman", "Admiral"],
    level_hints: [
        "searches at random",
        "searches methodically",
        "works out every shot",
    ],
    rules_line: |fleet, spacing| match spacing {
        Spacing::Apart => format!("{fleet}, ships keep apart"),
        Spacing::Touching => format!("{fleet}, ships may touch"),
    },
    touching: "Ships may touch",
    extra_shot: "A hit earns another shot",
    house_rules: "House rules",
    salvo: "Salvo",
    fresh_plans: "A new plan for each match",
    name_of: |side| format!("{side}’s name"),
    your_name: "Your name",
    on_table: "Phone on the table",
    on_table_hint: "The battle hides both fleets",
    in_progress: "in progress",
    past_days: "past days",
    with_a_friend: "with a friend",
    by_link: "by link",
    resume_challenge: "Back to your friend’s challenge",
    last_summary: "Last match’s result",
    match_kinds: ["Against the computer", "For two"],

    // Settings
    settings: "Settings",
    language_choice: "Language",
    sound: "Sound",

    // Boards
    own_board: "Your board",
    enemy_board: "Enemy board",
    board_of: |name| format!("{name}’s board"),
    ship_classes: [
        "carrier",
        "battleship",
        "cruiser",
        "submarine",
        "destroyer",
        "boat",
    ],
    ships_sunk: [
        "carrier sunk",
        "battleship sunk",
        "cruiser sunk",
        "submarine sunk",
        "destroyer sunk",
        "boat sunk",
    ],
    cell_untried: "untried",
    cell_miss: "miss",
    cell_hit: "hit",
    cell_sunk: "sunk",
    cell_clear: "water beside a wreck",
    cell_water: "water",
    cell_ship: "ship",
    cell_dimmed: "no ship fits",
    cell_pencilled: "pencilled out",
    pencil_removed: "mark rubbed out",
    cell_aimed: "aimed at",
    cell_fellow: "in the same salvo",
    cell_best: "among the best",
    cell_number: |number| format!("shot {number}"),
    selected_across: "selected, across",
    selected_down: "selected, down",
    ships_left: |count, lengths| format!("Ships left: {count} ({lengths})"),

    // Placement and handover
    placement: "Place your ships",
    placement_by: |name| format!("{name}’s ships"),
    hint_placing: "Drag a ship, or tap it to select it.",
    hint_selected: "Tap it again to rotate. Tap the water to move it there.",
    hints_docked: [
        "Tap the water to place the ship across.",
        "Tap the water to place the ship upright.",
    ],
    placement_keys: "Enter selects, arrows move, R rotates, Esc lets go, Ctrl+Z undoes.",
    cant_rotate: "A one-cell boat needs no turning.",
    gave_way: "Other ships moved to let it turn.",
    cant_move: "The ship doesn’t fit there.",
    shuffle: "Random",
    shuffled: "New layout",
    only_layout: "This fleet has no other layout.",
    rotate: "Rotate",
    undo: "Undo",
    undone: "Undone",
    clear: "Clear",
    cleared: "The board is clear, and the ships are in the dock",
    dock: "Dock",
    in_dock: |length, count| format!("{length}-cell ships in the dock: {count}"),
    saved_layouts: "Saved",
    to_battle: "To battle",
    pass_the_phone: "Pass the phone",
    cover_note: "The ships are hidden. Press the button once the other player looks away.",
    i_am: |name| format!("I’m {name}"),

    // Battle
    your_turn: "Your turn",
    computers_turn: "Computer’s turn",
    opponents_turn: "Opponent’s turn",
    shot_by: |name, shot| format!("{name}: {shot}"),
    turn_of: |name| format!("{name}’s turn"),
    now_firing: |name| format!("Over to {name}"),
    turn_over: "Turn over",
    fire: "Fire",
    aiming: "Target set",
    tap_again: "Tap it again to fire",
    pick_a_cell: "Pick a cell",
    where_to_aim: "on the enemy board",
    fire_again: "Fire again",
    fire_once_more: "Your turn again",
    awaiting_answer: "Awaiting the answer",
    replying: |name| format!("{name} is firing back…"),
    last_shot: "Your last shot",
    miss: "Miss",
    hit: "Hit",
    sunk: "Sunk",
    enlarge: "Enlarge your board",
    hint: "Hint",
    hints: "hints",
    last_turn: "The opponent’s last turn",
    no_shots_yet: "No shots at you yet.",
    record_to_beat: |shots| format!(" · record {shots}"),

    // Salvos
    pick_cells: |count| format!("Pick {}", counted(count, "cell")),
    then_fire: "Then press Fire",
    cells_left: |count| format!("Pick {count} more"),
    salvo_ready: "Salvo ready",
    aim_is_full: "All targets picked",
    full_aim_hint: "Take a cell out, or press Fire",
    aim_removed: "taken out",
    salvo_fired: "Salvo!",
    shot_of_salvo: |number, all| format!("Shot {number} of {all}"),
    salvo_hits: |hits, all| format!("You hit {hits} of {all}"),
    salvo_sank: |count| format!("Ships sunk: {count}"),

    // Summary
    victory: "Victory!",
    defeat: "Defeat",
    winner_is: |name| format!("{name} wins!"),
    fleet_sunk: "Fleet sunk",

    // The daily fleet and challenges
    daily: "Daily battle",
    calendar: "Calendar",
    practice: "Practice battle",
    streak,
    challenge: "Challenge a friend",
    received_challenge: "A friend’s challenge",

    // Links
    bad_fleet: |error| match error {
        FleetError::Unknown => "there is no such fleet",
        FleetError::Size => "a board is a square from 5×5 to 10×10",
        FleetError::ShipCount => "a fleet has 1 to 10 ships",
        FleetError::Length => "a ship has 1 to 5 cells",
        FleetError::NoRoom => "the fleet doesn’t fit on its board",
    },
    with_cause: |message, clause| format!("{message} The cause: {clause}."),

    // Saves
    cant_save: "The game can’t be saved: the browser has no room, or won’t allow it.",
    save_damaged: "One save is damaged and was set aside. The rest is intact.",
    save_newer: "A save from a newer version of the game won’t open here, but it is safe.",
    // Refusals
    changed_elsewhere: "The match has moved on in another tab, so that didn’t go through.",
    move_refused: "That move isn’t possible now.",
};

fn shots(count: usize) -> String {
    counted(count, "shot")
}

fn streak(days: usize) -> String {
    format!("{days}-day streak")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => counted(count, "time"),
    }
}
