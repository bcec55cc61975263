//! Why a shot was fired.

use ai::{Habit, Reason, SearchUse};

use super::{t, voyage::route};

/// It has no full stop, so that a message can quote it.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Random => t!("reason-random"),
        Reason::BesideHit => t!("reason-beside-hit"),
        Reason::AlongLine => t!("reason-along-line"),
        Reason::Checkerboard => t!("reason-checkerboard"),
        Reason::Route(its) => t!("reason-route", route = route(its)),
        Reason::Likeliest => t!("reason-likeliest"),
        Reason::Finishing => t!("reason-finishing"),
        Reason::FinishingWide => t!("reason-finishing-wide"),
        Reason::Certain => t!("reason-certain"),
        Reason::Endgame => t!("reason-endgame"),
        Reason::Spread => t!("reason-spread"),
        Reason::Plan => t!("reason-plan"),
        Reason::Spare => t!("reason-spare"),
        Reason::Suspects(Habit::Edges) => t!("reason-suspects-edges"),
        Reason::Suspects(Habit::Centre) => t!("reason-suspects-centre"),
        Reason::Suspects(Habit::Diagonals) => t!("reason-suspects-diagonals"),
        Reason::Suspects(Habit::Side) => t!("reason-suspects-side"),
        Reason::Suspects(Habit::Clustered) => t!("reason-suspects-clustered"),
        Reason::Suspects(Habit::Spread) => t!("reason-suspects-spread"),
        Reason::Suspects(Habit::Aligned) => t!("reason-suspects-aligned"),
        Reason::Serves(SearchUse::ShortestShip) => t!("reason-serves-shortest-ship"),
        Reason::Serves(SearchUse::ScarcerColour) => t!("reason-serves-scarcer-colour"),
        Reason::Serves(SearchUse::ShortestButBoats) => t!("reason-serves-shortest-but-boats"),
        Reason::Serves(SearchUse::FewerNeighbours) => t!("reason-serves-fewer-neighbours"),
        Reason::Net => t!("reason-net"),
        Reason::Boats => t!("reason-boats"),
        Reason::BoatsAlone => t!("reason-boats-alone"),
        Reason::LongerFirst => t!("reason-longer-first"),
        Reason::WholeSearch => t!("reason-whole-search"),
    }
}

pub(super) fn reason_alone(why: Reason) -> String {
    t!("reason-alone", reason = reason(why))
}
