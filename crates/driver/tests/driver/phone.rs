//! Carries a driver as the app does.

use driver::{Driver, Hold, Input, Output, Pace, Scene, Situation};
use engine::{
    Action, BattleView, Cell, Cells, Computer, ComputerTurn, Edit, Firing, Fleet, Game, Layout,
    Level, Rules, Seats, Side, Spacing, Ticket,
};

pub const CADET: Computer = Computer {
    foe: engine::Foe::Level(Level::Cadet),
    strategy: 1,
    plan: 0,
};

/// Both sides' fleet, unless it is the computer's.
pub fn fleet() -> Layout {
    let fleet = Fleet::custom(6, &[2, 1, 1]).unwrap();
    Layout::parse(fleet, Spacing::Apart, "A1-B1 D1 F1").unwrap()
}

pub fn cells(names: &str) -> Cells {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    names.split_whitespace().map(cell).collect()
}

pub fn new_game(id: u64, firing: Firing, seats: Seats) -> Game {
    let rules = Rules {
        firing,
        fleet: fleet().fleet(),
        spacing: Spacing::Apart,
    };
    Game::new(Ticket { id, seed: 1 }, rules, seats)
}

/// An opponent that fires from the bottom right corner on, far from the fleet.
pub fn from_the_corner(turn: &ComputerTurn) -> Cells {
    let untried: Vec<_> = turn.position.untried().iter().collect();
    (untried.into_iter().rev().take(turn.shots as usize)).collect()
}

pub struct Phone {
    pub game: Game,
    pub driver: Driver,
    pub hold: Option<Hold>,
    pub is_watched: bool,
    pub pace: Pace,
    pub shown: Option<usize>,
    pub now: u64,
    /// Answers the driver's questions at once. Without it they wait for the test.
    pub opponent: Option<fn(&ComputerTurn) -> Cells>,
}

impl Phone {
    pub fn open(game: Game) -> Self {
        Self::come_back(game, None)
    }

    /// Opens a match of which the player has been shown so many shots.
    pub fn come_back(game: Game, shown: Option<usize>) -> Self {
        let mut phone = Self {
            driver: Driver::new(Situation {
                shown,
                ..Situation::of(&game)
            }),
            game,
            hold: None,
            is_watched: true,
            pace: Pace::Normal,
            shown,
            now: 1_000_000,
            opponent: Some(from_the_corner),
        };
        phone.tell(Input::Changed);
        phone
    }

    /// At the first shot of a match on one phone.
    pub fn in_battle(firing: Firing, seats: Seats) -> Self {
        let mut phone = Self::open(new_game(1, firing, seats));
        loop {
            match phone.scene() {
                Scene::Placement(_) => phone.place(),
                Scene::Cover(_) => phone.act(Action::Uncover),
                _ => return phone,
            }
        }
    }

    pub fn tell(&mut self, input: Input) {
        let situation = Situation {
            game: &self.game,
            hold: self.hold,
            is_watched: self.is_watched,
            pace: self.pace,
            shown: self.shown,
        };
        match self.driver.step(input, situation, self.now) {
            Some(Output::Act(action)) => self.act(action),
            Some(Output::Cover) => self.change(Game::cover),
            None => {
                if let Some((question, choose)) = self.question().zip(self.opponent) {
                    let cells = choose(&question);
                    self.tell(Input::Chosen(question, cells));
                }
            }
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.tell(Input::Changed);
    }

    pub fn act(&mut self, action: Action) {
        self.change(|game| game.apply(action).unwrap());
    }

    pub fn place(&mut self) {
        self.act(Action::Edit(Edit::Replace((&fleet()).into())));
        self.act(Action::Ready);
    }

    /// For the side whose turn it is.
    pub fn fire(&mut self, names: &str) {
        let (side, cells) = (self.game.turn(), cells(names));
        self.act(Action::Salvo { side, cells });
    }

    pub fn watch(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        self.tell(Input::PutDown);
    }

    /// The driver is woken at its deadlines, and at no other time.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        while let Some(deadline) = self.driver.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.tell(Input::Changed);
        }
        self.now = end;
    }

    /// Waits for the next thing to happen, and returns how long that took.
    pub fn next(&mut self) -> u64 {
        let wait = self.driver.deadline().expect("nothing is next") - self.now;
        self.wait(wait);
        wait
    }

    pub fn scene(&self) -> Scene {
        self.driver.scene()
    }

    pub fn view(&self) -> BattleView {
        self.driver.view(&self.game).expect("no battle is shown")
    }

    pub fn question(&self) -> Option<ComputerTurn> {
        self.driver.question(&self.game)
    }

    /// How many shots of a side are on the screen.
    pub fn shown(&self, side: Side) -> usize {
        let shots = self.view().shots;
        shots.iter().filter(|shot| shot.side == side).count()
    }

    /// Cells that `P1` can miss with, whatever fleet the computer was dealt.
    pub fn water(&self, count: usize) -> String {
        let water = self.view().enemy.untried() - dealt().cells();
        let cells: Cells = water.iter().take(count).collect();
        cells.to_string()
    }
}

/// The computer's fleet in [`new_game`].
pub fn dealt() -> Layout {
    let mut game = new_game(1, Firing::Single, Seats::against(CADET));
    game.apply(Action::Ready).unwrap();
    game.apply(Action::Resign { side: Side::P1 }).unwrap();
    game.record().unwrap().layout(Side::P2).unwrap().clone()
}
