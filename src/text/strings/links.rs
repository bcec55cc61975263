/// What is said to one who opens a link.
pub struct LinksText {
    pub replace_challenge: &'static str,
    pub other_challenge: &'static str,
    pub take_challenge: &'static str,
    pub no_such_duel: &'static str,
    pub bad_link: &'static str,
    pub link_missing: &'static str,
    pub link_too_long: &'static str,
    pub link_damaged: &'static str,
    pub link_newer: &'static str,
    pub link_impossible: &'static str,
}
