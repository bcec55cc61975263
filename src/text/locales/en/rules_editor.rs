use super::counted;
use crate::text::strings::RulesEditorText;

pub static TEXT: RulesEditorText = RulesEditorText {
    for_next_match: "The match in progress keeps its own rules.",
    picture: "How the fleet fits on its board",
    board: "Board",
    board_steps: ["Make the board smaller", "Make the board larger"],
    cells,
    ships_of: |length| format!("Ships of {}", cells(length)),
    ship_steps: |length| {
        ["Remove", "Add"].map(|verb| format!("{verb} a ship of {}", cells(length)))
    },
    summary: |ships, decks, board| format!("{}, {decks} of {board} cells", counted(ships, "ship")),
    is_named: |name| format!("That makes the {name} fleet"),
    no_room: |fleet, misfit| {
        let cause = match (misfit.is_overfull, misfit.fits_touching) {
            (true, _) => "the ships have more cells than the board",
            (_, true) => "the ships would have to touch",
            _ => "the ships have too little room",
        };
        format!("The fleet {fleet} won’t fit: {cause}.")
    },
    take_board: |size| format!("Make it {size}×{size}"),
    let_touch: "Let ships touch",
    take_fewer: "Make the fleet smaller first.",
    too_few: "A fleet needs at least one ship",
    too_many: "Ten ships at most",
    salvo_hint: "Each turn, you fire one shot for every ship you have left",
    fresh_plans_hint: "The computer searches differently each time, so it can’t be learnt by heart",
};

fn cells(count: usize) -> String {
    counted(count, "cell")
}
