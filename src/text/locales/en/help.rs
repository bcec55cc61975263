use crate::text::strings::{Chapter, HelpText, Illustration, Topic};

pub static TEXT: HelpText = HelpText {
    contents: "Contents",
    chapters: CHAPTERS,
};

const CHAPTERS: &[Chapter] = &[
    (
        "How to play",
        &[
            Topic::new(
                "Place your fleet",
                "The ships are already on the board. Drag one, or tap to select it: a second tap rotates it, and a tap on water moves it there. “Random” deals a new layout, “Clear” sends every ship to the dock, and “Saved” keeps the layouts that you like.",
            ),
            Topic::new(
                "Fire",
                "Tap a cell to aim. To shoot, tap it again or press “Fire”. A splash or a ripple is a miss and an orange cross is a hit. A sunk ship shows whole, and the dots around it are water. The first to sink the whole fleet wins.",
            )
            .with(Illustration::Marks),
            Topic::new(
                "Pencil cells out",
                "Hold your finger on a cell to pencil it out, and again to rub the mark out. It is a note to yourself: you can still fire there.",
            ),
            Topic::new(
                "By keyboard",
                "Arrows, Home and End move over a board, and Enter or Space taps. In battle, X or a right click pencils a cell out. In placement, arrows move the selected ship, R rotates it, Esc lets go and Ctrl+Z undoes.",
            ).for_keyboard(),
        ],
    ),
    (
        "The computer’s levels",
        &[
            Topic::new(
                "Cadet",
                "Fires at random, and after a hit tries the cells beside it. It sinks a standard fleet, placed at random with the ships apart, in about 50 shots.",
            ),
            Topic::new(
                "Midshipman",
                "Searches every other cell, follows a line of hits, and skips the cells where no ship fits. It needs about 44 shots for the same fleet.",
            ),
            Topic::new(
                "Admiral",
                "Works out where the ships most likely are before it fires, and draws conclusions from those that it has found. It needs about 39 shots.",
            ),
        ],
    ),
    (
        "Rules and modes",
        &[
            Topic::new(
                "Three fleets",
                "Standard: a 10×10 board, with ships of 5, 4, 3, 3 and 2 cells. Quick: 8×8, without the longest. Russian, as played in schools there: 10×10, with one ship of 4 cells, two of 3, three of 2 and four of 1.",
            ),
            Topic::new(
                "Two switches",
                "Normally ships don’t touch, even at a corner, so the water around a wreck is marked for you; and a hit earns another shot. The menu changes either rule before a match.",
            ),
            Topic::new(
                "Your own fleet",
                "Open “House rules” in the menu: any board from 5×5 to 10×10, with up to ten ships of 1 to 5 cells. If a fleet won’t fit, the game offers a larger board, or to let ships touch. Your last fleet stays in the menu as “Custom”, and each fleet has records of its own.",
            ),
            Topic::new(
                "Salvo",
                "It is switched on there too, and takes the place of the extra shot. A turn is one shot for each of your ships afloat. A tap adds a cell to the aim or takes it out; once you have them all, press “Fire”. The answers come only after the whole salvo. The first move counts for a lot: in trials of the Midshipman against itself, with ships apart, the first mover won 62% with the Standard fleet, 63% with the Quick and 70% with the Russian, against 52–53% with the extra shot. You start against the computer; with two players, each rematch swaps who starts.",
            ),
            Topic::new(
                "A new plan for each match",
                "Normally the computer opens every match alike, and can be learnt by heart. With this switch in “House rules” it draws a plan’s number before you place your ships, and searches in a new way. It plays almost as well.",
            ),
            Topic::new(
                "For two",
                "Each of you types a name and places a fleet. Between turns the screen is covered while the phone changes hands. With “Phone on the table” on, the battle shows neither fleet, so nobody has to pass it.",
            ),
            Topic::new(
                "Online",
                "Press “Online”, and send a friend the link or show the QR code. The rules are the menu’s, and a coin decides who starts. There is no clock, and a match outlives a closed tab or a lost connection. But a shot is answered by your opponent’s phone, and a sleeping phone is silent: for the match to move, you both need the game open. A messenger’s browser has a memory of its own, so use “Move to another browser” to go on in your usual one.",
            ),
            Topic::new(
                "The daily battle and challenges",
                "Nobody fires back: sink the fleet in as few shots as you can. There are no salvos here. The daily fleet is a standard one, the same for everyone, and only one attempt counts. Past fleets open from the “Calendar”, for practice. For a challenge, you place the menu’s fleet, touching or apart, and send a link. Your friend sinks it and challenges you back; you sink theirs and send the score. You need never be free at the same time.",
            ),
        ],
    ),
    (
        "How to search",
        &[
            Topic::new(
                "Checkerboard first",
                "A ship longer than one cell lies on both colours of a checkerboard. Fire at one colour only, and the search is halved. Search where the ships have many ways to lie: they have fewer beside known water. Where ships may touch, start at the centre. Where they keep apart, start at the middle of an edge: a ship there leaves the others more room. Leave boats of one cell for last: they may be on either colour.",
            )
            .with(Illustration::Checkerboard),
            Topic::new(
                "After a hit, try its neighbours",
                "The ship goes on in one of four directions. Count the free cells in the hit’s row and in its column, as far as the longest ship afloat can reach. Take the line that has more, and on it the roomier side.",
            )
            .with(Illustration::Neighbours),
            Topic::new(
                "After two, follow the line",
                "Fire at the end with more room, and after a miss at the other. If two hits have a gap between them, try the gap first. Where ships may touch, two hits side by side may be two ships.",
            )
            .with(Illustration::Line),
            Topic::new(
                "At the end, skip the dimmed cells",
                "None of the ships afloat can fit through a hatched cell.",
            )
            .with(Illustration::Dimmed),
            Topic::new(
                "Train",
                "“Training” in the menu gives five positions at a time: from your own matches, and new ones. The difficulty follows your answers, and what you get wrong comes back on a later day. Against the computer, the bulb shows the odds; such a match sets no record.",
            ),
            Topic::new(
                "Spread a salvo",
                "Cells side by side tend to find the same ship. While you search, aim at different parts of the board, and give a damaged ship only the shots that it needs.",
            ),
        ],
    ),
    (
        "Questions and answers",
        &[
            Topic::new(
                "Does the computer peek?",
                "No, it has nothing to peek with: it is given only the rules and the answers to its own shots. The same position under the same plan always gets the same shot, and a salvo is chosen whole, before any answer. So the review recomputes each one without your layout and compares.",
            ),
            Topic::new(
                "Does the Admiral adapt to me?",
                "Only from its own hits in this match: if it finds ships at the edge, it fires at the edge more. It remembers no earlier match.",
            ),
            Topic::new(
                "What are skill and luck?",
                "Skill is how good your cells were, given what you knew before each shot or salvo. Luck compares your hits with the hits to be expected. On the map of odds, a stronger colour means a likelier ship, rings mark the best cells, and numbers are the chance in percent.",
            ),
            Topic::new(
                "Can an online opponent cheat?",
                "While the match lasts, only your phone has your fleet: the relay passes on encrypted moves. Before the first shot the phones exchange fingerprints of the layouts, and at the end they show the fleets and check every answer. One who lies, moves a ship or withholds the fleet gets no win. But nothing stops an opponent from consulting a program, or from walking away.",
            ),
            Topic::new(
                "Can a challenge link give the fleet away?",
                "Not to the eye, but it is not encrypted: the layout is in the link, and a programmer can read it. The game runs on trust.",
            ),
            Topic::new(
                "Is my match saved?",
                "Yes, after every move, and only an online match needs a network. Safari may erase a site’s data after a week without a visit: export your history under “Statistics”, or add the game to your home screen. There it has an empty storage of its own, so first finish your match and export in Safari, then import in the installed game.",
            ),
        ],
    ),
];
