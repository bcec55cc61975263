//! Finds the names and the paths in a file. It reads tokens, so it sees into macros.

use proc_macro2::TokenTree::{self, Group, Ident, Punct};
use proc_macro2::{Delimiter, Spacing};

use crate::tokens;

pub struct Path {
    pub line: usize,
    /// One that starts within this crate starts with `crate`. A glob is the segment `*`.
    pub segments: Vec<String>,
    /// The name that a `use` or an `extern crate` brings into scope.
    pub imported_as: Option<String>,
}

/// `module` is the path to these tokens, from `crate`.
pub fn find(mut rest: &[TokenTree], module: &[String], found: &mut Vec<Path>) {
    while let [_, after_first @ ..] = rest {
        rest = match rest {
            [Ident(word), Ident(name), Group(body), after @ ..] if word == "mod" => {
                let inner = [module, &[name.to_string()]].concat();
                find(&tokens::list(body.stream()), &inner, found);
                after
            }
            // `pub(crate)` imports nothing.
            [Ident(word), Group(_), after @ ..] if word == "pub" => after,
            [Ident(word), Ident(kind), after @ ..] if word == "extern" && kind == "crate" => {
                follow(after, Vec::new(), true, &module[..1], found)
            }
            [Ident(word), after @ ..] if word == "use" => {
                let after = after_colons(after).unwrap_or(after);
                follow(after, Vec::new(), true, module, found)
            }
            [Ident(_), ..] => follow(rest, Vec::new(), false, module, found),
            [Group(group), ..] => {
                find(&tokens::list(group.stream()), module, found);
                after_first
            }
            _ => after_first,
        };
    }
}

/// Reads one path, or one tree of a `use`, and returns the tokens after it.
fn follow<'a>(
    mut rest: &'a [TokenTree],
    mut segments: Vec<String>,
    is_use: bool,
    module: &[String],
    found: &mut Vec<Path>,
) -> &'a [TokenTree] {
    let mut line = None;
    while let [token, after @ ..] = rest {
        match token {
            Group(group) if is_use && group.delimiter() == Delimiter::Brace => {
                for branch in tokens::list(group.stream()).split(|token| is(token, ',')) {
                    follow(branch, segments.clone(), true, module, found);
                }
                return after;
            }
            // Alone, `self` is a value.
            Ident(name) if name == "self" && !is_use && after_colons(after).is_none() => {
                return after;
            }
            Ident(name) if name == "self" || name == "super" => {
                if segments.is_empty() {
                    segments = module.to_vec();
                }
                if name == "super" {
                    segments.pop();
                }
            }
            Ident(name) => segments.push(name.to_string().replace("r#", "")),
            _ if is_use && is(token, '*') => segments.push("*".to_owned()),
            _ => break,
        }
        line = Some(token.span().start().line);
        rest = after;
        let Some(after) = after_colons(rest) else {
            break;
        };
        rest = after;
    }
    let imported_as = match rest {
        _ if !is_use => None,
        [Ident(word), Ident(alias), ..] if word == "as" => Some(alias.to_string()),
        _ => segments.last().cloned(),
    };
    found.extend(line.map(|line| Path {
        line,
        segments,
        imported_as,
    }));
    rest
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [Punct(first), second, after @ ..]
            if first.as_char() == ':' && first.spacing() == Spacing::Joint && is(second, ':') =>
        {
            Some(after)
        }
        _ => None,
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == sign)
}
