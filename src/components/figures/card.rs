//! The plainest contents of a screen.

use leptos::prelude::*;

#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <h2>{title}</h2>
            {children()}
        </div>
    }
}

/// A large figure over a line about it.
#[component]
pub fn Headline(figure: String, #[prop(into)] line: Signal<String>) -> impl IntoView {
    view! {
        <div class="headline">
            <p class="figure">{figure}</p>
            <p role="status" prop:textContent=move || line.get()></p>
        </div>
    }
}

/// A table whose first row and first column are headings.
#[component]
pub fn Table(rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |(row, cells): (usize, Vec<String>)| {
        let cell = |(column, cell): (usize, String)| {
            if row == 0 || column == 0 {
                view! { <th dir="auto">{cell}</th> }.into_any()
            } else {
                view! { <td>{cell}</td> }.into_any()
            }
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="figures">
            <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
