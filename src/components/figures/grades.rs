//! The shots' marks, in colour.

use std::fmt::Write;

use ai::Grade;
use leptos::prelude::*;

pub(super) fn class(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "grade-best",
        Grade::Good => "grade-good",
        Grade::Inaccurate => "grade-inaccurate",
        Grade::Blunder => "grade-blunder",
        Grade::Wasted => "grade-wasted",
    }
}

/// A word in a mark's colour.
pub fn chip(grade: Grade, word: String) -> AnyView {
    view! { <span class=format!("chip {}", class(grade))>{word}</span> }.into_any()
}

/// A bar for each shot that has a mark: the worse the shot, the taller. Each mark is one path.
#[component]
pub fn GradeBars(
    grades: Memo<Vec<Option<Grade>>>,
    /// The shots that a gap parts from the one before.
    gaps: Vec<usize>,
) -> impl IntoView {
    let total = grades.read_untracked().len();
    let size = format!(
        "0 0 {} {}",
        ((total + gaps.len()) * 4).max(1),
        Grade::ALL.len()
    );
    let gaps = StoredValue::new(gaps);
    let bars = Grade::ALL.iter().map(|&grade| {
        let path = move || {
            let (mut path, gaps) = (String::new(), gaps.read_value());
            for (place, &other) in grades.read().iter().enumerate() {
                if other == Some(grade) {
                    let x = (place + gaps.partition_point(|&gap| gap <= place)) * 4;
                    _ = write!(
                        path,
                        "M{x} {}v-{1}h3v{1}",
                        Grade::ALL.len(),
                        grade as u8 + 1
                    );
                }
            }
            path
        };
        view! { <path class=class(grade) d=path /> }
    });
    view! {
        <svg class="grades" viewBox=size preserveAspectRatio="none" aria-hidden="true">
            {bars.collect_view()}
        </svg>
    }
}
