//! The setup on the screen, the selection that taps, keys and drags share, and the way back.

use engine::{Cell, Edit, Heading, Setup, Ship};

use crate::text::{self, t};

/// A fleet that is dealt the same layout so many times running has no other.
const DEALS: usize = 24;
/// «Отменить» goes back so far: each step is saved again with every later one.
const MOST_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub setup: Setup,
    /// What «Отменить» goes back through, the latest last.
    earlier: Vec<Setup>,
    selected: Option<usize>,
    /// What the latest edit has led to, if that needs showing.
    remark: Option<String>,
    /// What a screen reader is still to be told.
    pub news: Option<String>,
}

impl Desk {
    /// Takes up the [steps](Self::steps) that were saved, if any were.
    pub fn new(whole: Setup, mut steps: Vec<Setup>) -> Self {
        let setup = steps.pop().unwrap_or(whole);
        Self {
            setup,
            earlier: steps,
            selected: setup.first_docked(),
            remark: None,
            news: None,
        }
    }

    /// The setups so far, the present one last.
    pub fn steps(&self) -> Vec<Setup> {
        [&self.earlier[..], &[self.setup]].concat()
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// The selected ship, if it is on the board.
    pub fn selection(&self) -> Option<Ship> {
        self.setup.ships()[self.selected?]
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn hint(&self) -> String {
        match (&self.remark, self.selected) {
            (Some(remark), _) => remark.clone(),
            (_, None) => t!("placement-advice"),
            _ if self.selection().is_some() => t!("placement-advice-selected"),
            (_, Some(ship)) => match self.setup.heading(ship) {
                Heading::Down => t!("placement-advice-down"),
                Heading::Across => t!("placement-advice-across"),
            },
        }
    }

    pub fn select(&mut self, ship: Option<usize>) {
        (self.selected, self.remark) = (ship, None);
    }

    /// Makes an edit. If there is none, or the ship has no room, it says so.
    pub fn apply(&mut self, edit: Option<Edit>) {
        let before = self.setup;
        let Some(setup) = edit.and_then(|edit| before.edited(edit).ok()) else {
            self.remark = Some(t!("cant-move"));
            return;
        };
        (self.setup, self.remark) = (setup, None);
        if setup.ships() == before.ships() {
            return;
        }
        self.earlier.push(before);
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_STEPS));
        self.news = self.selection().map(text::ship);
        let placed = |setup: Setup| setup.ships().iter().flatten().count();
        if placed(setup) != placed(before) {
            self.select(setup.first_docked());
        }
    }

    pub fn replace(&mut self, setup: Setup, news: String) {
        self.apply(Some(Edit::Replace(setup)));
        self.select(setup.first_docked());
        self.news = Some(news);
    }

    pub fn clear(&mut self) {
        let empty = Setup::empty(self.setup.fleet(), self.setup.spacing());
        self.replace(empty, t!("board-cleared"));
    }

    pub fn undo(&mut self) {
        if let Some(setup) = self.earlier.pop() {
            (self.setup, self.news) = (setup, Some(t!("undone")));
            self.select(setup.first_docked());
        }
    }

    pub fn tap(&mut self, cell: Cell) {
        match (self.setup.ship_at(cell), self.selected) {
            (Some(ship), Some(selected)) if ship == selected => self.rotate(cell),
            (tapped @ Some(_), _) => self.select(tapped),
            (None, Some(ship)) => self.apply(Some(Edit::MoveOver { ship, cell })),
            (None, None) => {}
        }
    }

    /// Turns the selected ship about a cell.
    pub fn rotate(&mut self, pivot: Cell) {
        let (Some(ship), before) = (self.selected, self.setup) else {
            return;
        };
        self.apply(Some(Edit::Rotate { ship, pivot }));
        let ships = before.ships().iter().zip(self.setup.ships());
        if before.fleet().lengths()[ship] == 1 {
            self.remark = Some(t!("cant-rotate"));
        } else if ships.filter(|(old, new)| old != new).count() > 1 {
            self.remark = Some(t!("gave-way"));
        }
    }

    /// Moves the selected ship to the next legal spot in a direction.
    pub fn nudge(&mut self, (columns, rows): (i8, i8)) {
        let Some((ship, start)) = self.selected.zip(self.selection()) else {
            return;
        };
        let step = |cell: &Cell| cell.offset(columns, rows);
        let mut edits = std::iter::successors(step(&start.origin()), step)
            .map(|origin| Edit::Move { ship, origin });
        self.apply(edits.find(|&edit| self.setup.edited(edit).is_ok()));
    }

    pub fn shuffle(&mut self, seeds: impl FnMut() -> u64) {
        let before = self.setup;
        let is_new = |setup: &Setup| setup.ships().iter().any(|it| !before.ships().contains(it));
        let mut deals = (std::iter::repeat_with(seeds).take(DEALS))
            .filter_map(|seed| before.edited(Edit::Shuffle { seed }).ok());
        match deals.find(is_new) {
            Some(setup) => self.replace(setup, t!("shuffled")),
            None => (self.selected, self.remark) = (None, Some(t!("only-layout"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Fleet, Layout, Spacing};

    use super::*;

    const QUICK: &str = "A1-D1 A3-C3 H1-H3 D6-E6";

    fn desk(fleet: &str, ships: &str) -> Desk {
        text::speak("en");
        let layout = Layout::parse(fleet.parse::<Fleet>().unwrap(), Spacing::Apart, ships);
        Desk::new((&layout.unwrap()).into(), Vec::new())
    }

    fn tap(desk: &mut Desk, cells: &str) {
        cells
            .split(' ')
            .for_each(|it| desk.tap(it.parse().unwrap()));
    }

    fn selection(desk: &Desk) -> String {
        desk.selection().unwrap().to_string()
    }

    fn seeds() -> impl FnMut() -> u64 {
        let mut seeds = 0..;
        move || seeds.next().unwrap()
    }

    #[test]
    fn a_tap_selects_a_second_turns_and_one_on_water_moves() {
        let mut desk = desk("quick", QUICK);
        tap(&mut desk, "H8");
        assert_eq!((desk.selected(), desk.can_undo()), (None, false));
        tap(&mut desk, "D6 D6");
        assert_eq!(selection(&desk), "D6-D7");
        assert_eq!(desk.news.as_deref(), Some("D6–D7"));
        tap(&mut desk, "G6");
        assert!(selection(&desk).contains("G6"));
    }

    #[test]
    fn a_spot_with_no_room_changes_nothing_and_says_so_until_the_next_tap() {
        let mut desk = desk("quick", QUICK);
        tap(&mut desk, "D6 B2");
        assert_eq!(
            (selection(&desk), desk.hint()),
            ("D6-E6".into(), t!("cant-move"))
        );
        assert!(!desk.can_undo());
        tap(&mut desk, "A1");
        assert_eq!(desk.hint(), t!("placement-advice-selected"));
    }

    #[test]
    fn a_turn_says_when_others_gave_way_and_when_it_was_needless() {
        let mut tight = desk("5x5:5,5,1", "A1-E1 A3-E3 A5");
        tap(&mut tight, "A1 A1");
        assert_eq!(tight.hint(), t!("gave-way"));
        let mut boat = desk("5x5:5,5,1", "A1-E1 A3-E3 A5");
        tap(&mut boat, "A5 A5");
        assert_eq!((boat.hint(), boat.can_undo()), (t!("cant-rotate"), false));
    }

    #[test]
    fn an_arrow_skips_illegal_spots_and_stops_at_the_edge() {
        let mut desk = desk("quick", QUICK);
        let untouched = desk.clone();
        desk.nudge((0, 1));
        desk.rotate(Cell::A1);
        assert_eq!(desk, untouched);

        tap(&mut desk, "A1");
        desk.nudge((0, 1));
        assert_eq!(selection(&desk), "A8-D8");
        desk.nudge((0, 1));
        assert_eq!(
            (selection(&desk), desk.hint()),
            ("A8-D8".into(), t!("cant-move"))
        );
    }

    #[test]
    fn a_cleared_board_is_filled_from_the_dock_longest_first() {
        let mut desk = desk("quick", QUICK);
        desk.clear();
        for (place, cell) in ["B1", "B3", "B5", "B7"].into_iter().enumerate() {
            assert_eq!(desk.selected(), Some(place));
            assert_eq!(desk.hint(), t!("placement-advice-across"));
            tap(&mut desk, cell);
        }
        assert_eq!((desk.setup.first_docked(), desk.selected()), (None, None));
    }

    #[test]
    fn undo_goes_back_through_every_change_and_no_further() {
        let changes: [fn(&mut Desk); 4] = [
            |desk| tap(desk, "D6 D6"),
            |desk| desk.shuffle(seeds()),
            Desk::clear,
            |desk| tap(desk, "C4"),
        ];
        let mut desk = desk("quick", QUICK);
        let setups = changes.map(|change| {
            let before = desk.setup;
            change(&mut desk);
            before
        });
        for setup in setups.into_iter().rev().chain([setups[0]]) {
            desk.undo();
            assert_eq!(desk.setup, setup);
        }
        assert!(!desk.can_undo());
    }

    #[test]
    fn a_shuffle_gives_another_layout_or_says_that_there_is_none() {
        let mut roomy = desk("quick", QUICK);
        tap(&mut roomy, "A1");
        roomy.shuffle(seeds());
        assert_eq!((roomy.selected(), roomy.can_undo()), (None, true));

        let mut full = desk("5x5:1,1,1,1,1,1,1,1,1", "A1 C1 E1 A3 C3 E3 A5 C5 E5");
        full.shuffle(seeds());
        assert_eq!((full.hint(), full.can_undo()), (t!("only-layout"), false));
    }
}
