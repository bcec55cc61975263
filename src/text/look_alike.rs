//! Names that differ to a program, but not to the eye.

/// Cyrillic letters, and the Latin ones that are drawn the same.
const CYRILLIC: &str = "АВЕКМНОРСТХаеорсух";
const LATIN: &str = "ABEKMHOPCTXaeopcyx";

/// What can be seen of a name. It is equal for names that look the same.
pub fn appearance(name: &str) -> String {
    let in_latin = |letter| {
        let twins = CYRILLIC.chars().zip(LATIN.chars());
        twins.fold(
            letter,
            |letter, (cyrillic, latin)| {
                if letter == cyrillic { latin } else { letter }
            },
        )
    };
    name.chars()
        .filter(|&c| !is_blank(c))
        .map(in_latin)
        .collect()
}

/// Spaces, joiners, fillers, selectors and the like.
fn is_blank(character: char) -> bool {
    matches!(
        character,
        '\0'..=' '
            | '\u{7f}'..='\u{a0}'
            | '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{2000}'..='\u{200f}'
            | '\u{2028}'..='\u{202f}'
            | '\u{205f}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3000}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
