//! An estimate of the count for a tight fleet or many scattered hits, where nearly every lone walk
//! down the search tree comes to a dead end.
//!
//! A crowd of drafts takes each step together, and those that have done well replace the others:
//! sequential Monte Carlo. They end up related, so each then moves every ship once more.

use engine::{Cells, Fleet, Ship};

use super::{
    constraints::{Constraints, Draft, each_ship, lengths_in, ships_in},
    counts::Counts,
    dice::Dice,
    placements::{LENGTHS, PerPlacement, Placements},
    sample::any_of,
};

/// How many times likelier a placement is drawn for each bare hit under it.
const HIT_APPEAL: f64 = 5.0;

/// A layout of the ships afloat.
pub(crate) type Ships = [Option<Ship>; Fleet::MOST_SHIPS];

#[derive(Clone, Copy)]
struct Member {
    draft: Draft,
    ships: Ships,
    weight: f64,
}

struct Crowd<'a> {
    constraints: &'a Constraints,
    dice: Dice,
    /// For each length, one more than its placements that cover no hit.
    room: [f64; LENGTHS],
    /// The placements through a hit, each with the running total of their appeal.
    appeals: Vec<(Ship, f64)>,
}

pub(super) fn estimate(constraints: &Constraints, members: u32) -> Counts {
    let mut crowd = Crowd::new(constraints, Dice::of_constraints(constraints));
    let (mut layouts, mut by_placement) = (0.0, PerPlacement::<f64>::default());
    for member in crowd.gather(members) {
        layouts += member.weight;
        for &ship in member.ships.iter().flatten() {
            by_placement[ship] += member.weight;
        }
    }
    // Every layout's appeals come to the same product, which this takes out again.
    let rooms = each_ship(constraints.afloat).map(|length| crowd.room(length));
    let scale =
        rooms.product::<f64>() / appeal_of(constraints.hits) / constraints.labellings() as f64;
    // Whole numbers are too coarse for the shares of a few layouts.
    let scale = scale.max(f64::from(members) / layouts);
    Counts::estimated(constraints, layouts, &by_placement, |sum| sum * scale)
}

/// About so many layouts, all as likely, or none if every draft came to a dead end.
pub(crate) fn layouts(constraints: &Constraints, count: u32, dice: Dice) -> Vec<Ships> {
    let members = Crowd::new(constraints, dice).gather(count);
    members.into_iter().map(|member| member.ships).collect()
}

impl<'a> Crowd<'a> {
    fn new(constraints: &'a Constraints, dice: Dice) -> Self {
        let mut room = [1.0; LENGTHS];
        for ship in constraints.all_placements() {
            room[usize::from(ship.length() - 1)] +=
                f64::from(!ship.cells().meets(constraints.hits));
        }
        Self {
            constraints,
            dice,
            room,
            appeals: Vec::new(),
        }
    }

    /// Whole layouts of equal weight.
    fn gather(&mut self, members: u32) -> Vec<Member> {
        let first = Member {
            draft: self.constraints.start(),
            ships: [None; Fleet::MOST_SHIPS],
            weight: 1.0 / f64::from(members),
        };
        let mut all = vec![first; members as usize];
        for index in 0..ships_in(self.constraints.afloat) {
            all = self.renewed(all, members);
            all.retain_mut(|member| self.add_ship(member, index).is_some());
        }
        all.retain(|member| member.draft.is_complete());
        all = self.renewed(all, members);
        for member in &mut all {
            self.move_ships(&mut member.ships);
        }
        all
    }

    fn room(&self, length: u8) -> f64 {
        self.room[usize::from(length - 1)]
    }

    /// `None` at a dead end.
    fn add_ship(&mut self, member: &mut Member, index: usize) -> Option<()> {
        let draft = member.draft;
        let choices = self.constraints.choices(draft);
        let (ship, appeal) = if draft.bare_hits.is_empty() {
            let (ship, count) = any_of(choices, &mut self.dice)?;
            (ship, f64::from(count) / self.room(ship.length()))
        } else {
            let mut total = 0.0;
            self.appeals.clear();
            for ship in choices.flat_map(Placements::ships) {
                let alike = f64::from(draft.left[usize::from(ship.length() - 1)]);
                total +=
                    alike * appeal_of(ship.cells() & draft.bare_hits) / self.room(ship.length());
                self.appeals.push((ship, total));
            }
            let point = total * f64::from(self.dice.share());
            let &(ship, _) = self.appeals.iter().find(|&&(_, sum)| sum > point)?;
            (ship, total)
        };
        member.draft = self.constraints.place(draft, ship);
        member.ships[index] = Some(ship);
        member.weight *= appeal;
        Some(())
    }

    /// So many members, copied from these in proportion to their weight and their promise. The
    /// copies share the weight.
    fn renewed(&mut self, old: Vec<Member>, members: u32) -> Vec<Member> {
        let promises: Vec<f64> = old
            .iter()
            .map(|member| self.promise(member.draft))
            .collect();
        let old = old.iter().zip(promises);
        let total: f64 = old
            .clone()
            .map(|(member, promise)| member.weight * promise)
            .sum();
        let per_copy = total / f64::from(members);
        let mut due = f64::from(self.dice.share());
        let mut new = Vec::with_capacity(members as usize + 1);
        for (&member, promise) in old {
            due += member.weight * promise / per_copy;
            while due >= 1.0 {
                due -= 1.0;
                let weight = per_copy / promise;
                new.push(Member { weight, ..member });
            }
        }
        new
    }

    /// Grows with the places that a draft leaves to each of the other ships.
    fn promise(&self, draft: Draft) -> f64 {
        let mut promise = 1.0;
        for length in lengths_in(draft.left) {
            let places = self
                .constraints
                .by_heading(length)
                .map(|placements| placements.within(draft.open).origins.len());
            let share = f64::from(places[0] + places[1]) / self.room(length);
            for _ in 0..draft.left[usize::from(length - 1)] {
                promise *= share;
            }
        }
        promise
    }

    /// Moves each ship to any place that the others leave it, which keeps all layouts as likely.
    fn move_ships(&mut self, ships: &mut [Option<Ship>]) {
        let constraints = self.constraints;
        let mut taken: Cells = ships.iter().flatten().copied().collect();
        for ship in ships.iter_mut().flatten() {
            let others = taken - ship.cells();
            let (open, own_hits) = (
                constraints.open - constraints.spacing.claim(others),
                constraints.hits - others,
            );
            let places = constraints.by_heading(ship.length()).map(|placements| {
                let through = |placements: Placements, hit| placements.meeting(Cells::from(hit));
                own_hits.iter().fold(placements.within(open), through)
            });
            *ship = any_of(places.into_iter(), &mut self.dice).map_or(*ship, |(moved, _)| moved);
            taken = others | ship.cells();
        }
    }
}

fn appeal_of(hits: Cells) -> f64 {
    (0..hits.len()).fold(1.0, |appeal, _| appeal * HIT_APPEAL)
}
