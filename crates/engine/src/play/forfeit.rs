use crate::named;

named! {
    /// How a side loses a battle with its fleet afloat.
    pub enum Forfeit {
        Resignation = "resignation",
        /// Its time has run out.
        Time = "time",
        /// It has broken the rules. That loses even a battle that it had won.
        Foul = "foul",
    }
}
