use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Back,
    Menu,
    Help,
    Sound,
    Mute,
    Enlarge,
    Rotate,
    Dice,
    Share,
    Close,
    Play,
    Pause,
    Next,
    Stats,
    Settings,
    Calendar,
    Letter,
    Undo,
    Eraser,
    Star,
    Plus,
    Minus,
    Bulb,
    Target,
}

impl Icon {
    /// Strokes on a 24×24 canvas.
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Next => "M9 5l7 7-7 7",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Help => {
                "M12 2a10 10 0 100 20 10 10 0 000-20M9 10a3 3 0 116 0c0 2-3 2-3 4M12 17.5v.1"
            }
            Self::Sound => "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
            Self::Mute => "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
            Self::Enlarge => "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
            Self::Rotate => "M20 13a8 8 0 11-2-6l2 2M20 4v5h-5",
            Self::Dice => {
                "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1"
            }
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Play => "M8 5v14l11-7z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Stats => "M5 20v-8M12 20V4M19 20V9",
            Self::Settings => {
                "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6"
            }
            Self::Calendar => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
            Self::Letter => "M3 6h18v13H3zM3 7l9 7 9-7",
            Self::Undo => "M9 4L4 9l5 5M4 9h10a5 5 0 010 11h-4",
            Self::Eraser => "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
            Self::Star => "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Minus => "M6 12h12",
            Self::Bulb => "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
            Self::Target => "M12 5a7 7 0 10.1 0M12 2v6M12 16v6M2 12h6M16 12h6",
        }
    }

    pub fn view(self) -> AnyView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.path() />
            </svg>
        }
        .into_any()
    }
}
