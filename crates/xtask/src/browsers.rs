//! The oldest browsers that the game is built for, from browsers.json.

use anyhow::{Context, Result};
use lightningcss::targets::Browsers;
use serde_json::Value;

const OLDEST: &str = include_str!("../../../browsers.json");

/// A browser's major and minor version.
fn version(browser: &str) -> Result<(u32, u32)> {
    let parse = |text: &str| {
        let (major, minor) = text.split_once('.').unwrap_or((text, "0"));
        Some((major.parse().ok()?, minor.parse().ok()?))
    };
    let oldest: Value = serde_json::from_str(OLDEST).context("can't read browsers.json")?;
    oldest[browser]
        .as_str()
        .and_then(parse)
        .with_context(|| format!("browsers.json has no version of {browser}, such as \"16.4\""))
}

pub fn css_targets() -> Result<Browsers> {
    let packed = |browser| version(browser).map(|(major, minor)| Some(major << 16 | minor << 8));
    Ok(Browsers {
        chrome: packed("chrome")?,
        firefox: packed("firefox")?,
        ios_saf: packed("safari")?,
        safari: packed("safari")?,
        ..Browsers::default()
    })
}

/// For the message that older ones show, in any language.
pub fn in_words() -> Result<String> {
    let named = |name: &str| {
        Ok(match version(&name.to_lowercase())? {
            (major, 0) => format!("{name}\u{a0}{major}"),
            (major, minor) => format!("{name}\u{a0}{major}.{minor}"),
        })
    };
    let names: Result<Vec<_>> = ["Safari", "Chrome", "Firefox"]
        .into_iter()
        .map(named)
        .collect();
    Ok(names?.join(", "))
}
