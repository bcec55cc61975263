pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("letters and events are plain data")
}

/// For what comes from outside: a text that is too long is not even read.
pub fn parse<'a, T: serde::Deserialize<'a>>(
    text: &'a str,
    longest: usize,
) -> serde_json::Result<T> {
    if text.len() > longest {
        return Err(serde::de::Error::custom("the message is too long"));
    }
    serde_json::from_str(text)
}
