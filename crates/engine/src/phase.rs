use crate::{Action, Layout, Mode, Record, Refusal, Rules, Side, battle::Battle};

/// Where a game stands. Each phase carries just what it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placement(Drafts),
    HandoverToPlacement(Drafts),
    HandoverToBattle(Battle),
    Battle { battle: Battle, viewer: Side },
    Summary(Record),
}

/// Both fleets while one side is still moving its ships.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drafts {
    pub rules: Rules,
    pub mode: Mode,
    pub placing: Side,
    pub layouts: [Layout; 2],
}

impl Phase {
    /// The phase in which a battle is taken up: under the cover, if it has one.
    pub fn resumed(battle: Battle) -> Self {
        match battle.mode {
            _ if battle.is_over() => Self::Summary(Record::new(battle)),
            Mode::Friends {
                on_table: false, ..
            } => Self::HandoverToBattle(battle),
            Mode::Friends { on_table: true, .. } => Self::Battle {
                viewer: battle.turn(),
                battle,
            },
            _ => Self::Battle {
                viewer: Side::P1,
                battle,
            },
        }
    }

    /// The battle, or the drafts if it has not begun.
    pub fn fleets(&self) -> Result<&Battle, &Drafts> {
        match self {
            Self::Placement(drafts) | Self::HandoverToPlacement(drafts) => Err(drafts),
            Self::HandoverToBattle(battle) | Self::Battle { battle, .. } => Ok(battle),
            Self::Summary(record) => Ok(record.battle()),
        }
    }

    /// The state machine: every move from one phase to the next.
    pub fn after(self, action: Action) -> Result<Self, Refusal> {
        Ok(match (self, action) {
            (Self::Placement(mut drafts), Action::Edit(edit)) => {
                let layout = &mut drafts.layouts[drafts.placing.index()];
                *layout = layout.edited(edit)?;
                Self::Placement(drafts)
            }
            (Self::Placement(drafts), Action::Ready)
                if drafts.mode.is_friends() && drafts.placing == Side::P1 =>
            {
                Self::HandoverToPlacement(Drafts {
                    placing: Side::P2,
                    ..drafts
                })
            }
            (
                Self::Placement(Drafts {
                    rules,
                    mode,
                    layouts: [first, second],
                    ..
                }),
                Action::Ready,
            ) => Self::resumed(Battle::new(rules, mode, Some(first), second)?),
            (Self::HandoverToPlacement(drafts), Action::Uncover) => Self::Placement(drafts),
            (Self::HandoverToBattle(battle), Action::Uncover) => Self::Battle {
                viewer: battle.turn(),
                battle,
            },
            (Self::Battle { mut battle, viewer }, Action::Fire { side, cell }) => {
                if side != battle.turn() || battle.mode.is_friends() && side != viewer {
                    return Err(Refusal::OutOfTurn);
                }
                battle.fire(cell)?;
                if battle.is_over() {
                    Self::Summary(Record::new(battle))
                } else {
                    Self::Battle { battle, viewer }
                }
            }
            (Self::Battle { battle, viewer }, Action::Pass)
                if battle.mode.is_friends() && viewer != battle.turn() =>
            {
                Self::resumed(battle)
            }
            _ => return Err(Refusal::WrongPhase),
        })
    }
}
