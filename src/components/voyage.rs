//! What the briefing, the summary and the review say of a squadron.

use engine::{Cells, Chart, Goal, Layout, Orders, Squadron};
use leptos::prelude::*;

use super::{
    board::{Picture, Shape, Sketch},
    controls::Icon,
    figures::Card,
};
use crate::text::{self, t};

/// One goal, under its star.
#[component]
pub fn GoalLine(
    goal: Goal,
    orders: &'static Orders,
    is_earned: bool,
    /// How it stands.
    #[prop(optional_no_strip)]
    note: Option<String>,
) -> impl IntoView {
    let state = if is_earned {
        t!("goal-met")
    } else {
        t!("goal-not-met")
    };
    let start = orders.start().filter(|_| goal == Goal::Hide).map(|start| {
        let picture = Picture::of_chart(Chart::new(orders.fleet, orders.spacing))
            .with(Shape::Allowed, start.iter());
        view! { <Sketch label=t!("goal-hide-picture", cells = named(start)) picture /> }
    });
    view! {
        <li>
            <span class="star" class:earned=is_earned role="img" aria-label=state>
                {Icon::STAR.view()}
            </span>
            <p>
                {text::goal(goal, orders)}
                {note
                    .map(|note| {
                        view! {
                            " "
                            <span class="detail">{note}</span>
                        }
                    })}
            </p>
            {start}
        </li>
    }
}

fn named(cells: Cells) -> String {
    text::list(cells.iter().map(text::spoken_cell))
}

/// The habit in plain words, beside the fleet that it gave this time.
#[component]
pub fn HabitRevealed(
    squadron: Squadron,
    layout: Layout,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let hiding = squadron.orders().hiding;
    let (count, haunt) = hiding.kept_in(&layout);
    let is_everywhere = haunt == layout.fleet().board();
    let picture =
        Picture::of_layout(&layout).with(Shape::Allowed, haunt.iter().filter(|_| !is_everywhere));
    view! {
        <Card title=t!("habit-title")>
            <div class="habit">
                <Sketch label=t!("habit-picture") picture />
                <p>
                    {text::habit(hiding)} " "
                    <span class="detail">
                        {t!("habit-this-time", count = count, all = layout.ships().len())}
                    </span>
                </p>
            </div>
            {children.map(|children| children())}
        </Card>
    }
}
