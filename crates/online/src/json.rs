pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("letters and events are plain data")
}
