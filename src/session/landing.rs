//! A salvo is answered and saved at once. On the screen its answers land one after another.

use engine::{BattleView, Game, Outcome, Shot, Side, Status};
use leptos::prelude::*;

use crate::{
    platform::{task::effect, timer::after, visibility::use_is_visible},
    store::{Match, use_store},
};

/// The wait after a tap that skips ahead. Without one, that tap would go on to aim.
pub(super) const HURRIED_MS: u32 = 40;

/// How much of a game the screen has shown.
#[derive(Clone, Copy)]
pub(super) struct Landing<M> {
    of: M,
    /// How many shots have had their time on the screen. The next one is landing.
    seen: RwSignal<usize>,
}

impl<M: Match> Landing<M> {
    /// Whatever was fired before this has landed.
    pub fn new(of: M) -> Self {
        let fired = untrack(|| of.with(Game::shots_fired));
        let seen = RwSignal::new(fired.unwrap_or(0));
        Self { of, seen }
    }

    /// A side's view, as far as it has landed.
    pub fn view(self, game: &Game, side: Side) -> Option<BattleView> {
        Some(game.view(side)?.as_it_lands(self.seen.get()))
    }

    /// Lands the shots of the view on the screen, and only while somebody is watching.
    pub fn run(self, shown: impl Fn() -> Option<BattleView> + 'static, is_hurried: RwSignal<bool>) {
        let (settings, is_visible) = (use_store().settings, use_is_visible());
        effect(move || {
            let fired = self.of.with(Game::shots_fired).unwrap_or(0);
            let seen = self.seen.get();
            let Some(view) = shown().filter(BattleView::is_landing) else {
                if seen != fired {
                    self.seen.set(fired);
                }
                return;
            };
            if !is_visible.get() || seen >= fired {
                return;
            }
            let pause = settings.read_untracked().pace.pause_ms();
            let (pause, next) = match view.shots.last() {
                _ if is_hurried.get() => (HURRIED_MS, fired),
                Some(Shot {
                    outcome: Outcome::Sunk(_),
                    ..
                }) => (pause, seen + 1),
                _ => (pause / 2, seen + 1),
            };
            let is_own = matches!(view.status, Status::Fired(_));
            after(pause, move || {
                // One who skips their own salvo may still want to watch the reply.
                if is_own {
                    is_hurried.set(false);
                }
                self.seen.set(next);
            });
        });
    }
}
