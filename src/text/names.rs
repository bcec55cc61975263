use engine::{BattleView, Game, Seat, Seats, Side, Status, Target};

use super::{
    look_alike::appearance,
    words::{Words, text},
};

/// What the two sides are called, and the headings that depend on who they are. This is where
/// seats become words, so that no phase need know them.
#[derive(Clone)]
pub struct Names {
    words: Words,
    seats: Seats,
    names: [String; 2],
}

impl Names {
    /// For a game played on this device.
    pub fn of(game: &Game) -> Self {
        Self::new(text(), game.seats(), game.names(), text().you)
    }

    /// For a game that came by link, which carries no names.
    pub fn of_strangers(seats: Seats) -> Self {
        Self::new(text(), seats, &Default::default(), text().player)
    }

    fn new(words: Words, seats: Seats, typed: &[String; 2], lone_person: &str) -> Self {
        let people = Side::BOTH.map(|side| match typed[side.index()].as_str() {
            name if appearance(name).is_empty() => Self::default_for(side),
            name => name,
        });
        let are_alike = appearance(people[0]) == appearance(people[1]);
        let name = |side: Side| match (seats.seat(side), people[side.index()]) {
            (Seat::Computer(computer), _) => words.levels[computer.level as usize].to_owned(),
            (Seat::Target(_) | Seat::Remote, name) => {
                let is_given =
                    name == typed[side.index()] && appearance(name) != appearance(lone_person);
                if is_given { name } else { words.friend }.to_owned()
            }
            (Seat::Person, _) if !seats.is_shared() => lone_person.to_owned(),
            (_, name) if are_alike => format!("{name} {}", side.index() + 1),
            (_, name) => name.to_owned(),
        };
        Self {
            words,
            seats,
            names: Side::BOTH.map(name),
        }
    }

    /// The name of a person who has typed none.
    pub fn default_for(side: Side) -> &'static str {
        ["P1", "P2"][side.index()]
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    pub fn placement_title(&self, side: Side) -> String {
        if self.seats.is_shared() {
            (self.words.placement_by)(self.name(side))
        } else {
            self.words.placement.to_owned()
        }
    }

    /// Whose turn it is, or how it ended.
    pub fn battle_title(&self, view: &BattleView) -> String {
        let words = self.words;
        match (view.status, self.seats.opponent()) {
            (Status::Over { winner }, _) => return self.result(winner),
            (Status::Aiming { .. }, Seat::Person) => return (words.turn_of)(self.name(view.side)),
            (_, Seat::Target(Target::Daily(_))) => words.daily,
            (_, Seat::Target(Target::Practice(_))) => words.practice,
            (_, Seat::Target(Target::Challenge)) => words.received_challenge,
            (Status::Fired(_), _) if view.has_salvos => words.salvo_fired,
            (Status::Aiming { .. } | Status::Fired(_), _) => words.your_turn,
            (Status::TurnOver, _) => words.turn_over,
            (Status::Waiting | Status::UnderFire(_), Seat::Computer(_)) => words.computers_turn,
            (Status::Waiting | Status::UnderFire(_), _) => words.opponents_turn,
        }
        .to_owned()
    }

    /// Where a match in progress stands.
    pub fn whose_turn(&self, game: &Game) -> String {
        match game.turn() {
            side if game.log().is_none() => self.placement_title(side),
            side if self.seats.is_shared() => (self.words.turn_of)(self.name(side)),
            side if self.is_reader(side) => self.words.your_turn.to_owned(),
            _ => self.words.computers_turn.to_owned(),
        }
    }

    /// What the opponent is doing in its turn. A person may be doing anything.
    pub fn replying(&self, side: Side) -> String {
        match self.seats.seat(side) {
            Seat::Remote => self.words.opponents_turn.to_owned(),
            _ => (self.words.replying)(self.name(side)),
        }
    }

    /// How the match ended: told to the person here, unless two are.
    pub fn result(&self, winner: Side) -> String {
        match self.seats.opponent() {
            Seat::Person => (self.words.winner_is)(self.name(winner)),
            Seat::Target(_) => self.words.fleet_sunk.to_owned(),
            _ if self.is_reader(winner) => self.words.victory.to_owned(),
            _ => self.words.defeat.to_owned(),
        }
    }

    /// The heading over the winner's fleet.
    pub fn winners_fleet(&self, winner: Side) -> String {
        if self.is_reader(winner) {
            self.words.results().own_fleet.to_owned()
        } else {
            (self.words.results().winners_fleet)(self.name(winner))
        }
    }

    /// Whether «вы» means this side.
    pub fn is_reader(&self, side: Side) -> bool {
        !self.seats.is_shared() && side == self.seats.here()
    }
}
