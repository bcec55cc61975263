use super::violations;

const PAGES: &str = "mod menu; mod play; pub use menu::Menu as Start; pub struct Shared;";

/// Each line of `sources` is a file's whole text, which breaks just this rule.
#[track_caller]
fn refuses(file: &str, rule: &str, sources: &str) {
    for source in sources.lines() {
        let found = violations(file, source, PAGES).unwrap();
        assert!(
            found.len() == 1 && found[0].contains(rule),
            "{source}: {found:?}"
        );
    }
}

#[track_caller]
fn allows(file: &str, source: &str) {
    assert_eq!(violations(file, source, PAGES).unwrap(), [""; 0]);
}

#[test]
fn names_the_file_the_line_and_the_rule() {
    let source = "use crate::{\n    platform::page,\n    store::Settings,\n};";
    let rule = "`text` may use only the modules before it, and `store` is after it";
    assert_eq!(
        violations("src/text/mod.rs", source, "").unwrap(),
        [format!("src/text/mod.rs:3: {rule}")]
    );
    let error = violations("src/app.rs", "\nfn f() {", "").unwrap_err();
    assert!(error.to_string().starts_with("src/app.rs:2"));
}

#[test]
fn a_module_is_listed_and_uses_only_those_before_it() {
    allows(
        "crates/engine/src/play/a.rs",
        "use crate::{board, play::b};",
    );
    allows(
        "crates/engine/src/board.rs",
        "use crate::named; crate::named! {}",
    );
    allows("src/main.rs", "mod app; use crate::app::App;");
    allows("crates/ai/src/lib.rs", "pub use crate::review::Grade;");
    refuses(
        "crates/engine/src/board.rs",
        "after",
        "use crate::rules::A;",
    );
    refuses("crates/ai/src/count/a.rs", "after", "use crate::prior;");
    refuses("src/routes.rs", "after", "use crate::app::App;");
    for file in ["src/misc.rs", "src/bin/a.rs", "crates/ai/src/misc/mod.rs"] {
        refuses(file, "is not in the list of modules", "fn f() {}");
    }
}

#[test]
fn sees_every_spelling_of_a_path_and_none_where_there_is_none() {
    let spellings = "use crate::{text::{self, b}, pages::{self as p}};
        use {std::fmt, crate::pages::A};
        use super::super::pages::*;
        use super::{super::pages::A, b};
        use self::super::super::pages::A;
        use crate::r#pages::A;
        fn f(a: Vec<crate::pages::A>) {}
        fn f() { view! { <p use:focus><crate::pages::Menu /></p> } }
        fn f() { view! { <p on:click=move |_| crate::pages::open() /> } }
        macro_rules! m { () => { $crate::pages::A } }
        #[cfg(test)] mod tests { use super::super::super::pages::A; }";
    refuses("src/store/a.rs", "`pages` is after it", spellings);
    let others = r#"/// [`crate::pages::A`]
        const A: &str = "crate::pages::A"; // crate::pages
        pub(crate) struct A(pub(super) u8, pub(in super::super) u8);
        use super::pages::A; use other::pages::B;
        mod tests { use super::*; use super::super::pages; }
        fn f<'a>(&self) -> impl Sized + use<'a> { self.pages }"#;
    allows("src/store/a.rs", others);
}

#[test]
fn nothing_comes_through_the_root() {
    let sources = "use crate::Cell;
        use crate::*;
        use super::Cell;
        use crate as root;
        use crate::{self as root};
        extern crate self as root;
        fn f() { crate::Cell::new() }";
    refuses("crates/engine/src/play/mod.rs", "the crate's root", sources);
}

#[test]
fn no_page_imports_another() {
    let file = "src/pages/play/a.rs";
    allows(file, "use super::b; use crate::pages::{play::C, Shared};");
    let sources = "use crate::pages::menu::Menu;
        use super::super::menu;
        use crate::pages::Start;
        use crate::pages::*;
        use crate::pages;";
    refuses(file, "no page may use another", sources);
    let found = violations(file, "use crate::pages::A;", "mod a; pub use self::a::*;");
    assert_eq!(found.unwrap().len(), 1);
}

#[test]
fn the_platform_knows_no_game_and_the_driver_only_the_engine() {
    let sources = "use online::Client;
        use ai as computer;
        extern crate ai;
        fn f(a: ::worker::Request) {}
        mod worker; use ::worker::Request;
        fn f() { g(ai::Level::A) }";
    refuses("crates/driver/src/lib.rs", "may not use the crate", sources);
    refuses("src/platform/a.rs", "may not use the crate", sources);
    refuses("src/platform/a.rs", "`engine`", "use engine::Cell;");
    allows(
        "src/platform/mod.rs",
        "mod worker; pub use self::worker::A;",
    );
    allows("src/platform/a.rs", "fn f(worker: A) { worker.stop() }");
    allows("crates/driver/src/lib.rs", "use engine::Cell;");
}

#[test]
fn no_screen_of_a_match_reaches_the_game() {
    let sources = "use crate::store::use_store;
        use crate::store; fn f(slot: store::Slot) {}
        use crate::session::*; fn f() { expect_context::<LiveRoom>() }
        fn f() { crate::session::Session::start() }";
    refuses("src/phases/cover.rs", "only switch.rs may name", sources);
    allows("src/phases/switch.rs", sources);
    allows("src/phases/cover.rs", "use crate::store::use_settings;");
}

#[test]
fn no_module_is_moved_by_an_attribute() {
    let sources = r#"#[path = "../a.rs"] mod a;
        #[cfg_attr(test, path = "a")] mod a;
        #![path = "b"]"#;
    for file in ["src/main.rs", "src/app.rs", "crates/worker/src/main.rs"] {
        refuses(file, "#[path]", sources);
        allows(file, r#"#[doc(path = "a")] fn f() { [path = 1]; }"#);
    }
}
