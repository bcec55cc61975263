use crate::named;

named! {
    /// How many shots make a turn.
    #[derive(Default)]
    pub enum Firing {
        /// Every shot ends the turn.
        Single = "single",
        /// Only a miss ends the turn.
        #[default]
        ExtraShot = "extra_shot",
        /// One shot for each of the shooter's ships afloat, all fired before any is answered.
        Salvo = "salvo",
    }
}
