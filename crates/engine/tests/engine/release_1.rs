//! What the first release stored, exported and shared while it was played by touch.

use std::collections::BTreeMap;

use engine::{link::Link, *};

use crate::support::*;

fn samples(json: &str) -> BTreeMap<String, String> {
    serde_json::from_str(json).unwrap()
}

fn games() -> BTreeMap<String, String> {
    samples(include_str!("samples/release-1/games.json"))
}

#[test]
fn a_game_of_every_kind_opens_in_its_phase() {
    for (name, text) in games()
        .iter()
        .filter(|(name, _)| !name.starts_with("challenge"))
    {
        let Some(game) = migrated::<Option<Game>>(text) else {
            assert_eq!(name, "none");
            continue;
        };
        assert_holds_all_of(&game, text);
        let is_right = match name.as_str() {
            "computer-placing" => game.placing().is_some(),
            "friends-placing" | "table-placing" | "friends-battle" => {
                covered_for(&game) == Some(Side::P2)
            }
            "table-rematch" => covered_for(&game) == Some(Side::P1),
            _ if name.ends_with("battle") => view(&game).may_fire(),
            _ => game.is_finished(),
        };
        assert!(is_right, "{name}: {game:?}");
    }
}

#[test]
fn a_challenge_that_posed_as_a_match_becomes_a_draft() {
    for (name, is_sent) in [("challenge-draft", false), ("challenge-sent", true)] {
        let draft = only_challenge(&games()[name], Fleet::Notebook, Spacing::Touching);
        assert_eq!(
            draft.layout.to_string(),
            "J6-J9 I8-I10 I4-I6 G2-G3 C6-C7 C9-C10 H1 D5 I2 D8"
        );
        assert_eq!(
            (draft.layout.spacing(), draft.is_sent),
            (Spacing::Touching, is_sent)
        );
    }
}

#[test]
fn every_link_opens_its_game() {
    for (name, address) in samples(include_str!("samples/release-1/links.json")) {
        let saved = &games()[&name];
        let expected = match name.as_str() {
            "challenge-sent" => {
                Link::Challenge(only_challenge(saved, Fleet::Notebook, Spacing::Touching).layout)
            }
            _ => Link::Review(migrated::<Game>(saved).record().unwrap()),
        };
        assert_eq!(address.parse::<Link>(), Ok(expected));
    }
}

#[test]
fn the_history_file_holds_the_stored_games_and_they_add_up_to_its_ledger() {
    let History {
        progress: Progress { ledger, .. },
        games,
        ..
    } = migrated(include_str!("samples/release-1/history.json"));
    let storage = samples(include_str!("samples/release-1/storage.json"));
    assert_eq!(games.len(), 6);
    let mut recounted = Ledger::default();
    for game in games.iter().rev() {
        assert_eq!(
            &migrated::<Game>(&storage[&format!("sea-battle/game/{}", game.id())]),
            game
        );
        recounted.count(game);
    }
    assert!(ledger.has_figures_of(&recounted));
    assert!(ledger.has_figures_of(&save::read(&storage["sea-battle/ledger"]).unwrap()));
}
