//! `cargo xtask imports`: checks that imports go one way. Clippy's bans hold for a whole crate,
//! and a pattern over the syntax can't follow `super` or a re-export, so this does it by hand.

mod paths;

use anyhow::{Result, ensure};

use crate::{project, tokens};
use paths::Path;

/// A crate's top-level modules. Each may use only those before it.
const LAYERS: [(&str, &str); 4] = [
    (
        "crates/engine/src/",
        "named text board rules voyage play stats format",
    ),
    (
        "crates/ai/src/",
        "count prior players cost review training hiding",
    ),
    (
        "crates/online/src/",
        "json crypto referee queue play room net tests",
    ),
    (
        "src/",
        "platform routes text components store session phases pages app",
    ),
];
/// The crates that a folder may not use.
const BANNED: [(&str, &str); 2] = [
    ("src/platform/", "engine driver ai online copy worker"),
    (
        "crates/driver/src/",
        "ai online worker leptos js_sys wasm_bindgen web_sys",
    ),
];
/// Of the phases only switch.rs may name these, so no screen can reach the game behind it.
const RESERVED: [&str; 5] = ["use_store", "Store", "Slot", "LiveRoom", "Session"];

pub fn check() -> Result<()> {
    let sh = project::shell()?;
    let pages = sh.read_file("src/pages/mod.rs")?;
    let mut all = Vec::new();
    for name in [project::rust_files("src")?, project::rust_files("crates")?].concat() {
        // Its own tests spell out what is refused.
        if !name.starts_with("crates/xtask/") {
            all.extend(violations(&name, &sh.read_file(&name)?, &pages)?);
        }
    }
    ensure!(
        all.is_empty(),
        "these break the rules of crates/xtask/src/imports/mod.rs:\n{}",
        all.join("\n")
    );
    eprintln!("Imports go one way.");
    Ok(())
}

/// One line for each: the file, the line and the rule. `pages` is the text of src/pages/mod.rs.
fn violations(file: &str, source: &str, pages: &str) -> Result<Vec<String>> {
    let (module, mut found) = (module_of(file), Vec::new());
    let layers = LAYERS.iter().find(|(folder, _)| file.starts_with(folder));
    let layers = layers
        .filter(|_| module.len() > 1)
        .map(|(_, layers)| Vec::from_iter(layers.split(' ')));
    if let Some(layers) = &layers
        && !layers.contains(&module[1].as_str())
    {
        return Ok(vec![format!(
            "{file}:1: `{}` is not in the list of modules: {layers:?}",
            module[1]
        )]);
    }
    for (line, text) in (1..).zip(source.lines().map(str::trim_start)) {
        let moves = text.starts_with("#[path") || text.starts_with("#![path");
        if moves || text.starts_with("#[cfg_attr") && text.contains(" path =") {
            found.push(format!("{file}:{line}: #[path] hides where a module lies"));
        }
    }
    let pages = file
        .starts_with("src/pages/")
        .then(|| names_of_pages(pages))
        .transpose()?;
    for path in paths_in(file, source)? {
        let broken = (layers
            .as_ref()
            .and_then(|layers| against_order(&path, &module[1], layers)))
        .or_else(|| to_another_page(&path, module.get(2)?, pages.as_ref()?))
        .or_else(|| to_what_is_banned(&path, file));
        found.extend(broken.map(|rule| format!("{file}:{}: {rule}", path.line)));
    }
    found.dedup();
    Ok(found)
}

fn module_of(file: &str) -> Vec<String> {
    let inside = file.split_once("src/").map_or("", |(_, inside)| inside);
    let parts = inside.trim_end_matches(".rs").split('/');
    let parts = parts.filter(|part| !["lib", "main", "mod"].contains(part));
    ["crate"]
        .into_iter()
        .chain(parts)
        .map(String::from)
        .collect()
}

fn paths_in(file: &str, source: &str) -> Result<Vec<Path>> {
    let mut found = Vec::new();
    paths::find(&tokens::parse(file, source)?, &module_of(file), &mut found);
    Ok(found)
}

fn against_order(path: &Path, own: &str, layers: &[&str]) -> Option<String> {
    let inside = path.segments.strip_prefix(&["crate".to_owned()])?;
    let target = inside.first().map_or("self", String::as_str);
    let place = |name| layers.iter().position(|layer| *layer == name);
    if place(target).is_none() {
        return Some(format!(
            "`crate::{target}` goes through the crate's root: name a listed module"
        ));
    }
    (place(target) > place(own))
        .then(|| format!("`{own}` may use only the modules before it, and `{target}` is after it"))
}

/// The pages' modules, and what src/pages/mod.rs imports from them.
fn names_of_pages(source: &str) -> Result<Vec<String>> {
    let paths = paths_in("src/pages/mod.rs", source)?;
    let declared = paths.windows(2).filter(|pair| pair[0].segments == ["mod"]);
    let modules: Vec<_> = declared.map(|pair| pair[1].segments.concat()).collect();
    let is_a_pages = |path: &&Path| {
        let inside = path
            .segments
            .strip_prefix(&["crate", "pages"].map(String::from));
        inside
            .unwrap_or(&path.segments)
            .first()
            .is_some_and(|first| modules.contains(first))
    };
    let imported = paths
        .iter()
        .filter(is_a_pages)
        .filter_map(|path| path.imported_as.clone());
    Ok(imported.chain(modules.clone()).collect())
}

fn to_another_page(path: &Path, own: &str, pages: &[String]) -> Option<String> {
    let inside = path
        .segments
        .strip_prefix(&["crate", "pages"].map(String::from))?;
    // The folder as a whole holds them all.
    let target = inside.first().map_or("*", String::as_str);
    let is_a_page = target == "*" || pages.iter().any(|name| name == target || name == "*");
    (is_a_page && target != own).then(|| {
        format!(
            "no page may use another, as `{}` does",
            path.segments.join("::")
        )
    })
}

fn to_what_is_banned(path: &Path, file: &str) -> Option<String> {
    if file.starts_with("src/phases/") && file != "src/phases/switch.rs" {
        let name = RESERVED
            .iter()
            .find(|name| path.segments.contains(&name.to_string()))?;
        return Some(format!("of the phases, only switch.rs may name `{name}`"));
    }
    let (folder, crates) = BANNED.iter().find(|(folder, _)| file.starts_with(folder))?;
    let name = crates
        .split(' ')
        .find(|name| path.segments.first().is_some_and(|first| first == name))?;
    // A lone name is a variable.
    (path.segments.len() > 1 || path.imported_as.is_some())
        .then(|| format!("{folder} may not use the crate `{name}`"))
}

#[cfg(test)]
mod tests;
