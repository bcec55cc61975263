//! Minifies JavaScript.

use std::path::Path;

use anyhow::{Error, Result, bail};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use oxc_compat::EngineTargets;
use xshell::Shell;

pub fn minified_script(sh: &Shell, path: &Path) -> Result<String> {
    minify(&path.to_string_lossy(), &sh.read_file(path)?)
}

/// Shortens names and code, and drops what is unused. It brings in no syntax newer than ES2017,
/// which boot.js must keep to.
fn minify(name: &str, source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("can't minify {name}: {error}");
    }
    let compress = CompressOptions {
        target: EngineTargets::from_target("es2017").map_err(Error::msg)?,
        ..CompressOptions::smallest()
    };
    let options = MinifierOptions {
        compress: Some(compress),
        ..MinifierOptions::default()
    };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    Ok(Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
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
