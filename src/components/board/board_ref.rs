use engine::{Cell, Cells};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

use crate::platform::document::focus;

/// Lets a screen reach into its board.
#[derive(Clone, Copy, Default)]
pub struct BoardRef(pub(super) NodeRef<Div>);

impl BoardRef {
    pub fn focus(self, cell: Cell) {
        if let Some(element) = self.element(cell) {
            focus(&element);
        }
    }

    /// Focuses the cell that last had the focus, if it is one of these, or else the first of them.
    pub fn focus_among(self, cells: Cells) {
        let last = self.find("[tabindex='0']").and_then(|stop| cell_of(&stop));
        if let Some(cell) = last.filter(|&cell| cells.contains(cell)).or(cells.first()) {
            self.focus(cell);
        }
    }

    pub fn focused_cell(self) -> Option<Cell> {
        cell_of(&self.find(":focus")?)
    }

    /// Where the cells lie on the screen.
    pub fn bounds(self) -> Option<DomRect> {
        Some(self.0.get_untracked()?.get_bounding_client_rect())
    }

    pub(super) fn element(self, cell: Cell) -> Option<HtmlElement> {
        self.find(&format!("[data-cell={cell}]"))
            .map(JsCast::unchecked_into)
    }

    /// Every cell, row by row.
    pub(super) fn elements(self) -> Vec<Element> {
        let children = |parent: &Element| {
            std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
        };
        let mut cells = Vec::new();
        for row in self.0.get().iter().flat_map(|grid| children(grid)) {
            cells.extend(children(&row));
        }
        cells
    }

    /// Searches this grid alone: a `NodeRef` for each of a hundred cells would slow its opening.
    fn find(self, selector: &str) -> Option<Element> {
        self.0.get_untracked()?.query_selector(selector).ok()?
    }
}

/// The cell that an element of a board stands for.
pub fn cell_of(element: &Element) -> Option<Cell> {
    element.get_attribute("data-cell")?.parse().ok()
}
