//! Joins and minifies the sheets that style/main.css imports.

use anyhow::{Result, anyhow, bail};
use lightningcss::rules::CssRule;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use xshell::Shell;

use crate::{browsers, project};

/// Syntax that is too new for the oldest browsers is lowered, and prefixes are added.
pub fn joined(sh: &Shell) -> Result<String> {
    let targets = browsers::css_targets()?.into();
    let mut left_out = project::files_under(&sh.current_dir().join("style"))?;
    left_out.retain(|name| name.ends_with(".css") && name != "main.css");
    let (main, mut joined) = (sh.read_file("style/main.css")?, String::new());
    for rule in &parse("main.css", &main)?.rules.0 {
        let CssRule::Import(import) = rule else {
            bail!("style/main.css may hold only imports");
        };
        let name: &str = &import.url;
        left_out.retain(|other| other != name);
        let css = sh.read_file(format!("style/{name}"))?;
        let mut sheet = parse(name, &css)?;
        sheet.minify(MinifyOptions {
            targets,
            ..Default::default()
        })?;
        joined += &sheet
            .to_css(PrinterOptions {
                minify: true,
                targets,
                ..Default::default()
            })?
            .code;
    }
    match left_out.first() {
        Some(name) => bail!("style/main.css does not import {name}"),
        None => Ok(joined),
    }
}

fn parse<'a>(name: &str, css: &'a str) -> Result<StyleSheet<'a>> {
    let filename = format!("style/{name}");
    // The error borrows the text, so only its message can leave.
    StyleSheet::parse(
        css,
        ParserOptions {
            filename,
            ..Default::default()
        },
    )
    .map_err(|error| anyhow!("{error}"))
}

#[test]
fn joins_every_sheet_in_order_for_older_phones() {
    let join = |main, a| {
        let sheets = [
            ("style/main.css", main),
            ("style/a.css", a),
            ("style/b.css", "i{top:0}"),
        ];
        let (sh, _folder) = project::scratch(&sheets);
        joined(&sh).map_err(|error| error.to_string())
    };
    let both = "@import 'b.css'; @import 'a.css';";
    assert_eq!(
        join(both, "a { & b { user-select: none; } }").unwrap(),
        "i{top:0}a b{-webkit-user-select:none;user-select:none}"
    );
    assert!(join(both, "a..b {}").unwrap_err().contains("style/a.css"));
    assert!(
        join("@import 'a.css';", "")
            .unwrap_err()
            .contains("not import b.css")
    );
}
