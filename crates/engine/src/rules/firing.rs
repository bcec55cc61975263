/// How many shots make a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Firing {
    /// Every shot ends the turn.
    Single,
    /// Only a miss ends the turn.
    #[default]
    ExtraShot,
    /// One shot for each of the shooter's ships afloat, all fired before any is answered.
    Salvo,
}

impl Firing {
    /// Links store a variant's place here, so new ones go last.
    pub const ALL: &'static [Self] = &[Self::Single, Self::ExtraShot, Self::Salvo];
}
