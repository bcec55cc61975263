//! `cargo xtask imports`: checks that imports go one way.

mod paths;
mod rules;

use anyhow::{Result, ensure};

use crate::project;
use rules::{File, Reserved, Tree};

const TREES: [Tree; 5] = [
    Tree {
        folder: "crates/engine/src",
        order: Some(&["named", "board", "rules", "play", "stats", "format"]),
        ..Tree::UNRESTRICTED
    },
    Tree {
        folder: "crates/ai/src",
        order: Some(&["count", "prior", "players", "review", "training"]),
        ..Tree::UNRESTRICTED
    },
    Tree {
        folder: "crates/online/src",
        order: Some(&["crypto", "play", "room", "net", "tests"]),
        ..Tree::UNRESTRICTED
    },
    Tree {
        folder: "crates/worker",
        ..Tree::UNRESTRICTED
    },
    Tree {
        folder: "src",
        order: Some(&[
            "platform",
            "routes",
            "text",
            "components",
            "store",
            "session",
            "phases",
            "pages",
            "app",
        ]),
        independent_children: &["pages"],
        banned_crates: &[("platform", &["engine", "ai", "online", "worker"])],
        // So no screen of a match can reach the game behind it.
        reserved: Some(Reserved {
            within: "phases",
            only_for: "switch",
            names: &[
                "store::use_store",
                "store::Store",
                "store::Slot",
                "session::Session",
                "session::LiveRoom",
                "session::use_online",
            ],
        }),
    },
];

pub fn check() -> Result<()> {
    let sh = project::shell()?;
    let mut violations = Vec::new();
    for tree in &TREES {
        let mut files = Vec::new();
        for name in project::rust_files(tree.folder)? {
            files.push(File::read(tree, &name, &sh.read_file(&name)?)?);
        }
        violations.extend(tree.violations(&files));
    }
    ensure!(
        violations.is_empty(),
        "these break the rules of crates/xtask/src/imports/mod.rs:\n{}",
        violations.join("\n")
    );
    eprintln!("Imports go one way.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The violations in some files of one of the project's trees.
    fn violations(sources: &[(&str, &str)]) -> Vec<String> {
        let holds_them = |tree: &&Tree| sources[0].0.starts_with(tree.folder);
        let tree = TREES.iter().find(holds_them).unwrap();
        let files: Vec<_> = sources
            .iter()
            .map(|(name, source)| File::read(tree, name, source).unwrap())
            .collect();
        tree.violations(&files)
    }

    #[track_caller]
    fn allows(file: &str, source: &str) {
        assert_eq!(violations(&[(file, source)]), [""; 0], "{source}");
    }

    #[track_caller]
    fn refuses(file: &str, source: &str, rule: &str) {
        let found = violations(&[(file, source)]);
        assert!(
            found.len() == 1 && found[0].contains(rule),
            "{source}: {found:?}"
        );
    }

    #[test]
    fn names_the_file_the_line_and_the_rule() {
        let source = "use crate::{\n    platform::page,\n    store::Settings,\n};";
        assert_eq!(
            violations(&[("src/text/mod.rs", source)]),
            [
                "src/text/mod.rs:3: `text` may use only the modules before it, and `store` is after it"
            ]
        );
    }

    #[test]
    fn a_module_uses_only_those_before_it() {
        let rule = "only the modules before it";
        allows(
            "crates/engine/src/play/a.rs",
            "use crate::{board, play::b};",
        );
        allows("crates/engine/src/board.rs", "crate::named! { enum A {} }");
        allows("crates/engine/src/board.rs", "use crate::named;");
        refuses("crates/engine/src/board.rs", "use crate::rules::A;", rule);
        refuses("crates/ai/src/count/a.rs", "use crate::prior;", rule);
        refuses("src/routes.rs", "use crate::app::App;", rule);
    }

    #[test]
    fn sees_every_spelling_of_a_path() {
        for source in [
            "use crate::{text::{self, b}, pages::{self as p}};",
            "use {std::fmt, crate::pages::A};",
            "use super::super::pages::*;",
            "use super::{super::pages::A, b};",
            "use self::super::super::pages::A;",
            "use crate::r#pages::A;",
            "fn f(a: Vec<crate::pages::A>) {}",
            "fn f() { view! { <p use:focus><crate::pages::Menu /></p> } }",
            "fn f() { view! { <p on:click=move |_| crate::pages::open() /> } }",
            "macro_rules! m { () => { $crate::pages::A } }",
            "#[cfg(test)] mod tests { use super::super::super::pages::A; }",
        ] {
            refuses("src/store/a.rs", source, "`pages` is after it");
        }
    }

    #[test]
    fn sees_no_path_where_there_is_none() {
        for source in [
            "/// [`crate::pages::A`]\nconst A: &str = \"crate::pages::A\"; // crate::pages",
            "pub(crate) struct A(pub(super) u8, pub(in super::super) u8);",
            "use super::pages::A; use other::pages::B;",
            "mod tests { use super::*; use super::super::pages; }",
            "fn f<'a>(&self) -> impl Sized + use<'a> { self.pages }",
        ] {
            allows("src/store/a.rs", source);
        }
    }

    #[test]
    fn a_root_uses_anything() {
        allows("src/main.rs", "mod app; use crate::app::App;");
        allows("crates/ai/src/lib.rs", "pub use crate::review::Grade;");
    }

    #[test]
    fn every_module_is_in_the_list() {
        for file in ["src/misc.rs", "src/bin/a.rs", "crates/ai/src/misc/mod.rs"] {
            refuses(file, "", "is not in the list of modules");
        }
        let files = [("src/misc/a.rs", ""), ("src/misc/b.rs", "")];
        assert_eq!(violations(&files).len(), 1);
    }

    #[test]
    fn nothing_comes_through_the_root() {
        for source in [
            "use crate::Cell;",
            "use crate::*;",
            "use super::Cell;",
            "use crate as root;",
            "use crate::{self as root};",
            "extern crate self as root;",
            "fn f() { crate::Cell::new() }",
        ] {
            refuses("crates/engine/src/play/mod.rs", source, "the crate's root");
        }
    }

    #[test]
    fn no_page_imports_another() {
        let pages = "mod menu; mod play; pub use menu::Menu as Start; pub struct Shared;";
        let check = |pages, source| {
            violations(&[
                ("src/pages/mod.rs", pages),
                ("src/pages/menu.rs", ""),
                ("src/pages/play/a.rs", source),
            ])
        };
        let own = "use super::b; use crate::pages::{play::C, Shared};";
        assert_eq!(check(pages, own), [""; 0]);
        for (pages, source) in [
            (pages, "use crate::pages::menu::Menu;"),
            (pages, "use super::super::menu;"),
            (pages, "use crate::pages::Start;"),
            (pages, "use crate::pages::*;"),
            (pages, "use crate::pages;"),
            ("pub use self::menu::*;", "use crate::pages::Menu;"),
        ] {
            let found = check(pages, source);
            assert!(
                found.len() == 1 && found[0].contains("no child of `pages`"),
                "{source}: {found:?}"
            );
        }
    }

    #[test]
    fn the_platform_knows_no_game() {
        for source in [
            "use engine::Cell;",
            "use ai as computer;",
            "extern crate ai;",
            "fn f(a: ::worker::Request) {}",
            "mod worker; use ::worker::Request;",
            "fn f() { g(engine::Cell::A1) }",
        ] {
            refuses(
                "src/platform/a.rs",
                source,
                "`platform` may not use the crate",
            );
        }
        allows("src/platform/mod.rs", "mod worker; pub use worker::Worker;");
        allows(
            "src/platform/a.rs",
            "use super::worker; type A = worker::A;",
        );
        allows(
            "src/platform/a.rs",
            "fn f(worker: Worker) { worker.stop() }",
        );
        allows("src/store/a.rs", "use engine::Cell;");
    }

    #[test]
    fn no_screen_of_a_match_reaches_the_game() {
        for source in [
            "use crate::store::use_store;",
            "use crate::store;",
            "use crate::session::*;",
            "fn f() { crate::session::Session::start() }",
        ] {
            refuses("src/phases/cover.rs", source, "only `switch` may use");
            allows("src/phases/switch.rs", source);
        }
        allows(
            "src/phases/cover.rs",
            "use crate::{routes, store::use_settings};",
        );
    }

    #[test]
    fn no_module_is_moved_by_an_attribute() {
        for file in ["src/main.rs", "src/app.rs", "crates/worker/src/main.rs"] {
            refuses(file, "#[path = \"../a.rs\"] mod a;", "#[path]");
            refuses(file, "#[cfg_attr(test, path = \"a\")] mod a;", "#[path]");
            refuses(file, "mod a { #![path = \"b\"] }", "#[path]");
            allows(file, "#[doc(path = \"a\")] fn f() { [path = 1]; }");
        }
    }

    #[test]
    fn names_a_file_that_is_not_rust() {
        let error = File::read(&TREES[4], "src/app.rs", "\nfn f() {").err();
        assert!(error.unwrap().to_string().starts_with("src/app.rs:2"));
    }
}
