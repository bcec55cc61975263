//! What the sides agree on, and the layouts that it allows.

mod deal;
mod edit;
mod firing;
mod fit;
mod fleet;
mod geography;
mod give_way;
mod hiding;
mod layout;
mod packing;
mod setup;
mod ship_class;
mod spacing;
mod urn;

pub use deal::Dealer;
pub use edit::Edit;
pub use firing::Firing;
pub use fit::Misfit;
pub use fleet::{CustomFleet, Fleet, FleetError};
pub use hiding::Hiding;
pub use layout::{Layout, LayoutError};
pub use setup::Setup;
pub use ship_class::ShipClass;
pub use spacing::Spacing;
pub use urn::Urns;

/// What the sides agree on before they place their ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub fleet: Fleet,
    pub spacing: Spacing,
    pub firing: Firing,
}

impl Rules {
    /// The rules for firing at a fleet that never fires back.
    pub(crate) fn solo(target: &Layout) -> Self {
        Self {
            fleet: target.fleet(),
            spacing: target.spacing(),
            ..Self::default()
        }
    }
}
