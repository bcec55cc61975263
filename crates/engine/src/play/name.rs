//! The one limit of a name, wherever it is typed or comes from.

use unicode_segmentation::UnicodeSegmentation;

const MOST_CHARACTERS: usize = 20;
/// One character can be a long run of code points, and an invite's QR code must stay readable.
const MOST_BYTES: usize = 160;

/// Whether a character would break a line, or turn round the words that follow a name.
fn breaks_a_name(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As much of a text as a name may hold. It is cut between characters as a reader counts them.
///
/// ```
/// let family = "👨‍👩‍👧‍👦";
/// assert_eq!(engine::cut_name(&family.repeat(6)), family.repeat(6));
/// assert_eq!(engine::cut_name(&family.repeat(7)), family.repeat(6));
/// ```
pub fn cut_name(typed: &str) -> String {
    let typed = typed.replace(breaks_a_name, "");
    let ends = (typed.grapheme_indices(true)).map(|(start, character)| start + character.len());
    let fitting = ends
        .take(MOST_CHARACTERS)
        .take_while(|&end| end <= MOST_BYTES);
    typed[..fitting.last().unwrap_or(0)].to_owned()
}

/// A name as another device shows it, whatever was sent.
pub fn friends_name(sent: &str) -> String {
    cut_name(sent.trim()).trim().to_owned()
}
