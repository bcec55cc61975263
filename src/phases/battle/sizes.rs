//! Which board is the large one.

use leptos::{ev, html::Div, prelude::*};

use crate::{
    components::tap_gate,
    platform::{events::listen, task::set_if_changed},
};

#[derive(Clone, Copy)]
pub struct Sizes {
    /// Holds the button that swaps the boards. The styles hide it where both are large.
    pub button: NodeRef<Div>,
    pub is_own_large: RwSignal<bool>,
    are_equal: RwSignal<bool>,
}

impl Sizes {
    pub fn new() -> Self {
        let sizes = Self {
            button: NodeRef::new(),
            is_own_large: RwSignal::new(false),
            are_equal: RwSignal::new(false),
        };
        let measure = move || {
            let are_equal = sizes
                .button
                .get()
                .is_some_and(|button| button.offset_width() == 0);
            set_if_changed(sizes.are_equal, are_equal);
            if are_equal {
                sizes.enlarge_enemy();
            }
        };
        Effect::new(measure);
        listen(&window(), ev::resize, move |_| untrack(measure));
        sizes
    }

    pub fn is_own_small(self) -> bool {
        !self.is_own_large.get() && !self.are_equal.get()
    }

    pub fn enlarge_enemy(self) {
        set_if_changed(self.is_own_large, false);
    }

    pub fn swap(self) {
        if !self.are_equal.get_untracked() {
            self.is_own_large.set(!self.is_own_large.get_untracked());
            tap_gate().shut();
        }
    }
}
