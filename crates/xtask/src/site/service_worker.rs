//! Ties the service worker to the files of one release.

use serde_json::{Map, Value, json};

use super::integrity;

/// The worker's `source` behind a `RELEASE` constant, made of the files' names and hashes.
pub fn render(source: &str, files: &[(String, String)]) -> String {
    let files: Map<String, Value> = files
        .iter()
        // A page goes by its folder, as in links: some hosts hide index.html.
        .map(|(name, hash)| (name.trim_end_matches("index.html").to_owned(), json!(hash)))
        .collect();
    let id = integrity::of(json!([source, files]).to_string().as_bytes());
    format!(
        "const RELEASE={};\n{source}",
        json!({ "id": id, "files": files })
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn release(source: &str, page_hash: &str) -> Value {
        let files = [("play/index.html".to_owned(), page_hash.to_owned())];
        let script = render(source, &files);
        let (constant, _) = script.split_once(";\n").unwrap();
        serde_json::from_str(constant.trim_start_matches("const RELEASE=")).unwrap()
    }

    #[test]
    fn lists_a_page_by_its_folder() {
        assert_eq!(release("a()", "1")["files"], json!({ "play/": "1" }));
    }

    #[test]
    fn any_change_makes_another_release() {
        let id = |source, page_hash| release(source, page_hash)["id"].clone();
        assert_eq!(id("a()", "1"), id("a()", "1"));
        assert_ne!(id("a()", "1"), id("a()", "2"));
        assert_ne!(id("a()", "1"), id("b()", "1"));
    }
}
