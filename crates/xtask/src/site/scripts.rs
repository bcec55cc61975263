//! Minifies JavaScript.

use std::path::Path;

use anyhow::{Result, bail};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::mangler::Mangler;
use oxc::parser::Parser;
use oxc::span::SourceType;
use xshell::Shell;

pub fn minified_script(sh: &Shell, path: &Path) -> Result<String> {
    minify(&path.to_string_lossy(), &sh.read_file(path)?)
}

/// Shortens local names and drops spaces and comments. It brings in no newer syntax.
fn minify(name: &str, source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("can't minify {name}: {error}");
    }
    let mangled = Mangler::new().build(&parsed.program);
    Ok(Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(Some(mangled.scoping))
        .build(&parsed.program)
        .code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_statements_apart_that_only_a_new_line_divided() {
        let minified = minify("a.js", "import './b.js'\nexport class C {}").unwrap();
        assert!(minify("a.js", &minified).is_ok(), "{minified}");
    }

    #[test]
    fn keeps_the_globals_that_other_scripts_use() {
        let minified = minify("a.js", "let wasm_bindgen = 1;").unwrap();
        assert!(minified.contains("wasm_bindgen"));
    }

    #[test]
    fn names_a_broken_script() {
        assert!(
            minify("a.js", "let (")
                .unwrap_err()
                .to_string()
                .contains("a.js")
        );
    }
}
