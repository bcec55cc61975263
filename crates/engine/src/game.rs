use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    Cell, Day, Edit, Layout, Mode, Position, Record, Refusal, Rules, Scene, Side,
    battle::Battle,
    phase::{Drafts, Phase},
    written::Written,
};

/// What a new game needs from the world outside.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    /// Tells the game from all others. Later games have greater ids.
    pub id: u64,
    /// Deals the fleets.
    pub seed: u64,
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the layout that is being placed.
    Edit(Edit),
    /// Ends a side's placement.
    Ready,
    Fire {
        side: Side,
        cell: Cell,
    },
    /// Gives the phone away, once the shooter has seen the turn's last shot.
    Pass,
    /// Lifts the cover.
    Uncover,
}

/// One match, from placement to summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Game {
    pub(crate) id: u64,
    pub(crate) names: [String; 2],
    /// Each side's wins in the series before this match.
    pub(crate) series: [u16; 2],
    pub(crate) phase: Phase,
}

impl Game {
    /// The longest name, in bytes: room for twenty of the longest emoji.
    pub const NAME_BYTES: usize = 800;

    /// A match of two fleets, both dealt at once. The computer keeps the one that it is dealt.
    ///
    /// # Panics
    /// If the mode is a solo one: those start from [`Self::daily`] and [`Self::challenge`].
    pub fn new(ticket: Ticket, rules: Rules, mode: Mode) -> Self {
        assert!(!mode.is_solo(), "a solo game has no placement");
        let mut rng = Pcg32::seed_from_u64(ticket.seed);
        let layouts = [(); 2].map(|()| Layout::random(rules.fleet, rules.spacing, &mut rng));
        Self::in_phase(
            ticket.id,
            Phase::Placement(Drafts {
                rules,
                mode,
                placing: Side::P1,
                layouts,
            }),
        )
    }

    /// A hunt for the fleet of the day.
    pub fn daily(id: u64, day: Day) -> Self {
        Self::solo(id, Mode::Daily(day), day.layout())
    }

    /// A hunt for a friend's fleet.
    pub fn challenge(id: u64, layout: Layout) -> Self {
        Self::solo(id, Mode::Challenge, layout)
    }

    fn solo(id: u64, mode: Mode, layout: Layout) -> Self {
        let rules = Rules {
            fleet: layout.fleet(),
            spacing: layout.spacing(),
            extra_shot: true,
        };
        let battle = Battle::new(rules, mode, None, layout).expect("a solo mode takes one fleet");
        Self::in_phase(id, Phase::resumed(battle))
    }

    fn in_phase(id: u64, phase: Phase) -> Self {
        Self {
            id,
            names: Default::default(),
            series: [0; 2],
            phase,
        }
    }

    /// Names the sides. An empty name stands for the default.
    pub fn with_names(mut self, mut names: [String; 2]) -> Self {
        for name in &mut names {
            name.truncate(name.floor_char_boundary(Self::NAME_BYTES));
        }
        self.names = names;
        self
    }

    /// The next match of the series: the same rules and names, and between friends the other starter.
    /// The computer plays it with the given version of its strategy.
    pub fn rematch(&self, ticket: Ticket, strategy: u16) -> Option<Self> {
        let mode = match self.record()?.mode() {
            Mode::Computer { level, .. } => Mode::Computer { level, strategy },
            Mode::Friends { starter, on_table } => Mode::Friends {
                starter: starter.other(),
                on_table,
            },
            Mode::Daily(_) | Mode::Challenge => return None,
        };
        Some(Self {
            names: self.names.clone(),
            series: self.series(),
            ..Self::new(ticket, self.rules(), mode)
        })
    }

    /// Takes an action, or refuses it and stays as it was.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.phase = self.phase.clone().after(action)?;
        Ok(())
    }

    /// What the screen may show now.
    pub fn scene(&self) -> Scene {
        match &self.phase {
            Phase::Placement(drafts) => Scene::Placement {
                side: drafts.placing,
                layout: drafts.layouts[drafts.placing.index()].clone(),
            },
            Phase::HandoverToPlacement(drafts) => Scene::Handover { to: drafts.placing },
            Phase::HandoverToBattle(battle) => Scene::Handover { to: battle.turn() },
            Phase::Battle { battle, viewer } => Scene::Battle(battle.view(*viewer)),
            Phase::Summary(record) => Scene::Summary(record.clone()),
        }
    }

    /// All that the computer knows, while it is the computer's turn.
    pub fn computer_position(&self) -> Option<Position> {
        match &self.phase {
            Phase::Battle { battle, .. }
                if battle.mode.level().is_some() && battle.turn() == Side::P2 =>
            {
                Some(battle.chart(Side::P2).position())
            }
            _ => None,
        }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn rules(&self) -> Rules {
        self.phase
            .fleets()
            .map_or_else(|drafts| drafts.rules, |battle| battle.rules)
    }

    pub fn mode(&self) -> Mode {
        self.phase
            .fleets()
            .map_or_else(|drafts| drafts.mode, |battle| battle.mode)
    }

    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// Each side's wins in the series, this match included once it is over.
    pub fn series(&self) -> [u16; 2] {
        let mut wins = self.series;
        if let Some(record) = self.record() {
            let winner = &mut wins[record.winner().index()];
            *winner = winner.saturating_add(1);
        }
        wins
    }

    /// How many shots both sides have fired.
    pub fn shots_fired(&self) -> usize {
        self.phase.fleets().map_or(0, |battle| battle.shots().len())
    }

    /// Whether this is a hunt for just that fleet.
    pub fn is_hunt_for(&self, layout: &Layout) -> bool {
        self.phase
            .fleets()
            .is_ok_and(|battle| battle.mode.is_solo() && battle.layout(Side::P2) == Some(layout))
    }

    /// The record, once the match is over.
    pub fn record(&self) -> Option<&Record> {
        match &self.phase {
            Phase::Summary(record) => Some(record),
            _ => None,
        }
    }
}
