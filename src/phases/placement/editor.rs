//! The setup on the screen, the selection that taps, keys and drags share, and the way back.

use engine::{Cell, Edit, Heading, Layout, Setup, Ship};
use leptos::prelude::*;

use crate::{
    components::{BoardRef, announce},
    platform::{random, tab, task::effect},
    store::Refused,
    text::{self, t},
};

/// A fleet that is dealt the same layout so many times running has no other.
const DEALS: usize = 24;

/// Makes a change, or says why not.
pub type OnEdit = Callback<(Edit,), Result<(), Refused>>;

/// The game only ever holds a whole layout. One with ships in the dock is kept here, and by the tab.
#[derive(Clone, Copy)]
pub struct Editor {
    pub board: BoardRef,
    on_edit: OnEdit,
    state: RwSignal<State>,
}

struct State {
    setup: Setup,
    /// What «Отменить» goes back through, the latest last.
    earlier: Vec<Setup>,
    selected: Option<usize>,
    /// What the latest edit has led to, if that needs saying.
    remark: Option<String>,
}

impl Editor {
    pub fn new(layout: Memo<Layout>, on_edit: OnEdit) -> Self {
        let mut whole = Setup::from(&*layout.read_untracked());
        let setup = tab::recall(&dock_key(whole)).map_or(whole, |ships| {
            Setup::parse(whole.fleet(), whole.spacing(), &ships)
        });
        let state = RwSignal::new(State {
            setup,
            earlier: Vec::from_iter((setup != whole).then_some(whole)),
            selected: setup.first_docked(),
            remark: None,
        });
        effect(move || {
            let latest = Setup::from(&*layout.read());
            let mut setup = state.read().setup;
            tab::forget(&dock_key(whole));
            // Another tab has moved a ship.
            if std::mem::replace(&mut whole, latest) != latest && setup.ships() != latest.ships() {
                setup = latest;
                state.write().setup = setup;
            }
            if setup.first_docked().is_some() {
                tab::remember(&dock_key(whole), &setup.to_string());
            }
        });
        Self {
            board: BoardRef::default(),
            on_edit,
            state,
        }
    }

    pub fn setup(self) -> Setup {
        self.state.read().setup
    }

    pub fn selected(self) -> Option<usize> {
        self.state.read().selected
    }

    pub fn can_undo(self) -> bool {
        !self.state.read().earlier.is_empty()
    }

    pub fn hint(self) -> String {
        let setup = self.setup();
        let advice = match self.selected() {
            Some(ship) if setup.ships()[ship].is_some() => t!("placement-advice-selected"),
            Some(ship) if setup.heading(ship) == Heading::Down => t!("placement-advice-down"),
            Some(_) => t!("placement-advice-across"),
            None => t!("placement-advice"),
        };
        self.state.read().remark.clone().unwrap_or(advice)
    }

    pub fn select(self, ship: Option<usize>) {
        let mut state = self.state.write();
        (state.selected, state.remark) = (ship, None);
    }

    pub fn remark(self, remark: String) {
        self.state.write().remark = Some(remark);
    }

    /// The selected ship, if it is on the board.
    fn selection(self) -> Option<(usize, Ship)> {
        let index = self.selected()?;
        Some((index, self.setup().ships()[index]?))
    }

    /// Shows a setup, unless the game refuses it.
    fn take(self, setup: Setup) -> bool {
        let is_taken =
            setup.first_docked().is_some() || self.on_edit.run((Edit::Replace(setup),)).is_ok();
        if is_taken {
            let mut state = self.state.write();
            (state.setup, state.remark) = (setup, None);
        }
        is_taken
    }

    /// Makes an edit, or else says that the ship has no room.
    pub fn apply(self, edit: Edit) {
        let before = self.setup();
        let Ok(setup) = before.edited(edit) else {
            return self.remark(t!("cant-move"));
        };
        if !self.take(setup) || setup.ships() == before.ships() {
            return;
        }
        self.state.write().earlier.push(before);
        if let Some((_, ship)) = self.selection() {
            announce(&text::ship(ship));
        }
        let docked = |setup: Setup| setup.ships().iter().filter(|ship| ship.is_none()).count();
        if docked(setup) != docked(before) {
            self.select(setup.first_docked());
        }
    }

    pub fn replace(self, setup: Setup, told: &str) {
        self.select(None);
        self.apply(Edit::Replace(setup));
        self.select(setup.first_docked());
        announce(told);
    }

    pub fn clear(self) {
        let setup = self.setup();
        self.replace(
            Setup::empty(setup.fleet(), setup.spacing()),
            &t!("board-cleared"),
        );
    }

    pub fn undo(self) {
        let earlier = self.state.write().earlier.pop();
        if let Some(setup) = earlier.filter(|&setup| self.take(setup)) {
            self.select(setup.first_docked());
            announce(&t!("undone"));
        }
    }

    pub fn tap(self, cell: Cell) {
        match (self.setup().ship_at(cell), self.selected()) {
            (Some(ship), Some(selected)) if ship == selected => self.rotate(ship, cell),
            (tapped @ Some(_), _) => self.select(tapped),
            (None, Some(ship)) => self.apply(Edit::MoveOver { ship, cell }),
            (None, None) => {}
        }
    }

    fn rotate(self, ship: usize, pivot: Cell) {
        let before = self.setup();
        self.apply(Edit::Rotate { ship, pivot });
        let after = self.setup();
        match (before.ships().iter().zip(after.ships()))
            .filter(|(old, new)| old != new)
            .count()
        {
            _ if before.fleet().lengths()[ship] == 1 => self.remark(t!("cant-rotate")),
            2.. => self.remark(t!("gave-way")),
            _ => {}
        }
    }

    pub fn rotate_selected(self) {
        let Some(index) = self.selected() else {
            return;
        };
        let focused = self.board.focused_cell();
        self.rotate(index, focused.unwrap_or(Cell::A1));
        if let (Some(focused), Some((_, turned))) = (focused, self.selection())
            && !turned.cells().contains(focused)
        {
            self.board.focus(turned.origin());
        }
    }

    /// Moves the selected ship to the next legal spot in a direction, and returns where it starts.
    pub fn nudge(self, (columns, rows): (i8, i8)) -> Option<Cell> {
        let (index, ship) = self.selection()?;
        let spots = std::iter::successors(ship.origin().offset(columns, rows), |cell| {
            cell.offset(columns, rows)
        });
        let edit = spots
            .map(|origin| Edit::Move {
                ship: index,
                origin,
            })
            .find(|&edit| self.allows(edit));
        match edit {
            Some(edit) => self.apply(edit),
            None => self.remark(t!("cant-move")),
        }
        Some(self.selection()?.1.origin())
    }

    pub fn allows(self, edit: Edit) -> bool {
        self.setup().edited(edit).is_ok()
    }

    pub fn shuffle(self) {
        let before = self.setup();
        let is_new = |setup: &Setup| {
            setup
                .ships()
                .iter()
                .any(|ship| !before.ships().contains(ship))
        };
        let deal = |_| {
            before
                .edited(Edit::Shuffle {
                    seed: random::number(),
                })
                .ok()
        };
        match (0..DEALS).filter_map(deal).find(is_new) {
            Some(setup) => self.replace(setup, &t!("shuffled")),
            None => {
                self.select(None);
                self.remark(t!("only-layout"));
            }
        }
    }
}

/// The game's whole layout stays as it is while ships are in the dock, so it tells matches apart.
fn dock_key(whole: Setup) -> String {
    format!("dock/{whole}")
}
