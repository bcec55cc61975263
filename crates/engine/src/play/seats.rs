use super::{BySide, Day, Side};
use crate::{named, voyage::Squadron};

named! {
    /// How well the computer plays.
    #[derive(Default)]
    pub enum Level {
        Cadet = "cadet",
        #[default]
        Midshipman = "midshipman",
        Admiral = "admiral",
    }
}

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Person,
    Computer(Computer),
    /// A person at another device, whose layout is not here until it is revealed.
    Remote,
    /// A fleet that never fires.
    Target(Target),
}

/// Whom the computer plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    Level(Level),
    Squadron(Squadron),
}

impl From<Level> for Foe {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

/// All that the computer's shots depend on, besides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub foe: Foe,
    /// The version of its strategy.
    pub strategy: u16,
    /// 0 is the usual plan.
    pub plan: u32,
}

impl Computer {
    /// A plan's number is short enough to read out.
    const PLANS: u32 = 999_999;

    /// The same computer with the plan that a random number draws: neither the usual one nor its
    /// present one.
    pub fn with_new_plan(self, random: u64) -> Self {
        let drawn = (random % u64::from(Self::PLANS)) as u32 + 1;
        let plan = if drawn == self.plan {
            drawn % Self::PLANS + 1
        } else {
            drawn
        };
        Self { plan, ..self }
    }
}

/// Where a fleet that never fires comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Daily(Day),
    /// A friend placed it.
    Challenge,
    /// A past day's fleet, which counts for nothing.
    Practice(Day),
}

/// Who plays whom. At least one of them is a person at this device.
///
/// ```
/// use engine::{Seat, Seats, Side};
///
/// let seats = Seats::remote(Side::P2);
/// assert_eq!((seats.here(), seats.opponent()), (Side::P2, Seat::Remote));
/// assert_eq!(seats.starter(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pair: BySide<Seat>,
    starter: Option<Side>,
    on_table: bool,
    on_paper: bool,
}

impl Seats {
    pub const fn against(computer: Computer) -> Self {
        Self::person_and(Seat::Computer(computer))
    }

    /// The person's fleet is in their exercise book, and they answer the computer's shots.
    pub const fn on_paper(computer: Computer) -> Self {
        Self {
            on_paper: true,
            ..Self::against(computer)
        }
    }

    pub(crate) const fn solo(target: Target) -> Self {
        Self::person_and(Seat::Target(target))
    }

    const fn person_and(opponent: Seat) -> Self {
        Self {
            pair: BySide::new(Seat::Person, opponent),
            starter: Some(Side::P1),
            on_table: false,
            on_paper: false,
        }
    }

    /// Two people at this device. While it lies on the table, the battle shows neither fleet.
    pub const fn shared(starter: Side, on_table: bool) -> Self {
        Self {
            pair: BySide::new(Seat::Person, Seat::Person),
            starter: Some(starter),
            on_table,
            on_paper: false,
        }
    }

    /// A person here, and one at another device. [`Action::Begin`](super::Action::Begin) says
    /// who starts.
    pub fn remote(here: Side) -> Self {
        let mut pair = BySide::new(Seat::Remote, Seat::Remote);
        pair[here] = Seat::Person;
        Self {
            pair,
            starter: None,
            on_table: false,
            on_paper: false,
        }
    }

    pub fn seat(self, side: Side) -> Seat {
        self.pair[side]
    }

    /// Who fires first, once that is known.
    pub const fn starter(self) -> Option<Side> {
        self.starter
    }

    pub const fn is_on_table(self) -> bool {
        self.on_table
    }

    pub const fn is_on_paper(self) -> bool {
        self.on_paper
    }

    /// Whether the odds may be shown: against a level, with both fleets here.
    pub fn allows_hints(self) -> bool {
        self.level().is_some() && !self.on_paper
    }

    /// The level, if the opponent is one.
    pub fn level(self) -> Option<Level> {
        match self.computer(Side::P2)?.foe {
            Foe::Level(level) => Some(level),
            Foe::Squadron(_) => None,
        }
    }

    /// The squadron, if this is a battle of the voyage.
    pub fn squadron(self) -> Option<Squadron> {
        match self.computer(Side::P2)?.foe {
            Foe::Level(_) => None,
            Foe::Squadron(squadron) => Some(squadron),
        }
    }

    /// Whether two people share this device.
    pub fn is_shared(self) -> bool {
        self.pair.iter().all(|&seat| seat == Seat::Person)
    }

    /// The side of the person here, or of the first of two.
    pub fn here(self) -> Side {
        match self.pair[Side::P1] {
            Seat::Person => Side::P1,
            _ => Side::P2,
        }
    }

    /// The seat across from [`Self::here`].
    pub fn opponent(self) -> Seat {
        self.seat(self.here().other())
    }

    /// Whether nobody fires back, so that the person needs no fleet.
    pub fn is_solo(self) -> bool {
        matches!(self.opponent(), Seat::Target(_))
    }

    /// The day, if its fleet is the opponent.
    pub fn day(self) -> Option<Day> {
        match self.opponent() {
            Seat::Target(Target::Daily(day)) => Some(day),
            _ => None,
        }
    }

    /// The day, if its fleet is being practised on.
    pub fn practice_day(self) -> Option<Day> {
        match self.opponent() {
            Seat::Target(Target::Practice(day)) => Some(day),
            _ => None,
        }
    }

    /// The computer, if it plays this side.
    pub fn computer(self, side: Side) -> Option<Computer> {
        match self.seat(side) {
            Seat::Computer(computer) => Some(computer),
            _ => None,
        }
    }

    /// The sides that fire.
    pub fn shooters(self) -> &'static [Side] {
        if self.is_solo() {
            &[Side::P1]
        } else {
            Side::ALL
        }
    }

    /// The same person against another computer.
    pub const fn with_computer(self, computer: Computer) -> Self {
        Self {
            on_paper: self.on_paper,
            ..Self::against(computer)
        }
    }

    /// Two people put the device on the table, or take it up.
    pub(super) const fn with_table(self, on_table: bool) -> Self {
        Self { on_table, ..self }
    }

    pub(crate) const fn started_by(self, starter: Side) -> Self {
        Self {
            starter: Some(starter),
            ..self
        }
    }

    /// The seats of the next match: people take turns to start, and the computer plays the given
    /// version of its strategy, with a new plan if it had one. A target has no rematch, and a
    /// squadron is met anew by its orders.
    pub(super) fn for_rematch(self, strategy: u16, random: u64) -> Option<Self> {
        match self.opponent() {
            _ if self.squadron().is_some() => None,
            Seat::Computer(mut computer) => {
                computer.strategy = strategy;
                if computer.plan != 0 {
                    computer = computer.with_new_plan(random);
                }
                Some(self.with_computer(computer))
            }
            Seat::Person | Seat::Remote => Some(self.started_by(self.starter?.other())),
            Seat::Target(_) => None,
        }
    }

    /// The same on every device: a person is a person wherever they sat, and a day's fleet is that
    /// day's whenever it was played.
    pub(super) fn for_record(mut self) -> Self {
        match self.opponent() {
            Seat::Remote => self.pair = BySide::new(Seat::Person, Seat::Person),
            Seat::Target(Target::Practice(day)) => return Self::solo(Target::Daily(day)),
            _ => {}
        }
        self
    }
}
