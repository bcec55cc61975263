//! The shot or salvo that the winner gained most from.

use engine::Side;

/// A match that its winner led with this chance did not turn.
const WELL_AHEAD: u8 = 65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// Among the shots or salvos of both sides.
    pub place: usize,
    /// Then it only added to the winner's lead.
    pub was_well_ahead: bool,
}

/// Takes `P1`'s chances before each shot or salvo. The last is left out: it only ends the match.
pub fn turning_point(chances: &[u8], winner: Side) -> Option<TurningPoint> {
    let winners_chance = |place: usize| match winner {
        Side::P1 => chances[place],
        Side::P2 => 100 - chances[place],
    };
    let gain = |&place: &usize| winners_chance(place + 1).saturating_sub(winners_chance(place));
    let places = 0..chances.len().saturating_sub(1);
    let place = places.rev().max_by_key(gain)?;
    (gain(&place) > 0).then_some(TurningPoint {
        place,
        was_well_ahead: winners_chance(place) >= WELL_AHEAD,
    })
}
