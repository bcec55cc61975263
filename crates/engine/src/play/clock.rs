use crate::named;

named! {
    /// How long the players of a refereed match may think.
    #[derive(Default)]
    pub enum Clock {
        #[default]
        NoHurry = "no_hurry",
        Live = "live",
    }
}
