//! Finds the paths that a file names.

use proc_macro2::TokenTree::{self, Group, Ident, Punct};
use proc_macro2::{Delimiter, Spacing};

use crate::tokens;

/// Where a path starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// At this crate's root: it was written with `crate`, `super` or `self`.
    Root,
    /// At another crate: it was written with `::` or `extern crate`.
    Crate,
    /// At a name in scope, which is another crate's unless the file has its own.
    Scope,
}

pub struct Path {
    pub line: usize,
    pub start: Start,
    /// A glob is the segment `*`.
    pub segments: Vec<String>,
    /// The name that a `use` brings into scope.
    pub imported_as: Option<String>,
}

#[derive(Default)]
pub struct Paths {
    pub all: Vec<Path>,
    /// The names after `mod`.
    pub modules: Vec<String>,
    /// The lines that have `#[path]`.
    pub path_attributes: Vec<usize>,
}

impl Paths {
    /// `module` is the way from the crate's root to these tokens.
    pub fn find(&mut self, mut rest: &[TokenTree], module: &[String]) {
        while let [first, after_first @ ..] = rest {
            rest = match rest {
                [Ident(word), Ident(name), after @ ..] if word == "mod" => {
                    self.modules.push(name_of(name));
                    if let [Group(body), after @ ..] = after {
                        let inner = [module, &[name_of(name)]].concat();
                        self.find(&tokens::list(body.stream()), &inner);
                        after
                    } else {
                        after
                    }
                }
                [Ident(word), Ident(kind), Ident(name), after @ ..]
                    if word == "extern" && kind == "crate" =>
                {
                    let root = if name == "self" { "crate" } else { "::" };
                    let written = [root.to_owned(), name_of(name)];
                    self.add(&written, line_of(first), None, module);
                    after
                }
                // `pub(in path)` imports nothing.
                [Ident(word), Group(scope), after @ ..]
                    if word == "pub" && starts_with(&tokens::list(scope.stream()), "in") =>
                {
                    after
                }
                [Ident(word), after @ ..] if word == "use" => {
                    self.follow(after, Vec::new(), true, module)
                }
                // A keyword such as `as` or `impl` may stand before a path that starts with `::`.
                [Ident(word), after @ ..]
                    if after_colons(after).is_some() && !KEYWORDS.iter().any(|k| word == k) =>
                {
                    self.follow(rest, Vec::new(), false, module)
                }
                _ if after_colons(rest).is_some() => self.follow(rest, Vec::new(), false, module),
                [Group(group), ..] => {
                    self.find(&tokens::list(group.stream()), module);
                    after_first
                }
                _ => {
                    if is_path_attribute(rest) {
                        self.path_attributes.push(line_of(first));
                    }
                    after_first
                }
            };
        }
    }

    /// Reads one path, or one tree of a `use`, and returns the tokens after it.
    fn follow<'a>(
        &mut self,
        mut rest: &'a [TokenTree],
        mut written: Vec<String>,
        is_use: bool,
        module: &[String],
    ) -> &'a [TokenTree] {
        if let Some(after) = after_colons(rest) {
            written.push("::".to_owned());
            rest = after;
        }
        let mut line = None;
        while let [token, after @ ..] = rest {
            match token {
                Ident(name) => written.push(name_of(name)),
                Punct(glob) if is_use && glob.as_char() == '*' => written.push("*".to_owned()),
                Group(group) if is_use && group.delimiter() == Delimiter::Brace => {
                    for branch in tokens::list(group.stream()).split(|token| is(token, ',')) {
                        self.follow(branch, written.clone(), true, module);
                    }
                    return after;
                }
                _ => break,
            }
            line = Some(line_of(token));
            rest = after;
            match after_colons(rest) {
                Some(after) => rest = after,
                None => break,
            }
        }
        let imported_as = match rest {
            _ if !is_use => None,
            [Ident(word), Ident(alias), ..] if word == "as" => Some(name_of(alias)),
            _ => written.iter().rfind(|name| *name != "self").cloned(),
        };
        // A lone name is no path: `parse::<u8>`, or the end of `Vec::<u8>::new`.
        let names = written.iter().filter(|name| *name != "::").count();
        if let Some(line) = line.filter(|_| is_use || names > 1) {
            self.add(&written, line, imported_as, module);
        }
        rest
    }

    fn add(&mut self, written: &[String], line: usize, name: Option<String>, module: &[String]) {
        let (start, mut segments) = match written[0].as_str() {
            "crate" => (Start::Root, Vec::new()),
            "self" | "super" => (Start::Root, module.to_vec()),
            "::" => (Start::Crate, Vec::new()),
            _ => (Start::Scope, Vec::new()),
        };
        for segment in written {
            match segment.as_str() {
                "crate" | "self" | "::" => {}
                "super" => _ = segments.pop(),
                _ => segments.push(segment.clone()),
            }
        }
        self.all.push(Path {
            line,
            start,
            segments,
            imported_as: name,
        });
    }
}

const KEYWORDS: [&str; 12] = [
    "as", "break", "dyn", "for", "if", "impl", "in", "let", "match", "mut", "return", "while",
];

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

fn is_path_attribute(tokens: &[TokenTree]) -> bool {
    match tokens {
        [hash, Group(body), ..] if is(hash, '#') => sets_path(&tokens::list(body.stream())),
        [hash, bang, Group(body), ..] if is(hash, '#') && is(bang, '!') => {
            sets_path(&tokens::list(body.stream()))
        }
        _ => false,
    }
}

fn sets_path(attribute: &[TokenTree]) -> bool {
    match attribute {
        [Ident(name), Group(arguments)] if name == "cfg_attr" => tokens::list(arguments.stream())
            .split(|token| is(token, ','))
            .skip(1)
            .any(sets_path),
        _ => starts_with(attribute, "path"),
    }
}

fn starts_with(tokens: &[TokenTree], word: &str) -> bool {
    matches!(tokens, [Ident(first), ..] if first == word)
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == sign)
}

fn name_of(ident: &proc_macro2::Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_owned()
}

fn line_of(token: &TokenTree) -> usize {
    token.span().start().line
}
