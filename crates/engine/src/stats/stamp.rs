use crate::{
    named,
    play::{Game, Seat, Target},
    rules::{Firing, Fleet},
};

named! {
    /// A deed that is marked once, and for good.
    pub enum Stamp {
        Launch = "launch",
        Cadet = "cadet",
        Midshipman = "midshipman",
        Admiral = "admiral",
        Unscathed = "unscathed",
        LastShip = "last-ship",
        Run = "run",
        Marksman = "marksman",
        School = "school",
        Salvo = "salvo",
        Shipwright = "shipwright",
        Paper = "paper",
        Together = "together",
        Online = "online",
        Challenge = "challenge",
        Daily = "daily",
        Week = "week",
        Chapter = "chapter",
        Voyage = "voyage",
        Scholar = "scholar",
        Veteran = "veteran",
    }
}

impl Stamp {
    /// The hits in a row for [`Self::Run`].
    pub const RUN: u8 = 8;
    /// The most shots at a standard fleet for [`Self::Marksman`].
    pub const MARKSMAN: u8 = 35;
    pub const WEEK: usize = 7;
    /// The right answers for [`Self::Scholar`].
    pub const SCHOLAR: usize = 20;
    /// The battles for [`Self::Veteran`].
    pub const VETERAN: u32 = 100;

    /// Those that one game earns by itself. Of two people at one device, neither is the player.
    pub(super) fn earned_in(game: &Game) -> Vec<Self> {
        let Some(record) = game.record() else {
            return Vec::new();
        };
        let (seats, rules, here) = (game.seats(), game.rules(), game.seats().here());
        let is_fleet_new = !matches!(seats.opponent(), Seat::Target(Target::Practice(_)));
        let is_own_work = !seats.is_shared() && !record.has_hints() && is_fleet_new;
        let has_sunk_all = !seats.is_shared() && record.chart(here).is_finished();
        let has_beaten = has_sunk_all && !seats.is_solo();
        let (own, tally) = (record.chart(here.other()), record.tally(here));
        // A fleet of one or two ships would make these a matter of course.
        let is_real_fleet = rules.fleet.lengths().len() >= 4;
        let is_quick = rules.fleet == Fleet::Classic && tally.shots <= Self::MARKSMAN;
        let is_custom = matches!(rules.fleet, Fleet::Custom(_)) && seats.squadron().is_none();
        let deeds = [
            (
                Self::Unscathed,
                has_beaten && is_real_fleet && own.sunk().is_empty(),
            ),
            (
                Self::LastShip,
                has_beaten && is_real_fleet && own.has_one_ship_left(),
            ),
            (Self::Run, is_own_work && tally.longest_run >= Self::RUN),
            (Self::Marksman, is_own_work && has_sunk_all && is_quick),
            (Self::School, has_beaten && rules.fleet == Fleet::Notebook),
            (Self::Salvo, has_beaten && rules.firing == Firing::Salvo),
            (Self::Shipwright, is_custom),
            (Self::Paper, seats.is_on_paper()),
            (Self::Challenge, game.is_challenge()),
        ];
        deeds
            .into_iter()
            .filter_map(|(stamp, is_done)| is_done.then_some(stamp))
            .collect()
    }
}
