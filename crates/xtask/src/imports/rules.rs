//! What a file may import.

use std::collections::HashSet;

use anyhow::Result;

use super::paths::{Path, Paths, Start};
use crate::tokens;

/// The rules for one crate's sources. `#[path]` is refused in every tree.
pub struct Tree {
    pub folder: &'static str,
    /// The top-level modules. Each may use only those before it.
    pub order: Option<&'static [&'static str]>,
    /// The top-level modules whose children may not use each other.
    pub independent_children: &'static [&'static str],
    /// Top-level modules, each with the crates that it may not use.
    pub banned_crates: &'static [(&'static str, &'static [&'static str])],
    pub reserved: Option<Reserved>,
}

/// Paths that, within one top-level module, only one child may import.
pub struct Reserved {
    pub within: &'static str,
    pub only_for: &'static str,
    pub names: &'static [&'static str],
}

pub struct File {
    name: String,
    /// The way from the crate's root. Empty for the root itself.
    module: Vec<String>,
    paths: Paths,
}

impl File {
    pub fn read(tree: &Tree, name: &str, source: &str) -> Result<Self> {
        let module = match &name[tree.folder.len() + 1..] {
            "lib.rs" | "main.rs" => Vec::new(),
            inside => inside
                .trim_end_matches(".rs")
                .trim_end_matches("/mod")
                .split('/')
                .map(String::from)
                .collect(),
        };
        let mut paths = Paths::default();
        paths.find(&tokens::parse(name, source)?, &module);
        Ok(Self {
            name: name.to_owned(),
            module,
            paths,
        })
    }

    /// Whether a name is a module of this crate here, and so hides a crate of that name.
    fn has_own(&self, name: &str) -> bool {
        let imports_it =
            |path: &Path| path.start == Start::Root && path.imported_as.as_deref() == Some(name);
        self.paths.modules.iter().any(|module| module == name)
            || self.paths.all.iter().any(imports_it)
    }
}

impl Tree {
    pub const UNRESTRICTED: Self = Self {
        folder: "",
        order: None,
        independent_children: &[],
        banned_crates: &[],
        reserved: None,
    };

    /// One line for each: the file, the line and the rule.
    pub fn violations(&self, files: &[File]) -> Vec<String> {
        let mut violations = Vec::new();
        let mut unlisted = HashSet::new();
        for file in files {
            let mut report = |line, rule| violations.push(format!("{}:{line}: {rule}", file.name));
            for &line in &file.paths.path_attributes {
                report(line, "#[path] hides where a module lies".to_owned());
            }
            let (Some(order), Some(top)) = (self.order, file.module.first()) else {
                continue;
            };
            let Some(place) = order.iter().position(|module| module == top) else {
                if unlisted.insert(top) {
                    let list = order.join(", ");
                    report(1, format!("`{top}` is not in the list of modules: {list}"));
                }
                continue;
            };
            for path in &file.paths.all {
                let broken = match path.start {
                    Start::Root => against_order(path, order, place)
                        .or_else(|| self.to_a_sibling(path, file, files))
                        .or_else(|| self.to_a_reserved_name(path, file)),
                    Start::Crate | Start::Scope => self.to_a_banned_crate(path, file),
                };
                if let Some(rule) = broken {
                    report(path.line, rule);
                }
            }
        }
        violations.dedup();
        violations
    }

    fn to_a_sibling(&self, path: &Path, file: &File, files: &[File]) -> Option<String> {
        let [parent, child, ..] = file.module.as_slice() else {
            return None;
        };
        if !self.independent_children.contains(&parent.as_str()) || path.segments[0] != *parent {
            return None;
        }
        let reaches_one = match path.segments.get(1).map(String::as_str) {
            Some(name) if name == child => false,
            // The parent as a whole holds them all.
            None | Some("*") => true,
            Some(name) => names_of_siblings(parent, child, files)
                .iter()
                .any(|&known| known == name || known == "*"),
        };
        let path = path.segments.join("::");
        reaches_one.then(|| format!("no child of `{parent}` may use another, as `{path}` does"))
    }

    fn to_a_reserved_name(&self, path: &Path, file: &File) -> Option<String> {
        let Reserved {
            within,
            only_for,
            names,
        } = self.reserved.as_ref()?;
        let is_bound =
            file.module[0] == *within && file.module.get(1).is_none_or(|child| child != only_for);
        let path = path.segments.join("::");
        // A module taken whole brings them in too.
        let whole = path.trim_end_matches("::*");
        let is_reserved =
            |name: &&str| path.starts_with(name) || name.starts_with(&format!("{whole}::"));
        let is_reserved = names.iter().any(is_reserved);
        (is_bound && is_reserved)
            .then(|| format!("in `{within}`, only `{only_for}` may use `{path}`"))
    }

    fn to_a_banned_crate(&self, path: &Path, file: &File) -> Option<String> {
        let (top, name) = (&file.module[0], path.segments.first()?);
        let (_, banned) = self.banned_crates.iter().find(|(owner, _)| owner == top)?;
        let is_crate = path.start == Start::Crate || !file.has_own(name);
        (is_crate && banned.contains(&name.as_str()))
            .then(|| format!("`{top}` may not use the crate `{name}`"))
    }
}

/// `place` is where in `order` the module that names the path is.
fn against_order(path: &Path, order: &[&str], place: usize) -> Option<String> {
    let target = path.segments.first().map_or("self", String::as_str);
    match order.iter().position(|&module| module == target) {
        None => Some(format!(
            "`crate::{target}` goes through the crate's root, which hides the folder: \
             name a listed module"
        )),
        Some(target_place) if target_place > place => Some(format!(
            "`{}` may use only the modules before it, and `{target}` is after it",
            order[place]
        )),
        Some(_) => None,
    }
}

/// The other children of `parent`, and the names under which it imports things from them.
fn names_of_siblings<'a>(parent: &str, child: &str, files: &'a [File]) -> Vec<&'a str> {
    let siblings: Vec<&str> = files
        .iter()
        .filter_map(|file| match file.module.as_slice() {
            [top, name, ..] if top == parent && name != child => Some(name.as_str()),
            _ => None,
        })
        .collect();
    let from_a_sibling = |path: &&Path| match (path.start, path.segments.as_slice()) {
        (Start::Root, [top, name, ..]) => top == parent && siblings.contains(&name.as_str()),
        (Start::Scope, [name, ..]) => siblings.contains(&name.as_str()),
        _ => false,
    };
    let imported = files
        .iter()
        .filter(|file| file.module == [parent])
        .flat_map(|file| &file.paths.all)
        .filter(from_a_sibling)
        .filter_map(|path| path.imported_as.as_deref());
    imported.chain(siblings.iter().copied()).collect()
}
