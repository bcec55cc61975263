//! Any address is refused or opens, and what opens can be shared again.

#![no_main]

use engine::link::Link;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|text: &str| {
    for address in [text.to_owned(), format!("#{}", sealed(text))] {
        if let Ok(link) = address.parse::<Link>() {
            let again = format!("#{}", link.fragment()).parse::<Link>().unwrap();
            assert_eq!(again, link);
        }
    }
});

/// Appends the checksum, which the fuzzer would never guess.
fn sealed(text: &str) -> String {
    let hash = text.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    let seal = (0..5).map(|place| char::from(DIGITS[(hash / 62_u32.pow(place) % 62) as usize]));
    text.chars().chain(seal).collect()
}
