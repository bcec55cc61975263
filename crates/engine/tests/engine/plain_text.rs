//! The history as text, after what messengers do to it.

use engine::{save::ReadError, *};

use crate::support::*;

fn history() -> History {
    History {
        games: (1..=150).map(|id| finished(any_game(id), id)).collect(),
        ..History::default()
    }
}

fn parts(text: &str, length: usize) -> Vec<&str> {
    let parts = text.as_bytes().chunks(length);
    parts
        .map(|part| str::from_utf8(part).unwrap().trim())
        .collect()
}

#[test]
fn it_imports_whatever_is_put_around_or_between_its_parts() {
    let text = history().to_plain_text();
    assert!(text.len() > 3 * 4096);
    assert!(
        text.bytes()
            .all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == b'\n')
    );
    let whole = save::read::<History>(&save::write(&history()));
    let mut pasted = vec![
        format!("```text\n{text}```"),
        format!("«{}»", text.replace('\n', "\u{a0}")),
        text.replace('\n', "\r\n> ").to_lowercase(),
        text.replace('\n', ""),
    ];
    for length in [4096, 4000, 2000] {
        for between in [
            "",
            "\n\nJohn Smith, [31.12.2026 12:00]\n",
            "\n[12:00] Аня: ",
        ] {
            pasted.push(format!("{between}{}", parts(&text, length).join(between)));
        }
    }
    for text in pasted {
        assert_eq!(History::from_text(&text), whole, "{}", &text[..20]);
    }
}

#[test]
fn a_missing_part_is_noticed() {
    let text = history().to_plain_text();
    let all = parts(&text, 4096);
    for missing in 0..all.len() {
        let text = [&all[..missing], &all[missing + 1..]].concat().join("\n");
        assert!(matches!(
            History::from_text(&text),
            Err(ReadError::NotJson { .. })
        ));
    }
}
