use leptos::prelude::*;

/// Strokes on a 24×24 canvas.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const NEXT: Self = Self("M9 5l7 7-7 7");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const HELP: Self =
        Self("M12 2a10 10 0 100 20 10 10 0 000-20M9 10a3 3 0 116 0c0 2-3 2-3 4M12 17.5v.1");
    pub const SOUND: Self = Self("M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12");
    pub const MUTE: Self = Self("M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6");
    pub const ENLARGE: Self = Self("M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6");
    pub const ROTATE: Self = Self("M20 13a8 8 0 11-2-6l2 2M20 4v5h-5");
    pub const DICE: Self = Self(
        "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
    );
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const LINK: Self =
        Self("M9 15l6-6M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const STATS: Self = Self("M5 20v-8M12 20V4M19 20V9");
    pub const SETTINGS: Self = Self(
        "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6",
    );
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 11h16M8 3v5M16 3v5");
    pub const LETTER: Self = Self("M3 6h18v13H3zM3 7l9 7 9-7");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5 5 0 010 11h-4");
    pub const ERASER: Self = Self("M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11");
    pub const STAR: Self = Self("M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const MINUS: Self = Self("M6 12h12");
    pub const BULB: Self = Self("M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4");
    pub const TARGET: Self = Self("M12 5a7 7 0 10.1 0M12 2v6M12 16v6M2 12h6M16 12h6");
    pub const SHIELD: Self = Self("M12 3l8 3v6q0 6-8 9-8-3-8-9V6z");
    pub const LENS: Self = Self("M10 4a6 6 0 10.1 0M14.5 14.5L20 20");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const FLAG: Self = Self("M6 21V4M6 5h12l-3 4 3 4H6");
    pub const SPEECH: Self = Self("M4 5h16v11h-9l-4 4v-4H4z");
    pub const MORE: Self = Self(
        "M4 12a1 1 0 102 0 1 1 0 00-2 0M11 12a1 1 0 102 0 1 1 0 00-2 0M18 12a1 1 0 102 0 1 1 0 00-2 0",
    );
    pub const CODE: Self =
        Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M18 18h2v2h-2z");

    pub const PEOPLE: Self =
        Self("M8 5a3 3 0 10.1 0M2 20q0-6 6-6t6 6M17 7a2.5 2.5 0 10.1 0M17 14q5 0 5 5");
    pub const GLOBE: Self = Self("M12 3a9 9 0 10.1 0M3 12h18M12 3q8 9 0 18-8-9 0-18");
    pub const BOOK: Self = Self("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14");

    pub const fn new(strokes: &'static str) -> Self {
        Self(strokes)
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.0 />
            </svg>
        }
    }
}
