//! What a language must supply. One that lacks a string does not compile.
//!
//! The lazily loaded screens have structs of their own, which keeps their strings out of the
//! main wasm.

mod calendar;
mod daily;
mod help;
mod layouts;
mod links;
mod online;
mod results;
mod review;
mod rules_editor;
mod settings;
mod stats;
mod training;

use engine::{Fleet, FleetError, Level, ShipClass, Spacing};

pub use self::{
    calendar::CalendarText,
    daily::DailyText,
    help::{Chapter, HelpText, Illustration, Topic},
    layouts::LayoutsText,
    links::LinksText,
    online::OnlineText,
    results::ResultsText,
    review::ReviewText,
    rules_editor::RulesEditorText,
    settings::SettingsText,
    stats::StatsText,
    training::TrainingText,
};

/// The strings on the way to the first shot.
pub struct Text {
    // Everywhere
    /// The language's name for itself.
    pub language_name: &'static str,
    pub game: &'static str,
    pub page_title: fn(&str) -> String,
    pub menu: &'static str,
    pub back: &'static str,
    pub close: &'static str,
    pub cancel: &'static str,
    pub help: &'static str,
    pub loading: &'static str,
    pub cant_load: &'static str,
    pub no_computer: &'static str,
    pub retry: &'static str,
    pub stats: &'static str,
    pub training: &'static str,
    pub you: &'static str,
    pub player: &'static str,
    /// One at another device who has given no name.
    pub friend: &'static str,
    pub decimal_mark: char,
    pub shots: fn(usize) -> String,

    // Menu
    pub against_computer: &'static str,
    pub with_friend: &'static str,
    pub online: &'static str,
    pub resume: &'static str,
    pub start_over: &'static str,
    pub start_over_question: &'static str,
    pub discard_warning: &'static str,
    pub discard: &'static str,
    pub rules_title: &'static str,
    pub rules_locked: &'static str,
    pub fleet: &'static str,
    pub fleets: [&'static str; Fleet::ALL.len()],
    pub custom_fleet: &'static str,
    pub fleet_hints: [&'static str; Fleet::ALL.len()],
    pub level: &'static str,
    pub levels: [&'static str; Level::ALL.len()],
    pub level_hints: [&'static str; Level::ALL.len()],
    pub rules_line: fn(&str, Spacing) -> String,
    pub touching: &'static str,
    pub extra_shot: &'static str,
    pub house_rules: &'static str,
    pub salvo: &'static str,
    pub fresh_plans: &'static str,
    pub name_of: fn(&str) -> String,
    pub your_name: &'static str,
    pub on_table: &'static str,
    pub on_table_hint: &'static str,
    pub in_progress: &'static str,
    pub past_days: &'static str,
    pub with_a_friend: &'static str,
    pub by_link: &'static str,
    pub resume_challenge: &'static str,
    pub last_summary: &'static str,
    /// Against the computer, and for two.
    pub match_kinds: [&'static str; 2],

    // Settings
    pub settings: &'static str,
    pub language_choice: &'static str,
    pub sound: &'static str,

    // Boards
    pub own_board: &'static str,
    pub enemy_board: &'static str,
    pub board_of: fn(&str) -> String,
    pub ship_classes: [&'static str; ShipClass::COUNT],
    pub ships_sunk: [&'static str; ShipClass::COUNT],
    pub cell_untried: &'static str,
    pub cell_miss: &'static str,
    pub cell_hit: &'static str,
    pub cell_sunk: &'static str,
    pub cell_clear: &'static str,
    pub cell_water: &'static str,
    pub cell_ship: &'static str,
    pub cell_dimmed: &'static str,
    pub cell_pencilled: &'static str,
    pub pencil_removed: &'static str,
    pub cell_aimed: &'static str,
    pub cell_fellow: &'static str,
    pub cell_best: &'static str,
    pub cell_number: fn(usize) -> String,
    pub selected_across: &'static str,
    pub selected_down: &'static str,
    pub ships_left: fn(usize, &str) -> String,

    // Placement and handover
    pub placement: &'static str,
    pub placement_by: fn(&str) -> String,
    pub hint_placing: &'static str,
    pub hint_selected: &'static str,
    /// For a ship of the dock that heads across, and one that heads down.
    pub hints_docked: [&'static str; 2],
    pub placement_keys: &'static str,
    pub cant_rotate: &'static str,
    pub gave_way: &'static str,
    pub cant_move: &'static str,
    pub shuffle: &'static str,
    pub shuffled: &'static str,
    pub only_layout: &'static str,
    pub rotate: &'static str,
    pub undo: &'static str,
    pub undone: &'static str,
    pub clear: &'static str,
    pub cleared: &'static str,
    pub dock: &'static str,
    /// A length, and how many such ships are there.
    pub in_dock: fn(usize, usize) -> String,
    pub saved_layouts: &'static str,
    pub to_battle: &'static str,
    pub pass_the_phone: &'static str,
    pub cover_note: &'static str,
    pub i_am: fn(&str) -> String,

    // Battle
    pub your_turn: &'static str,
    pub computers_turn: &'static str,
    pub opponents_turn: &'static str,
    pub shot_by: fn(&str, &str) -> String,
    pub turn_of: fn(&str) -> String,
    pub now_firing: fn(&str) -> String,
    pub turn_over: &'static str,
    pub fire: &'static str,
    pub aiming: &'static str,
    pub tap_again: &'static str,
    pub pick_a_cell: &'static str,
    pub where_to_aim: &'static str,
    pub fire_again: &'static str,
    pub fire_once_more: &'static str,
    pub awaiting_answer: &'static str,
    pub replying: fn(&str) -> String,
    pub last_shot: &'static str,
    pub miss: &'static str,
    pub hit: &'static str,
    pub sunk: &'static str,
    pub enlarge: &'static str,
    pub hint: &'static str,
    /// The same beside the score, where there is room for one word.
    pub hints: &'static str,
    pub last_turn: &'static str,
    pub no_shots_yet: &'static str,
    /// It follows the shots so far.
    pub record_to_beat: fn(usize) -> String,

    // Salvos
    pub pick_cells: fn(usize) -> String,
    pub then_fire: &'static str,
    pub cells_left: fn(usize) -> String,
    pub salvo_ready: &'static str,
    pub aim_is_full: &'static str,
    pub full_aim_hint: &'static str,
    pub aim_removed: &'static str,
    pub salvo_fired: &'static str,
    /// A shot's number, and how many the salvo has.
    pub shot_of_salvo: fn(usize, usize) -> String,
    /// A salvo's hits and its shots.
    pub salvo_hits: fn(usize, usize) -> String,
    pub salvo_sank: fn(usize) -> String,

    // Summary
    pub victory: &'static str,
    pub defeat: &'static str,
    pub winner_is: fn(&str) -> String,
    pub fleet_sunk: &'static str,

    // The daily fleet and challenges
    pub daily: &'static str,
    pub calendar: &'static str,
    pub practice: &'static str,
    pub streak: fn(usize) -> String,
    pub challenge: &'static str,
    pub received_challenge: &'static str,

    // Links
    /// A clause: what is wrong with a fleet in a link, a save or a file.
    pub bad_fleet: fn(FleetError) -> &'static str,
    /// A message, and then that clause.
    pub with_cause: fn(&str, &str) -> String,

    // Saves
    pub cant_save: &'static str,
    pub save_damaged: &'static str,
    pub save_newer: &'static str,
    // Refusals
    pub changed_elsewhere: &'static str,
    pub move_refused: &'static str,
}
