//! Every language passes the checks, and every check can fail.

use std::path::Path;

use super::{
    calls::{calls_in, calls_under},
    checks::faults,
    files_of, languages,
};

#[test]
fn every_language_agrees_with_the_code() {
    let (calls, mut report) = (calls_under(Path::new("src")), Vec::new());
    assert!(languages().contains(&"en".to_owned()));
    for language in languages() {
        for fault in faults(&language, &files_of(&language), &calls) {
            report.push(format!("locales/{language}: {fault}"));
        }
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

fn check(language: &str, catalogue: &str, code: &str) -> Vec<String> {
    let files = [("a.ftl".to_owned(), catalogue.to_owned())];
    faults(language, &files, &calls_in(code))
}

#[test]
fn a_malformed_file_fails() {
    let found = check("en", "fire = Fire\nmenu Menu\n", r#"t!("fire")"#);
    assert!(
        matches!(&found[..], [one] if one.starts_with("a.ftl:2 is malformed")),
        "{found:?}"
    );
}

#[test]
fn an_id_defined_twice_fails_even_in_two_files() {
    let files = ["a.ftl", "b.ftl"].map(|name| (name.to_owned(), "fire = Fire".to_owned()));
    assert_eq!(
        faults("en", &files, &calls_in(r#"t!("fire")"#)),
        ["fire is defined twice"]
    );
}

#[test]
fn a_missing_message_fails() {
    assert_eq!(check("ru", "", r#"t!("fire")"#), ["fire is missing"]);
}

#[test]
fn an_unused_message_or_term_fails_even_if_another_unused_one_refers_to_it() {
    let catalogue = "fire = { go }\ngo = { -gun }\n-gun = Gun\nold = { -sail }\n-sail = Sail";
    assert_eq!(
        check("en", catalogue, r#"t!("fire")"#),
        ["-sail is not used", "old is not used"]
    );
}

#[test]
fn only_a_translation_may_leave_an_argument_out() {
    let (catalogue, code) = ("turn = Go", r#"t!("turn", name = name)"#);
    assert_eq!(
        check("en", catalogue, code),
        ["turn does not take $name, which the code passes"]
    );
    assert!(check("ru", catalogue, code).is_empty());
}

#[test]
fn an_argument_that_is_not_passed_fails_even_through_a_reference() {
    for catalogue in ["turn = { $name }", "turn = { who }\nwho = { $name }"] {
        assert_eq!(
            check("ru", catalogue, r#"t!("turn")"#),
            ["turn uses $name, which the code does not pass"]
        );
    }
}

#[test]
fn a_reference_to_nothing_fails() {
    for other in ["go", "-gun", "fire.hint", "LOUD()"] {
        assert_eq!(
            check("en", &format!("fire = {{ {other} }}"), r#"t!("fire")"#),
            [format!("fire refers to {other}, which is missing")]
        );
    }
}

fn check_plural(language: &str, keys: &[&str]) -> Vec<String> {
    let variants: String = keys.iter().map(|key| format!(" [{key}] x\n")).collect();
    let catalogue = format!("shots = {{ $count ->\n{variants} *[other] x\n }}");
    check(language, &catalogue, r#"t!("shots", count = 1)"#)
}

#[test]
fn a_plural_that_the_language_lacks_fails() {
    assert_eq!(
        check_plural("en", &["one", "few"]),
        ["shots has the plural [few], which the language lacks"]
    );
}

#[test]
fn a_missing_plural_fails() {
    assert_eq!(
        check_plural("ru", &["one", "few"]),
        ["shots lacks the plural [many]"]
    );
    assert_eq!(check_plural("en-GB", &[]), ["shots lacks the plural [one]"]);
}

#[test]
fn a_selector_may_pick_a_number_or_a_case_of_a_term() {
    assert!(check_plural("ru", &["1"]).is_empty());
    let catalogue =
        "next = { -rank(case: \"with\") }\n-rank = { $case ->\n [with] a\n *[plain] b\n }";
    assert!(check("ru", catalogue, r#"t!("next")"#).is_empty());
}
