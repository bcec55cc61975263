//! What the first release stored, exported and shared while it was played by touch. Each value is
//! written again byte for byte, so nothing of it is lost, and that release can still read ours.

use std::collections::BTreeMap;

use engine::{link::Link, save::Document, *};

fn samples(json: &str) -> BTreeMap<String, String> {
    serde_json::from_str(json).unwrap()
}

fn games() -> BTreeMap<String, String> {
    samples(include_str!("samples/release-1/games.json"))
}

#[track_caller]
fn reread<T: Document>(text: &str) -> T {
    let value = save::read(text).unwrap();
    assert_eq!(save::write(&value), text);
    value
}

#[test]
fn a_game_of_every_kind_opens_in_its_phase() {
    for (name, text) in games()
        .iter()
        .filter(|(name, _)| !name.starts_with("challenge"))
    {
        let scene = reread::<Option<Game>>(text).map(|game| game.scene());
        let is_right = match name.as_str() {
            "none" => scene.is_none(),
            "computer-placing" => matches!(scene, Some(Scene::Placement { .. })),
            "friends-placing" | "table-placing" | "friends-battle" => {
                scene == Some(Scene::Handover { to: Side::P2 })
            }
            "table-rematch" => scene == Some(Scene::Handover { to: Side::P1 }),
            _ if name.ends_with("battle") => {
                matches!(&scene, Some(Scene::Battle(view)) if view.may_fire())
            }
            _ => matches!(scene, Some(Scene::Summary(_))),
        };
        assert!(is_right, "{name}: {scene:?}");
    }
}

#[test]
fn a_challenge_that_posed_as_a_match_becomes_a_draft() {
    for (name, is_sent) in [("challenge-draft", false), ("challenge-sent", true)] {
        let draft: ChallengeDraft = save::read(&games()[name]).unwrap();
        assert_eq!(
            draft.layout.to_string(),
            "J6-J9 I8-I10 I4-I6 G2-G3 C6-C7 C9-C10 H1 D5 I2 D8"
        );
        assert_eq!(
            (draft.layout.spacing(), draft.is_sent),
            (Spacing::Touching, is_sent)
        );
        assert_eq!(save::read(&save::write(&draft)), Ok(draft));
    }
}

#[test]
fn every_link_opens_its_game_and_is_shared_as_before() {
    for (name, address) in samples(include_str!("samples/release-1/links.json")) {
        let saved = &games()[&name];
        let expected = match name.as_str() {
            "challenge-sent" => {
                Link::Challenge(save::read::<ChallengeDraft>(saved).unwrap().layout)
            }
            _ => Link::Review(reread::<Game>(saved).record().unwrap()),
        };
        assert_eq!(expected.fragment(), address.split_once('#').unwrap().1);
        assert_eq!(Link::from_address(&address), Ok(expected));
    }
}

#[test]
fn the_history_file_holds_the_stored_games_and_they_add_up_to_its_ledger() {
    let History { ledger, games, .. } = reread(include_str!("samples/release-1/history.json"));
    let storage = samples(include_str!("samples/release-1/storage.json"));
    assert_eq!(games.len(), 6);
    let mut recounted = Ledger::default();
    for game in games.iter().rev() {
        assert_eq!(
            &reread::<Game>(&storage[&format!("sea-battle/game/{}", game.id())]),
            game
        );
        recounted.count(game);
    }
    assert_eq!(ledger, recounted);
    assert_eq!(ledger, reread(&storage["sea-battle/ledger"]));
}
