//! Minifies the sheets of style/, and joins them.

use anyhow::{Context, Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use xshell::Shell;

use crate::{browsers, project};

pub const STYLE_BUNDLE: &str = "target/styles.css";

/// The order of the cascade. Within a folder, sheets go by name.
const ORDER: [&str; 6] = [
    "tokens.css",
    "base.css",
    "components/",
    "phases/",
    "pages/",
    LAZY,
];
/// The sheets that only the lazy screens use.
const LAZY: &str = "lazy/";

/// Which sheets to join. Only a release keeps the lazy ones apart.
#[derive(Clone, Copy)]
pub enum Sheets {
    All,
    First,
    Lazy,
}

pub fn joined_styles(sh: &Shell, sheets: Sheets) -> Result<String> {
    let folder = project::root().join("style");
    let mut bundle = String::new();
    let is_wanted = |sheet: &String| match sheets {
        Sheets::All => true,
        Sheets::First => !sheet.starts_with(LAZY),
        Sheets::Lazy => sheet.starts_with(LAZY),
    };
    for sheet in in_cascade_order(project::files_under(&folder)?)?
        .into_iter()
        .filter(is_wanted)
    {
        bundle += &minify(
            &format!("style/{sheet}"),
            &sh.read_file(folder.join(&sheet))?,
        )?;
    }
    Ok(bundle)
}

/// Syntax that is too new for the oldest browsers is lowered, and prefixes are added.
fn minify(name: &str, css: &str) -> Result<String> {
    let targets = browsers::css_targets()?.into();
    let options = ParserOptions {
        filename: name.to_owned(),
        ..ParserOptions::default()
    };
    // The error borrows the text, so only its message can leave.
    let mut sheet = StyleSheet::parse(css, options).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions {
        targets,
        ..MinifyOptions::default()
    })?;
    let options = PrinterOptions {
        minify: true,
        targets,
        ..PrinterOptions::default()
    };
    Ok(sheet.to_css(options)?.code)
}

fn in_cascade_order(files: Vec<String>) -> Result<Vec<String>> {
    let mut sheets = Vec::new();
    for name in files.into_iter().filter(|name| name.ends_with(".css")) {
        let place = ORDER
            .iter()
            .position(|start| name.starts_with(start))
            .with_context(|| format!("style/{name} has no place in the cascade: {ORDER:?}"))?;
        sheets.push((place, name));
    }
    sheets.sort();
    Ok(sheets.into_iter().map(|(_, name)| name).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(names: &str) -> Result<String> {
        in_cascade_order(names.split(' ').map(String::from).collect()).map(|names| names.join(" "))
    }

    #[test]
    fn goes_from_the_general_to_the_particular() {
        assert_eq!(
            order("pages/a.css base.css components/z.css notes.md components/b.css tokens.css")
                .unwrap(),
            "tokens.css base.css components/b.css components/z.css pages/a.css"
        );
    }

    #[test]
    fn writes_for_older_phones() {
        assert_eq!(
            minify("a.css", "a { & b { user-select: none; } }").unwrap(),
            "a b{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn names_a_broken_sheet() {
        let error = minify("a.css", "a..b {}").unwrap_err();
        assert!(error.to_string().contains("a.css"));
    }

    #[test]
    fn refuses_a_stray_sheet() {
        assert!(order("tokens.css stray.css").is_err());
    }
}
