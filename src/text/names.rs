use engine::{
    BattleView, BySide, Firing, Foe, Forfeit, Game, Log, Person, Seat, Seats, Side, Status, Target,
};

use super::{facts, foe, friend, look_alike::appearance, t};

/// What the two sides are called, and the headings that depend on who they are. This is where
/// seats become words, so that no phase need know them.
#[derive(Clone)]
pub struct Names {
    seats: Seats,
    names: BySide<String>,
}

impl Names {
    /// For a game played on this device.
    pub fn of(game: &Game) -> Self {
        Self::new(game.seats(), game.names(), game.friend(), &t!("you"))
    }

    /// For a game that came by link, which carries no names.
    pub fn of_strangers(seats: Seats) -> Self {
        Self::new(seats, &Default::default(), None, &t!("player"))
    }

    /// For a friend's half of a duel.
    pub fn of_shooter(seats: Seats, name: &str) -> Self {
        Self::new(seats, &Default::default(), None, name)
    }

    pub(super) fn new(
        seats: Seats,
        typed: &BySide<String>,
        person: Option<Person>,
        lone_person: &str,
    ) -> Self {
        let people = BySide::from_fn(|side| match typed[side].as_str() {
            name if appearance(name).is_empty() => Self::default_for(side),
            name => name,
        });
        let are_alike = appearance(people[Side::P1]) == appearance(people[Side::P2]);
        let name = |side: Side| match (seats.seat(side), people[side]) {
            (Seat::Computer(computer), _) => foe(computer.foe),
            (Seat::Target(_) | Seat::Remote, _) => friend(&typed[side], person),
            (Seat::Person, _) if !seats.is_shared() => lone_person.to_owned(),
            (_, name) if are_alike => t!("numbered-name", name = name, number = side as u8 + 1),
            (_, name) => name.to_owned(),
        };
        Self {
            seats,
            names: BySide::from_fn(name),
        }
    }

    /// The name of a person who has typed none.
    pub fn default_for(side: Side) -> &'static str {
        match side {
            Side::P1 => "P1",
            Side::P2 => "P2",
        }
    }

    /// Bare, since it also keys a friend's saved layouts. Only `t!` may put it in a sentence.
    pub fn name(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// Whom the computer plays as, if it is the opponent.
    pub fn foe(&self) -> Option<Foe> {
        self.seats.computer(Side::P2).map(|computer| computer.foe)
    }

    /// Whose turn it is, or how it ended.
    pub fn battle_title(&self, view: &BattleView) -> String {
        match (view.status, self.seats.opponent()) {
            (Status::Over { winner }, _) => self.result(winner),
            (Status::Aiming { .. }, Seat::Person) => t!("turn-of", name = self.name(view.side)),
            (_, Seat::Target(Target::Daily(_))) => t!("daily-battle"),
            (_, Seat::Target(Target::Practice(_))) => t!("practice-battle"),
            (_, Seat::Target(Target::Challenge)) => t!("received-challenge"),
            (Status::Fired(_), _) if view.has_salvos => t!("salvo-fired"),
            (Status::Aiming { .. } | Status::Fired(_), _) => t!("your-turn"),
            (Status::TurnOver, _) => t!("turn-over"),
            (Status::Called(_), _) => t!("paper-your-answer"),
            (Status::Waiting | Status::UnderFire(_), Seat::Computer(_)) => t!("computers-turn"),
            (Status::Waiting | Status::UnderFire(_), _) => t!("opponents-turn"),
        }
    }

    /// Where a match in progress stands.
    pub fn whose_turn(&self, game: &Game) -> String {
        match game.turn() {
            side if game.log().is_none() => placement_title(game, side),
            side if self.seats.is_shared() => t!("turn-of", name = self.name(side)),
            side if self.is_reader(side) => t!("your-turn"),
            _ => t!("computers-turn"),
        }
    }

    /// What the opponent is doing in its turn. A person may be doing anything.
    pub fn replying(&self, side: Side) -> String {
        match self.seats.seat(side) {
            Seat::Remote => t!("opponents-turn"),
            _ => t!("replying", name = self.name(side)),
        }
    }

    /// How the match ended: told to the person here, unless two are.
    pub fn result(&self, winner: Side) -> String {
        match self.seats.opponent() {
            Seat::Person => t!("winner-is", name = self.name(winner)),
            Seat::Target(_) => t!("fleet-sunk"),
            _ if self.is_reader(winner) => t!("victory"),
            _ => t!("defeat"),
        }
    }

    /// The same in a list, where a win on time or by a foul is named so.
    pub fn verdict(&self, log: &Log, winner: Side) -> String {
        match (log.forfeit(), self.is_reader(winner)) {
            (Some((_, Forfeit::Time)), true) => t!("stats-won-on-time"),
            (Some((_, Forfeit::Time)), false) => t!("stats-lost-on-time"),
            (Some((_, Forfeit::Foul)), true) => t!("stats-won-by-foul"),
            (Some((_, Forfeit::Foul)), false) => t!("stats-lost-by-foul"),
            _ => self.result(winner),
        }
    }

    /// The heading over the winner's fleet.
    pub fn winners_fleet(&self, winner: Side) -> String {
        if self.is_reader(winner) {
            t!("summary-own-fleet")
        } else {
            t!("summary-winners-fleet", name = self.name(winner))
        }
    }

    /// Whether «вы» means this side.
    pub fn is_reader(&self, side: Side) -> bool {
        !self.seats.is_shared() && side == self.seats.here()
    }
}

pub fn placement_title(game: &Game, side: Side) -> String {
    match game.seats().opponent() {
        Seat::Person => t!("placement-title-of", name = Names::of(game).name(side)),
        // A friend is about to be invited under these rules.
        Seat::Remote if game.rules().firing == Firing::Salvo => {
            facts([t!("placement-title"), t!("salvo")])
        }
        _ => t!("placement-title"),
    }
}
