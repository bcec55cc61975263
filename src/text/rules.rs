//! Fleets and rules, and what can be wrong with them.

use engine::{
    Clock, Firing, Fleet, FleetError, Game, Misfit, Rules, Side, Spacing, link::LinkError,
};

use super::{facts, list, t};

/// A custom fleet goes by its board and its ships, which also serves one who did not build it.
pub fn fleet_name(fleet: Fleet) -> String {
    match fleet {
        Fleet::Classic => t!("fleet-classic"),
        Fleet::Quick => t!("fleet-quick"),
        Fleet::Notebook => t!("fleet-notebook"),
        Fleet::Custom(_) => {
            let lengths = list(fleet.lengths().iter().map(u8::to_string));
            t!("fleet-described", size = fleet.size(), lengths = lengths)
        }
    }
}

fn with_spacing(fleet: String, spacing: Spacing) -> String {
    match spacing {
        Spacing::Apart => t!("rules-apart", fleet = fleet),
        Spacing::Touching => t!("rules-touching", fleet = fleet),
    }
}

pub fn rules(fleet: Fleet, spacing: Spacing) -> String {
    with_spacing(fleet_name(fleet), spacing)
}

/// The same, with how the turns go.
pub fn match_rules(its: Rules) -> String {
    facts([rules(its.fleet, its.spacing), firing(its.firing)])
}

/// The same with the board alone, beside a picture of the ships.
pub fn board_rules(its: Rules) -> String {
    facts([
        with_spacing(t!("board-size", size = its.fleet.size()), its.spacing),
        firing(its.firing),
    ])
}

fn firing(firing: Firing) -> String {
    match firing {
        Firing::Single => t!("stats-with-single-shots"),
        Firing::ExtraShot => t!("rules-with-extra-shot"),
        Firing::Salvo => t!("stats-with-salvos"),
    }
}

/// The fleet, and each rule that is not the usual one.
pub fn rules_in_brief(rules: Rules) -> String {
    let parts = [
        Some(fleet_name(rules.fleet)),
        (rules.spacing == Spacing::Touching).then(|| t!("stats-with-touching")),
        (rules.firing != Firing::ExtraShot).then(|| firing(rules.firing)),
    ];
    list(parts.into_iter().flatten())
}

/// The same, and whether a level has drawn a plan.
pub fn rules_of_game(game: &Game) -> String {
    let computer = game.seats().level().and(game.seats().computer(Side::P2));
    let plan = computer
        .filter(|it| it.plan != 0)
        .map(|_| t!("stats-with-plan"));
    list([rules_in_brief(game.rules())].into_iter().chain(plan))
}

/// Why a fleet won't fit on its board.
pub fn no_room(fleet: Fleet, misfit: Misfit) -> String {
    let fleet = fleet_name(fleet);
    if misfit.is_overfull {
        t!("house-rules-overfull", fleet = fleet)
    } else if misfit.fits_touching {
        t!("house-rules-must-touch", fleet = fleet)
    } else {
        t!("house-rules-no-room", fleet = fleet)
    }
}

/// A message, and then what is wrong with the fleet.
pub fn with_fleet_error(message: &str, error: FleetError) -> String {
    t!("with-cause", message = message, clause = fleet_fault(error))
}

pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Missing => t!("link-missing"),
        LinkError::TooLong => t!("link-too-long"),
        LinkError::Damaged => t!("link-damaged"),
        LinkError::Newer => t!("link-newer"),
        LinkError::Impossible => t!("link-impossible"),
        LinkError::Fleet(error) => with_fleet_error(&t!("link-impossible"), error),
    }
}

/// A clause: what is wrong with a fleet in a link, a save or a file.
pub fn fleet_fault(error: FleetError) -> String {
    match error {
        FleetError::Unknown => t!("bad-fleet-unknown"),
        FleetError::Size => t!("bad-fleet-size"),
        FleetError::ShipCount => t!("bad-fleet-ship-count"),
        FleetError::Length => t!("bad-fleet-length"),
        FleetError::NoRoom => t!("bad-fleet-no-room"),
    }
}

/// What an online match's clock means for its players. `None` is a match without a referee.
pub fn clock(clock: Option<Clock>) -> String {
    match clock {
        Some(Clock::NoHurry) => t!("clock-no-hurry-terms"),
        Some(Clock::Live) => t!("clock-live-terms"),
        None => t!("clock-none-terms"),
    }
}
