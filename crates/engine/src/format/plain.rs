//! A history as text that a messenger leaves alone: lines of capitals and digits.
//!
//! The file is compressed by zlib and written in base 32. Each line ends in a checksum of its
//! number and its contents, which tells it from whatever a messenger puts around or inside it.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{hash::hash, save::SIZE_LIMIT};

/// With its line break it is 64 long, so a split at 4,096 characters falls between two lines.
const LINE: usize = 63;
const BYTES_IN_LINE: usize = 35;
const CHECKSUM: usize = 7;
const LEVEL: u8 = 6;

pub(super) fn write(file: &str) -> String {
    let mut bytes = compress_to_vec_zlib(file.as_bytes(), LEVEL);
    bytes.resize(bytes.len().next_multiple_of(BYTES_IN_LINE), 0);
    let line = |(number, bytes)| {
        let contents = BASE32_NOPAD.encode(bytes);
        format!("{contents}{}\n", checksum(number, &contents))
    };
    bytes.chunks(BYTES_IN_LINE).enumerate().map(line).collect()
}

/// `None` if a part is missing, or the text is no such thing.
pub(super) fn read(text: &str) -> Option<String> {
    let mut bytes = Vec::new();
    // What followed the last line: the start of the next, if that was cut in two.
    let mut start = "";
    for mut word in text.split(|symbol: char| !symbol.is_ascii_alphanumeric()) {
        while let Some((more, rest)) =
            (["", start].iter()).find_map(|start| line(bytes.len() / BYTES_IN_LINE, start, word))
        {
            bytes.extend(more);
            (start, word) = ("", rest);
        }
        if start.is_empty() {
            start = word;
        }
    }
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, SIZE_LIMIT).ok()?).ok()
}

/// The bytes of the line of this number, if it is `start` and the beginning of `word`; and the
/// rest of that word.
fn line<'a>(number: usize, start: &str, word: &'a str) -> Option<(Vec<u8>, &'a str)> {
    let (end, rest) = word.split_at_checked(LINE.checked_sub(start.len())?)?;
    let line = [start, end].concat().to_ascii_uppercase();
    let (contents, seal) = line.split_at(LINE - CHECKSUM);
    let bytes =
        (seal == checksum(number, contents)).then(|| BASE32_NOPAD.decode(contents.as_bytes()));
    Some((bytes?.ok()?, rest))
}

fn checksum(number: usize, contents: &str) -> String {
    BASE32_NOPAD.encode(&hash(&format!("{number} {contents}")).to_le_bytes())
}
