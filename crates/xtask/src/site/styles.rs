//! Joins and minifies the sheets that style/main.css and style/later.css import.

use anyhow::{Result, anyhow, bail};
use lightningcss::rules::CssRule;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use xshell::Shell;

use crate::{browsers, project};

pub struct Styles {
    /// What each page has inline.
    pub main: String,
    /// What only the screens of split_lazy.wasm need.
    pub later: String,
}

impl Styles {
    /// Fails if a sheet is in neither.
    pub fn read(sh: &Shell) -> Result<Self> {
        let mut left_out = project::files_under(&sh.current_dir().join("style"))?;
        left_out.retain(|name| name.ends_with(".css"));
        let styles = Self {
            main: joined(sh, "main.css", &mut left_out)?,
            later: joined(sh, "later.css", &mut left_out)?,
        };
        match left_out.first() {
            Some(name) => bail!("style/main.css and style/later.css do not import {name}"),
            None => Ok(styles),
        }
    }
}

/// Syntax that is too new for the oldest browsers is lowered, and prefixes are added.
fn joined(sh: &Shell, list: &str, left_out: &mut Vec<String>) -> Result<String> {
    let targets = browsers::css_targets()?.into();
    let (imports, mut joined) = (sh.read_file(format!("style/{list}"))?, String::new());
    left_out.retain(|other| other != list);
    for rule in &parse(list, &imports)?.rules.0 {
        let CssRule::Import(import) = rule else {
            bail!("style/{list} may hold only imports");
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
    Ok(joined)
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
            ("style/later.css", "@import 'c.css';"),
            ("style/c.css", "u{left:0}"),
            ("style/a.css", a),
            ("style/b.css", "i{top:0}"),
        ];
        let (sh, _folder) = project::scratch(&sheets);
        let styles = Styles::read(&sh).map_err(|error| error.to_string());
        styles.map(|styles| [styles.main, styles.later])
    };
    let both = "@import 'b.css'; @import 'a.css';";
    assert_eq!(
        join(both, "a { & b { user-select: none; } }").unwrap(),
        [
            "i{top:0}a b{-webkit-user-select:none;user-select:none}",
            "u{left:0}"
        ]
    );
    assert!(join(both, "a..b {}").unwrap_err().contains("style/a.css"));
    assert!(
        join("@import 'a.css';", "")
            .unwrap_err()
            .contains("not import b.css")
    );
}
