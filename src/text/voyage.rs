//! The chapters of the voyage, and what a squadron's orders say.

use engine::{Foe, Goal, Gunner, Hiding, Ledger, Orders, Route, Search, Spacing, Squadron};

use super::{facts, foe, t};

/// «Бой 3 · Улитка».
pub fn battle_against(squadron: Squadron) -> String {
    facts([
        t!("voyage-battle", number = squadron.number()),
        foe(Foe::Squadron(squadron)),
    ])
}

pub fn voyage_progress(ledger: &Ledger) -> String {
    let won = Squadron::all().filter(|&it| ledger.stars(it)[0]).count();
    facts([
        t!("voyage-battles-won", count = won, all = Squadron::COUNT),
        t!(
            "voyage-stars",
            count = ledger.star_count(),
            all = Squadron::COUNT * 3
        ),
    ])
}

pub fn chapter(number: u8) -> String {
    t!("voyage-chapter", number = number)
}

/// The one thing that it teaches.
pub fn chapter_idea(number: u8) -> String {
    t!("voyage-idea", number = number)
}

/// A clause: in which order.
pub(super) fn route(route: Route) -> String {
    match route {
        Route::Anywhere => t!("route-anywhere"),
        Route::Rim => t!("route-rim"),
        Route::Centre => t!("route-centre"),
        Route::Corners => t!("route-corners"),
        Route::Diagonals => t!("route-diagonals"),
        Route::Rows => t!("route-rows"),
        Route::Columns => t!("route-columns"),
        Route::Wake => t!("route-wake"),
        Route::Afar => t!("route-afar"),
    }
}

pub fn search(search: Search) -> String {
    match search {
        // Its route itself turns with each hit.
        Search::Patrol(Gunner::Stubborn, Route::Wake) => t!("search-stubborn-wake"),
        Search::Patrol(Gunner::Stubborn, its) => t!("search-stubborn", route = route(its)),
        Search::Patrol(Gunner::Cadet, its) => t!("search-cadet", route = route(its)),
        Search::Patrol(Gunner::Midshipman, its) => t!("search-midshipman", route = route(its)),
        Search::Admiral => t!("search-admiral"),
        Search::Coach => t!("search-coach"),
    }
}

/// In plain words, for after the battle.
pub fn habit(hiding: Hiding) -> String {
    match hiding {
        Hiding::Edge => t!("habit-edge"),
        Hiding::Centre => t!("habit-centre"),
        Hiding::Packed => t!("habit-packed"),
        Hiding::Spaced => t!("habit-spaced"),
        Hiding::Corners => t!("habit-corners"),
        Hiding::Ring => t!("habit-ring"),
        Hiding::Diagonal => t!("habit-diagonal"),
        Hiding::Parallel => t!("habit-parallel"),
        Hiding::Huddled => t!("habit-huddled"),
        Hiding::Sly => t!("habit-sly"),
    }
}

pub fn goal(goal: Goal, orders: &Orders) -> String {
    match goal {
        Goal::Win => t!("goal-win"),
        Goal::Finish => t!("goal-finish"),
        Goal::Line => t!("goal-line"),
        Goal::Checkerboard => t!("goal-checkerboard", count = Goal::FIRST_SHOTS),
        Goal::Habit => t!("goal-habit", count = Goal::FIRST_SHOTS),
        Goal::Hide => t!("goal-hide"),
        Goal::Spread => t!("goal-spread", count = Goal::FIRST_SALVOS),
        Goal::Longest => t!("goal-longest"),
        Goal::Careful if orders.spacing == Spacing::Touching => t!("goal-careful-touching"),
        Goal::Careful => t!("goal-careful"),
    }
}
