use leptos::prelude::window;

pub fn number() -> u64 {
    let mut bytes = [0; 8];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser gives no random numbers");
    u64::from_le_bytes(bytes)
}
