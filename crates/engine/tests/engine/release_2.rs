//! What the second release stored, exported and shared. Beside each game is that release's own
//! account of it.

use std::collections::BTreeMap;

use engine::{
    link::{Duel, Link},
    *,
};
use serde::Deserialize;

use crate::support::*;

const TARGET: &str = "C3-F3 B1-D1 D5-D7 H3-H4";
const REPLIES: [&str; 2] = ["D5-D8 B3-D3 F3-F5 A7-A8", "C7-F7 A4-A6 F2-H2 C5-D5"];
const QUICK: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};

#[derive(Deserialize)]
struct Sample {
    saved: String,
    account: String,
}

#[derive(Deserialize)]
struct Links {
    reviews: BTreeMap<String, String>,
    others: BTreeMap<String, String>,
}

fn samples() -> BTreeMap<String, Sample> {
    serde_json::from_str(include_str!("samples/release-2/games.json")).unwrap()
}

fn links() -> Links {
    serde_json::from_str(include_str!("samples/release-2/links.json")).unwrap()
}

fn stored(key: &str) -> String {
    let json = include_str!("samples/release-2/storage.json");
    serde_json::from_str::<BTreeMap<String, String>>(json).unwrap()[key].clone()
}

fn game(name: &str) -> Game {
    migrated(&samples()[name].saved)
}

fn open(fragment: &str) -> Link {
    format!("https://example.org/#{fragment}").parse().unwrap()
}

fn quick(ships: &str) -> Layout {
    Layout::parse(Fleet::Quick, Spacing::Apart, ships).unwrap()
}

fn custom() -> Layout {
    let fleet = "6x6:3,2,1".parse().unwrap();
    Layout::parse(fleet, Spacing::Touching, "B2-B4 E1-F1 F6").unwrap()
}

fn account(game: &Game) -> String {
    let phase = match (game.record(), game.viewer()) {
        (Some(record), _) => format!("{:?} won", record.winner()),
        (None, None) => format!("covered for {:?}", game.turn()),
        (None, Some(side)) if game.placing().is_some() => format!("{side:?} places"),
        (None, Some(side)) => format!("{side:?} sees {:?}", view(game).status),
    };
    let (opponent, shots) = (game.seats().opponent(), game.shots_fired());
    let series = Side::BOTH.map(|side| game.series()[side]);
    // The samples name the computer as that release did.
    let opponent = format!("{opponent:?}")
        .replace("foe: Level(", "level: ")
        .replace("), strategy", ", strategy");
    format!("{opponent}; {shots} shots; {phase}; series {series:?}")
}

#[test]
fn a_game_of_every_kind_opens_whole_in_its_phase() {
    assert_eq!(samples().len(), 35);
    for (name, sample) in samples() {
        let game: Game = migrated(&sample.saved);
        assert_eq!(account(&game), sample.account, "{name}");
        // Version 4 writes these two in another form, and they have tests of their own.
        if !name.starts_with("practice") && !name.starts_with("duel") {
            assert_holds_all_of(&game, &sample.saved);
        }
    }
    assert_eq!(migrated::<Option<Game>>(&stored("match")), None);
}

#[test]
fn a_practice_that_posed_as_a_challenge_becomes_a_practice() {
    for name in ["practice-battle", "practice-finished"] {
        assert_eq!(game(name).seats().practice_day(), Some(Day(20_800)));
        assert!(game(name).has_target(&Day(20_800).layout()) && !game(name).is_challenge());
    }
    assert_eq!(view(&game("practice-battle")).pencilled.len(), 1);
}

#[test]
fn a_duel_keeps_its_replies_or_its_result() {
    let (awaiting, finished) = (game("duel-awaiting"), game("duel-finished"));
    for duel in [&awaiting, &finished] {
        assert!(duel.is_challenge() && duel.has_target(&quick(TARGET)));
        assert_eq!(duel.names()[Side::P2], "Боря");
    }
    assert_eq!(
        REPLIES.map(|ships| awaiting.has_replied_with(&quick(ships))),
        [true; 2]
    );
    assert_eq!(
        (awaiting.has_replied_with(&quick(TARGET)), awaiting.rival()),
        (false, None)
    );
    let latest_first = format!(r#""fleets":["{}","{}"]"#, REPLIES[1], REPLIES[0]);
    assert!(save::write(&awaiting).contains(&latest_first));

    let result = finished.rival().unwrap();
    assert_eq!(result.layout(Side::P2), Some(&quick(REPLIES[0])));
    assert_eq!(result.shots().len(), 58);
}

#[test]
fn every_version_of_a_review_opens_its_game() {
    let mut versions = BTreeMap::new();
    for (name, fragment) in links().reviews {
        assert_eq!(
            open(&fragment),
            Link::Review(game(&name).record().unwrap()),
            "{name}"
        );
        *versions.entry(fragment[..2].to_owned()).or_insert(0) += 1;
    }
    assert_eq!(format!("{versions:?}"), r#"{"r1": 9, "r2": 3, "r3": 2}"#);
}

#[test]
fn challenges_duels_invites_and_seats_open() {
    let others = links().others;
    let link = |name: &str| open(&others[name]);
    assert_eq!(link("nameless-duel"), Link::Challenge(quick(TARGET)));
    assert_eq!(link("custom-challenge"), Link::Challenge(custom()));
    let finished = game("duel-finished");
    for (step, name, ships, result) in [
        ("duel", "Боря", TARGET, None),
        ("reply", "Аня", REPLIES[0], finished.record()),
        ("score", "Боря", TARGET, finished.rival()),
    ] {
        let duel = Duel {
            sender: sender(name),
            id: None,
            answers: None,
            layout: quick(ships),
            result,
            is_score: step == "score",
        };
        assert_eq!(link(step), Link::Duel(duel));
    }
    assert!(
        matches!(link("invite"), Link::Invite(invite) if invite.name == "Аня" && invite.rules == QUICK)
    );
    assert!(
        matches!(link("seat"), Link::Seat(saved) if saved.contains(r#""names":["Аня","Боря"]"#))
    );
    let rewritten = format!("#{}", link("invite").fragment());
    assert_eq!(rewritten.parse(), Ok(link("invite")));
    for name in ["custom-challenge", "seat"] {
        assert_eq!(
            link(name).fragment(),
            others[name],
            "{name} has no later version"
        );
    }
}

#[test]
fn the_ledger_the_layouts_the_training_and_the_draft_open() {
    let mut ledger: Ledger = save::read(&stored("ledger")).unwrap();
    ledger.match_earlier_totals(Vec::new);
    assert_eq!(save::read(&save::write(&ledger)).as_ref(), Ok(&ledger));
    assert_eq!(ledger.wins(&Opponent::Computer(Level::Cadet)), [2, 1]);
    let friends = ["Аня", "Боря"].map(|name| Opponent::Named(name.into()));
    assert_eq!(ledger.remote_friends(), friends.each_ref());
    assert_eq!(ledger.record(Level::Cadet, QUICK).unwrap().shots, 57);
    assert_eq!(ledger.daily(Day(20_815)).unwrap().shots, 94);

    let layouts: SavedLayouts = migrated(&stored("layouts"));
    assert_eq!(
        layouts.of("", Fleet::Quick, Spacing::Apart),
        [quick(TARGET)]
    );
    assert_eq!(
        layouts.of("Аня", custom().fleet(), Spacing::Touching),
        [custom()]
    );

    let training: Training = migrated(&stored("training"));
    let due = training.due(Day(20_816));
    let themes: Vec<_> = due.iter().map(|&(theme, _)| theme).collect();
    assert_eq!(themes, [Theme::AfterHit, Theme::LastShip]);
    assert_eq!(training.tally(Theme::Search), [1, 1]);

    let draft = only_challenge(&stored("challenge"), custom().fleet(), Spacing::Touching);
    assert_eq!((draft.layout, draft.is_sent), (custom(), true));
}

#[test]
fn the_history_file_holds_the_finished_games_and_they_add_up_to_its_ledger() {
    let history: History = migrated(include_str!("samples/release-2/history.json"));
    let mut games: Vec<_> = links().reviews.keys().map(|name| game(name)).collect();
    games.sort_by_key(Game::id);
    assert_eq!(history.games, games);
    assert_eq!(history.progress.training, migrated(&stored("training")));
    assert!(
        history
            .progress
            .ledger
            .has_figures_of(&save::read(&stored("ledger")).unwrap())
    );

    let mut counted = Ledger::default();
    games.iter().for_each(|game| counted.count(game));
    assert!(history.progress.ledger.has_figures_of(&counted));
}
