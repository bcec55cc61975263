use super::{Action, Battle, BySide, Forfeit, Refusal, Seat, Seats, Side};
use crate::{
    board::Cells,
    rules::{Layout, Rules},
};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "most games are in the large one")]
pub(crate) enum Phase {
    Placement {
        placement: Placement,
        is_covered: bool,
    },
    /// Nobody is looking while the cover is down.
    Battle {
        battle: Battle,
        viewer: Option<Side>,
    },
}

/// The fleets while one side is still moving its ships.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub rules: Rules,
    pub seats: Seats,
    pub side: Side,
    pub layout: Layout,
    /// The other side's, unless it is remote.
    pub other: Option<Layout>,
}

impl Placement {
    pub fn layouts(&self) -> BySide<Option<&Layout>> {
        let mut layouts = BySide::from_fn(|_| self.other.as_ref());
        layouts[self.side] = Some(&self.layout);
        layouts
    }
}

impl From<Placement> for Phase {
    fn from(placement: Placement) -> Self {
        Self::Placement {
            placement,
            is_covered: false,
        }
    }
}

impl Phase {
    /// The phase in which a battle is taken up: under the cover, if it has one.
    pub fn resumed(battle: Battle) -> Self {
        let seats = battle.seats();
        let viewer = if seats.is_shared() {
            seats.is_on_table().then_some(battle.log().turn())
        } else {
            Some(seats.here())
        };
        Self::Battle { battle, viewer }
    }

    /// Hides what only one of two people at this device may see, and hands on a turn that is over.
    pub fn cover(&mut self) {
        match self {
            Self::Placement {
                placement,
                is_covered,
            } => *is_covered = placement.seats.is_shared(),
            Self::Battle { battle, .. } => *self = Self::resumed(battle.clone()),
        }
    }

    /// The state machine: every move from one phase to the next.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match (&mut *self, action) {
            (
                Self::Placement {
                    is_covered: is_covered @ true,
                    ..
                },
                Action::Uncover,
            ) => {
                *is_covered = false;
            }
            (
                Self::Placement {
                    placement,
                    is_covered: false,
                },
                Action::Edit(edit),
            ) => {
                placement.layout = placement.layout.edited(edit)?;
            }
            (
                Self::Placement {
                    placement,
                    is_covered: false,
                },
                Action::Ready,
            ) => {
                *self = after_placement(placement)?;
            }
            (
                Self::Placement {
                    placement,
                    is_covered: false,
                },
                Action::PutOnTable(on_table),
            ) if placement.seats.is_shared() => {
                placement.seats = placement.seats.with_table(on_table);
            }
            (Self::Placement { .. }, _) => return Err(Refusal::WrongPhase),
            (Self::Battle { battle, .. }, _) if battle.log().winner().is_some() => {
                return Err(Refusal::WrongPhase);
            }
            (
                Self::Battle {
                    battle,
                    viewer: viewer @ None,
                },
                Action::Uncover,
            ) => {
                *viewer = Some(battle.log().turn());
            }
            (Self::Battle { viewer: None, .. }, _) => return Err(Refusal::WrongPhase),
            (
                Self::Battle {
                    battle,
                    viewer: Some(viewer),
                },
                action,
            ) => match action {
                Action::Begin { starter } => battle.begin(starter)?,
                Action::Salvo { side, cells } => fire(battle, *viewer, side, cells)?,
                Action::Answer(outcome) => battle.answer_aloud(outcome)?,
                Action::Correct { cell, outcome } => battle.correct(cell, outcome)?,
                Action::Pencil(cell) => battle.pencil(*viewer, cell)?,
                Action::Hint => battle.hint()?,
                Action::Resign { side } => battle.lose(side, Forfeit::Resignation)?,
                Action::Pass if battle.seats().is_shared() && *viewer != battle.log().turn() => {
                    self.cover();
                }
                _ => return Err(Refusal::WrongPhase),
            },
        }
        // Once it is over there is nothing to hide, and it no longer matters who is looking.
        if let Self::Battle { battle, .. } = self
            && battle.checked_winner().is_some()
        {
            *self = Self::resumed(battle.clone());
        }
        Ok(())
    }
}

/// The second person's placement, or else the battle.
fn after_placement(placement: &Placement) -> Result<Phase, Refusal> {
    let &Placement {
        rules, seats, side, ..
    } = placement;
    Ok(match &placement.other {
        Some(next) if seats.is_shared() && side == Side::P1 => Phase::Placement {
            placement: Placement {
                rules,
                seats,
                side: Side::P2,
                layout: next.clone(),
                other: Some(placement.layout.clone()),
            },
            is_covered: true,
        },
        _ => Phase::resumed(Battle::new(
            rules,
            seats,
            placement.layouts().map(Option::<&Layout>::cloned),
        )?),
    })
}

/// A person fires only from their own screen.
fn fire(battle: &mut Battle, viewer: Side, side: Side, cells: Cells) -> Result<(), Refusal> {
    if side != battle.log().turn() || battle.seats().seat(side) == Seat::Person && side != viewer {
        return Err(Refusal::OutOfTurn);
    }
    battle.fire(cells)
}
