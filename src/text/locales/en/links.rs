use crate::text::strings::LinksText;

pub static TEXT: LinksText = LinksText {
    replace_challenge: "Take the new challenge?",
    other_challenge: "You have another challenge open now.",
    take_challenge: "Take this challenge",
    no_such_duel: "This is the score of a duel that this browser does not have. Open the link where you sank your friend’s fleet.",
    bad_link: "This link won’t open",
    link_missing: "There is no match in this link: the part after # is missing. Ask for the whole link.",
    link_too_long: "The link is over 4 kB. The game never makes one that long.",
    link_damaged: "The link is cut short or altered. Ask for it again.",
    link_newer: "The link comes from a newer version of the game. Close the game and open it again to update.",
    link_impossible: "The link describes a match that the rules don’t allow.",
};
