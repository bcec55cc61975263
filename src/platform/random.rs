use leptos::prelude::window;

/// They are fit for keys.
pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser gives no random numbers");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}
