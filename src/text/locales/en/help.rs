use crate::text::strings::{Chapter, Illustration, Topic};

pub const CHAPTERS: &[Chapter] = &[
    (
        "How to play",
        &[
            Topic::new(
                "Place your fleet",
                "The ships are already on the board. Drag one, or tap to select it: a second tap rotates it, and a tap on water moves it there. “Random” deals a new layout.",
            ),
            Topic::new(
                "Fire",
                "The first tap aims; a second tap, or “Fire”, shoots. A splash is a miss and an orange cross is a hit. A sunk ship shows whole, and the dots around it are water. The first to sink the whole fleet wins.",
            )
            .with(Illustration::Marks),
            Topic::new(
                "By keyboard",
                "Arrows, Home and End move over a board, and Enter or Space taps. Arrows move a selected ship, R rotates it and Esc lets go.",
            ),
        ],
    ),
    (
        "Rules and modes",
        &[
            Topic::new(
                "Three fleets",
                "Classic: a 10×10 board, with ships of 5, 4, 3, 3 and 2 cells. Quick: 8×8, without the longest. Notebook, as played in Russian schools: 10×10, with one ship of 4 cells, two of 3, three of 2 and four of 1.",
            ),
            Topic::new(
                "Two switches",
                "Normally ships don’t touch, even at a corner, so the water around a wreck is marked for you; and a hit earns another shot. The menu changes either rule before a match.",
            ),
            Topic::new(
                "For two",
                "Between turns the screen covers itself while the phone changes hands. If it lies on the table, the battle shows neither fleet and needs no cover.",
            ),
            Topic::new(
                "The daily battle and challenges",
                "Nobody fires back: sink the fleet in as few shots as you can. The daily fleet is the same for everyone, and you get one attempt. For a challenge, you place a fleet under the menu’s rules and send a link.",
            ),
        ],
    ),
    (
        "How to search",
        &[
            Topic::new(
                "Checkerboard first",
                "A ship longer than one cell lies on both colours of a checkerboard. Fire at one colour only, and the search is halved.",
            )
            .with(Illustration::Checkerboard),
            Topic::new(
                "After a hit, try its neighbours",
                "The ship goes on in one of four directions. Start where there is the most room.",
            )
            .with(Illustration::Neighbours),
            Topic::new(
                "After two, follow the line",
                "Fire along it until you miss, then from the other end.",
            )
            .with(Illustration::Line),
            Topic::new(
                "At the end, skip the dimmed cells",
                "None of the ships afloat can fit through a hatched cell.",
            )
            .with(Illustration::Dimmed),
        ],
    ),
    (
        "Questions and answers",
        &[
            Topic::new(
                "Does the computer peek?",
                "No, it has nothing to peek with: it is given only the rules and the answers to its own shots. The same position always gets the same shot, so the review recomputes each one without your layout and compares.",
            ),
            Topic::new(
                "How does the Admiral guess my habits?",
                "From this match alone: if ships turn up at the edge, it fires at the edge more. It remembers no earlier match.",
            ),
            Topic::new(
                "What are skill and luck?",
                "Skill is how good your cells were, given what you knew before each shot. Luck compares your hits with the hits to be expected. On the map of odds, a stronger colour means a likelier ship, and rings mark the best cells.",
            ),
            Topic::new(
                "Can a challenge link give the fleet away?",
                "Not to the eye, but it is no cryptographic secret: the layout is in the link, and a programmer can read it. The game runs on trust.",
            ),
            Topic::new(
                "Can I lose a match in progress?",
                "It is saved after every move, and the game needs no network. Safari may erase a site’s data after a week without a visit: export your history under “Statistics”, or add the game to your home screen. There it has an empty storage of its own, so first finish your match and export in Safari, then import in the installed game.",
            ),
        ],
    ),
];
