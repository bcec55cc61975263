//! The part of a catalogue that is in the first download: all but the messages that only
//! split_lazy.wasm names. `t!` takes a literal, so an id lies in the wasm that says it.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use fluent_syntax::{ast::Entry, parser::parse, serializer::serialize};

use crate::project;

/// The app's wasm, read as text.
#[derive(Default)]
pub struct Code {
    lazy: String,
    other: String,
}

impl Code {
    pub fn read(app: &Path) -> Result<Self> {
        let mut code = Self::default();
        for name in project::files_under(app)? {
            let part = match name.strip_suffix(".wasm") {
                Some("split_lazy") => &mut code.lazy,
                Some(_) => &mut code.other,
                None => continue,
            };
            part.push_str(&String::from_utf8_lossy(&fs::read(app.join(name))?));
        }
        Ok(code)
    }

    /// A chance likeness of an id to other bytes can only keep its message in.
    pub fn first_words(&self, catalogue: &str) -> Result<String> {
        let mut resource = parse(catalogue).map_err(|(_, errors)| anyhow!("{}", errors[0]))?;
        // It spells every reference to a message in one way.
        let whole = serialize(&resource);
        let can_wait = |id: &str| {
            self.lazy.contains(id)
                && !self.other.contains(id)
                && !whole.contains(&format!("{{ {id} }}"))
        };
        resource
            .body
            .retain(|entry| !matches!(entry, Entry::Message(message) if can_wait(message.id.name)));
        Ok(serialize(&resource))
    }
}

#[test]
fn only_a_message_that_nothing_else_can_say_is_left_out() {
    let (_, app) = project::scratch(&[
        ("split_lazy.wasm", "reviewbothquoted"),
        ("app_bg.wasm", "menu"),
        ("chunk_1.wasm", "both"),
        ("app.js", "review"),
    ]);
    let catalogue = "menu = {quoted}\nreview = R\nboth = B\nquoted = Q\n-term = T\n";
    assert_eq!(
        Code::read(app.path())
            .unwrap()
            .first_words(catalogue)
            .unwrap(),
        "menu = { quoted }\nboth = B\nquoted = Q\n-term = T\n"
    );
}
