use engine::{Game, Mode, Side};

use crate::text::text;

/// What the two sides are called.
#[derive(Clone)]
pub struct Cast([String; 2]);

impl Cast {
    /// For a game played on this device.
    pub fn of(game: &Game) -> Self {
        Self::new(game.mode(), game.names(), text().you)
    }

    /// For a game that came by link, which carries no names.
    pub fn of_strangers(mode: Mode) -> Self {
        Self::new(mode, &Default::default(), text().player)
    }

    fn new(mode: Mode, names: &[String; 2], lone_player: &str) -> Self {
        let or =
            |name: &str, default: &str| if name.is_empty() { default } else { name }.to_owned();
        Self(match mode {
            Mode::Friends { .. } if !names[0].is_empty() && names[0] == names[1] => {
                [" 1", " 2"].map(|number| names[0].clone() + number)
            }
            Mode::Friends { .. } => [or(&names[0], "P1"), or(&names[1], "P2")],
            Mode::Computer { level, .. } => [
                lone_player.to_owned(),
                text().levels[level as usize].to_owned(),
            ],
            Mode::Daily(_) | Mode::Challenge => [lone_player.to_owned(), String::new()],
        })
    }

    pub fn name(&self, side: Side) -> &str {
        &self.0[side.index()]
    }
}
