//! Reads the app's list of routes. A static host answers a deep link only if a file is there.

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};
use xshell::Shell;

use crate::tokens;

const FILE: &str = "src/routes/page.rs";

/// Each route's folder. The root's is empty.
pub fn read(sh: &Shell) -> Result<Vec<String>> {
    let source = sh
        .read_file(FILE)
        .context("can't read the list of routes")?;
    parse(&source)
}

fn parse(source: &str) -> Result<Vec<String>> {
    let variants = variants(&tokens::parse(FILE, source)?).with_context(|| {
        format!("{FILE} has no list of routes: expected `named! {{ pub enum Page {{ … }} }}`")
    })?;
    let mut routes = Vec::new();
    // The literals of doc comments are inside brackets, so they are not among these.
    for token in variants {
        let Literal(literal) = token else { continue };
        let text = literal.to_string();
        let route = text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'))
            .filter(|name| {
                name.chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
            })
            .with_context(|| {
                let line = literal.span().start().line;
                format!("{FILE}:{line}: the route {text} is not the plain name of one folder")
            })?;
        routes.push(route.to_owned());
    }
    ensure!(!routes.is_empty(), "the list of routes in {FILE} is empty");
    ensure!(
        routes.iter().any(String::is_empty),
        "the list of routes in {FILE} lacks the site's root, \"\""
    );
    Ok(routes)
}

/// What is between the braces of the `enum Page` in a call of `named!`.
fn variants(file: &[TokenTree]) -> Option<Vec<TokenTree>> {
    file.windows(3).find_map(|call| match call {
        [Ident(name), Punct(_), Group(item)] if name == "named" => {
            match tokens::list(item.stream()).as_slice() {
                [.., Ident(name), Group(body)] if name == "Page" => {
                    Some(tokens::list(body.stream()))
                }
                _ => None,
            }
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_names_of_the_pages_and_no_other_text() {
        let source = r#"
            use engine::named;
            named! { enum Tab { Games = "games", } }
            engine::named! {
                /// The "pages".
                pub enum Page {
                    Menu = "",
                    /// A "match".
                    Play = "play", // Old = "old",
                }
            }
            const SLASH: &str = "/";
        "#;
        assert_eq!(parse(source).unwrap(), ["", "play"]);
    }

    #[test]
    fn says_what_is_wrong_with_a_list() {
        for (source, complaint) in [
            ("enum Page { Menu }", "has no list of routes"),
            ("named! { enum Page {} }", "is empty"),
            (
                r#"named! { enum Page { A = "a", } }"#,
                "lacks the site's root",
            ),
            (
                r#"named! { enum Page { A = "a/b", } }"#,
                ":1: the route \"a/b\"",
            ),
        ] {
            let error = parse(source).unwrap_err().to_string();
            assert!(error.contains(FILE) && error.contains(complaint), "{error}");
        }
    }
}
