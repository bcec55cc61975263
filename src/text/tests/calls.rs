//! Finds the calls of `t!`. It reads tokens, since many calls are inside `view!`.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

use super::entries;

#[derive(Debug, PartialEq)]
pub struct Call {
    pub id: String,
    pub arguments: BTreeSet<String>,
}

/// The calls in a folder's Rust files. A test's own do not count as a use of a message.
pub fn calls_under(folder: &Path) -> Vec<Call> {
    let mut calls = Vec::new();
    for path in entries(folder) {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            calls.extend(calls_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            calls.extend(calls_in(&fs::read_to_string(path).unwrap()));
        }
    }
    calls
}

pub fn calls_in(code: &str) -> Vec<Call> {
    let mut calls = Vec::new();
    gather(code.parse().unwrap(), &mut calls);
    calls
}

fn gather(tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens = Vec::from_iter(tokens);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        match &tokens[..place] {
            [.., TokenTree::Ident(word), TokenTree::Ident(name)]
                if word == "mod" && name == "tests" =>
            {
                continue;
            }
            [.., TokenTree::Ident(name), bang] if name == "t" && is_mark(bang, '!') => {
                calls.push(call(group.stream()));
            }
            _ => {}
        }
        gather(group.stream(), calls);
    }
}

fn call(tokens: TokenStream) -> Call {
    let tokens = Vec::from_iter(tokens);
    let argument = |three: &[TokenTree]| match three {
        [comma, TokenTree::Ident(name), equals] if is_mark(comma, ',') && is_mark(equals, '=') => {
            Some(name.to_string())
        }
        _ => None,
    };
    Call {
        id: tokens[0].to_string().trim_matches('"').to_owned(),
        arguments: tokens.windows(3).filter_map(argument).collect(),
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

#[test]
fn calls_are_found_in_views_and_in_each_other_but_not_in_comments_or_tests() {
    let code = r#"
        // t!("comment")
        fn page() {
            assert!("t!(\"string\")" != "");
            view! { <Card title=t!("outer", name = f(a, b), line = t!("inner", count = 1),) /> }
        }
        mod tests { fn case() { t!("test"); } }
    "#;
    let call = |id: &str, arguments: &[&str]| Call {
        id: id.to_owned(),
        arguments: arguments.iter().map(|&name| name.to_owned()).collect(),
    };
    assert_eq!(
        calls_in(code),
        [call("outer", &["name", "line"]), call("inner", &["count"])]
    );
}
