use crate::text::strings::LayoutsText;

pub static TEXT: LayoutsText = LayoutsText {
    hint: "Tap a layout to use it.",
    none_yet: "You can keep up to three layouts of this fleet here.",
    last_match: "From last match",
    layout: |number| format!("Layout {number}"),
    save: "Save the current one",
    is_saved: "The current layout is saved.",
    is_full: "To save another, delete one first.",
    unfinished: "To save a layout, place all the ships first.",
    delete: |name| format!("Delete: {name}"),
    deleted: "Layout deleted",
    restore: "Undo the deletion",
    restored: "Layout restored",
    taken: "Ships placed",
};
