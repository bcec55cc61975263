/// A name that travels is cut to so many code points, which keeps an invite's QR code readable.
const SENT_CHARACTERS: usize = 40;

/// Whether a character would break a line, or turn round the words that follow a name.
pub fn breaks_a_name(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name as another device shows it, whatever was sent.
pub fn friends_name(sent: &str) -> String {
    let characters = sent.chars().filter(|&character| !breaks_a_name(character));
    let name: String = characters.take(SENT_CHARACTERS).collect();
    name.trim().to_owned()
}
