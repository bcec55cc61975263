use engine::{
    link::{Duel, Invite, Link, LinkError},
    *,
};

use crate::support::*;

fn review() -> Link {
    let game = finished(
        Game::new(Ticket { id: 1, seed: 1 }, Rules::default(), CADET),
        1,
    );
    Link::Review(game.record().unwrap())
}

fn open(fragment: &str) -> Result<Link, LinkError> {
    format!("https://example.org/review/#{fragment}").parse::<Link>()
}

fn digits() -> Vec<char> {
    ('0'..='9').chain('A'..='Z').chain('a'..='z').collect()
}

/// Appends the checksum.
fn sealed(text: &str) -> String {
    let digits = digits();
    let hash = text.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    text.chars()
        .chain((0..5).map(|place| digits[(hash / 62u32.pow(place) % 62) as usize]))
        .collect()
}

#[test]
fn a_link_survives_messengers() {
    let fragment = review().fragment();
    let encoded: String = fragment
        .bytes()
        .map(|byte| format!("%{byte:02X}"))
        .collect();
    for address in [
        format!("https://example.org/review/?utm_source=a&fbclid=b#{fragment}"),
        format!("https://example.org/review/?tag=%23game#{fragment}"),
        format!("https://example.org/review/#{fragment}?utm_source=a"),
        format!("https://example.org/review/#{fragment}&fbclid=b#top"),
        format!("https://example.org/review/#{fragment})."),
        format!("https://example.org/review/#{fragment}%C2%BB,"),
        format!("https://example.org/review/#{fragment}_ "),
        format!("https://example.org/review/#{encoded}"),
        format!("https://example.org/review/%23{fragment}"),
        format!("https%253A%252F%252Fexample.org%252Freview%252F%2523{fragment}"),
    ] {
        assert_eq!(address.parse::<Link>(), Ok(review()), "{address}");
    }
}

#[test]
fn every_cut_and_every_altered_symbol_is_noticed() {
    let fragment = review().fragment();
    for index in 1..fragment.len() {
        assert_eq!(open(&fragment[..index]), Err(LinkError::Damaged));
        let other = if &fragment[index..=index] == "0" {
            "1"
        } else {
            "0"
        };
        assert_eq!(
            open(&[&fragment[..index], other, &fragment[index + 1..]].concat()),
            Err(LinkError::Damaged)
        );
    }
}

#[test]
fn other_faults_are_named() {
    assert_eq!(open(""), Err(LinkError::Missing));
    assert_eq!(open("ёж"), Err(LinkError::Damaged));
    assert_eq!(open(&"a".repeat(4097)), Err(LinkError::TooLong));
    assert_eq!(open(&sealed("r4anything")), Err(LinkError::Newer));
    assert_eq!(open(&sealed("c10")), Err(LinkError::Impossible));

    let fragment = review().fragment();
    let body = &fragment[..fragment.len() - 5];
    assert_eq!(open(&sealed(body)), Ok(review()));
    assert_eq!(
        open(&sealed(&format!("{body}zzz"))),
        Err(LinkError::Impossible)
    );
}

#[test]
fn a_variant_that_this_release_lacks_is_a_newer_ones() {
    // One digit holds the fleet and the spacing. The review's opponent, 6, comes after 8 × 8 × 2.
    for body in ["c13", "r16", "c1G", "r1OC"] {
        assert_eq!(open(&sealed(body)), Err(LinkError::Newer), "{body}");
    }
}

#[test]
fn links_of_version_1_still_open() {
    let Ok(Link::Review(record)) = open("r1bOTdTGvA6UAUM3cOP2Zb7JgnBCQnOwfyWiwcbn") else {
        panic!()
    };
    let game: Game = save::read(include_str!("samples/finished-v1.json")).unwrap();
    assert_eq!(Some(record), game.record());

    let Ok(Link::Challenge(layout)) = open("c1vuI0vTLN54Y") else {
        panic!()
    };
    assert_eq!(layout.to_string(), "A1-D1 A3-C3 H1-H3 D6-E6");
}

#[test]
fn every_match_is_shared_in_the_newest_version() {
    for game in every_game(1) {
        let link = Link::Review(finished(game, 1).record().unwrap());
        let fragment = link.fragment();
        assert_eq!((&fragment[..2], open(&fragment)), ("r3", Ok(link)));
    }
}

#[test]
fn a_challenge_carries_any_fleet() {
    for Rules { fleet, spacing, .. } in every_rule_set() {
        let link = Link::Challenge(Layout::dealt(fleet, spacing, 1));
        let fragment = link.fragment();
        assert_eq!(&fragment[..2], "c2");
        assert_eq!(open(&fragment), Ok(link));
    }
}

#[test]
fn a_bad_fleet_gets_its_cause() {
    for (size, lengths, error) in [
        (4, &[2][..], FleetError::Size),
        (5, &[5, 5, 5, 1], FleetError::NoRoom),
        (10, &[5; 9], FleetError::NoRoom),
    ] {
        // The choices of a custom fleet, the last first. The spacing, apart, is 0.
        let ships = (lengths.iter()).rfold(0, |number, length| number * 5 + length - 1);
        let number = ((ships * 10 + lengths.len() - 1) * 10 + size - 1) * 8 + 7;
        let digit = |place| digits()[number / 62_usize.pow(place) % 62];
        let number: String = (0..6).map(digit).collect();
        for kind in ["c2", "r2"] {
            let fragment = sealed(&format!("{kind}{number}"));
            assert_eq!(open(&fragment), Err(LinkError::Fleet(error)), "{fragment}");
        }
    }
}

fn sunk(layout: Layout, seed: u64) -> Game {
    finished(Game::challenge(seed, layout), seed)
}

fn open_pasted(fragment: &str) -> Result<Link, LinkError> {
    format!("https://example.org/?a=b%23{fragment}).").parse::<Link>()
}

#[test]
fn duels_and_invites_open_under_any_rules_and_never_when_cut() {
    for seed in 0..40 {
        let rules = any_rules(&mut rng(seed));
        let deal = |seed| Layout::dealt(rules.fleet, rules.spacing, seed);
        let name = ["", "Аня", "<b>#%20 👩‍🚀"][seed as usize % 3].to_owned();
        let duel = Duel {
            sender: Sender {
                person: Some(Person::drawn(!seed)),
                name: name.clone(),
            },
            id: (seed % 2 == 1).then(|| DuelId::drawn(seed << 40)),
            answers: Some(DuelId(seed)),
            layout: deal(seed),
            result: sunk(deal(seed + 1), seed).record(),
            is_score: seed % 2 == 0,
        };
        let invite = Invite {
            rules,
            name,
            day: Day(seed as u16),
            secret: [seed as u8; 16],
            host: [0; 32],
            clock: Clock::ALL.get(seed as usize % 3).copied(),
        };
        for link in [
            Link::Duel(duel),
            Link::Invite(invite),
            Link::SealedSeat(vec![seed as u8; 90]),
            Link::Copy([seed as u8; 16]),
        ] {
            let fragment = link.fragment();
            assert_eq!(open_pasted(&fragment), Ok(link));
            for end in 1..fragment.len() {
                assert_eq!(open_pasted(&fragment[..end]), Err(LinkError::Damaged));
            }
        }
    }
}

#[test]
fn version_1_of_an_invite_still_opens() {
    let Ok(Link::Invite(invite)) = open_pasted(
        "i1XAT2hVGVfWUxvl5R0zIX43Hl0TBYDhXCNLgoZHWveJhamzuTLFfVqaefH2aDziERGZG5hdjZ3s7V0jEAarhb",
    ) else {
        panic!()
    };
    assert_eq!((&*invite.name, invite.day), ("Аня", Day(20_000)));
    assert_eq!((invite.rules.fleet, invite.secret[15]), (Fleet::Quick, 15));
    assert_eq!(invite.clock, None);
}

#[test]
fn a_duel_may_have_no_name_but_no_result_under_other_rules() {
    let mut duel = Duel {
        sender: sender(""),
        id: None,
        answers: None,
        layout: Day(1).layout(),
        result: None,
        is_score: false,
    };
    let nameless = Link::Duel(duel.clone());
    assert_eq!(open(&nameless.fragment()), Ok(nameless));
    duel.sender.name = " a\n\u{202e}b".to_owned();
    let opened = open_pasted(&Link::Duel(duel.clone()).fragment());
    assert!(matches!(opened, Ok(Link::Duel(duel)) if duel.sender.name == "ab"));
    duel.result = sunk(Layout::dealt(Fleet::Quick, Spacing::Apart, 1), 1).record();
    assert_eq!(
        open_pasted(&Link::Duel(duel).fragment()),
        Err(LinkError::Impossible)
    );
}

#[test]
fn a_duels_first_result_stands_and_travels_in_the_history_file() {
    let [mut game, first, second] = [1, 2, 3].map(|day| sunk(Day(day).layout(), day.into()));
    for result in [&first, &second] {
        game.add_rival(&result.record().unwrap()).unwrap();
    }
    assert_eq!(game.rival(), first.record());
    let history = History {
        games: vec![game],
        ..History::default()
    };
    let file = save::write(&history);
    assert!(file.starts_with(r#"{"sea_battle":5,"#));
    assert_eq!(save::read(&file), Ok(history));
    let broken = file.replace(r#""finished":{"fleet":""#, r#""finished":{"fleet":"A1 "#);
    assert!(damage(save::read::<History>(&broken).unwrap_err()).contains("in game 1"));
}

#[test]
fn a_challenge_awaits_its_latest_five_replies_until_one_is_sunk() {
    let mut game = sunk(Day(0).layout(), 0);
    let replies = [1, 2, 3, 4, 5, 5, 6].map(|day| Day(day).layout());
    let under_other_rules = Layout::dealt(Fleet::Quick, Spacing::Apart, 1);
    for reply in replies.iter().chain([&under_other_rules]) {
        game.note_reply(reply);
    }
    assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));
    let awaited = replies.each_ref().map(|reply| game.has_replied_with(reply));
    assert_eq!(awaited, [false, true, true, true, true, true, true]);
    assert!(!game.has_replied_with(&under_other_rules));

    game.add_rival(&sunk(replies[1].clone(), 1).record().unwrap())
        .unwrap();
    game.note_reply(&replies[0]);
    assert!(
        replies
            .iter()
            .all(|reply| game.has_replied_with(reply) == (*reply == replies[1]))
    );
}

#[test]
fn a_link_opens_with_spaces_inside_and_with_a_message_around_it() {
    let link = Link::Challenge(Day(1).layout());
    let fragment = link.fragment();
    for gap in [
        " ",
        "%20",
        "\u{200b}",
        "%E2%80%8B",
        "\u{ad}",
        "\r\n",
        "\u{a0}\u{2060}",
    ] {
        for place in 0..fragment.len() {
            let (start, end) = fragment.split_at(place);
            let address = format!("https://host.test/hunt/#{start}{gap}{end} and more");
            assert_eq!(address.parse().as_ref(), Ok(&link), "{address}");
        }
    }
    let words = "Аня, [31.12.2026 12:00] #море ".repeat(120);
    let message = format!("{words}«https://host.test/hunt/#{fragment}». Play #1");
    assert_eq!(Link::in_message(&message), Ok(link));
    assert_eq!(
        Link::in_message(&message.repeat(4)),
        Err(LinkError::TooLong)
    );
}

#[test]
fn a_copys_link_of_version_1_opens() {
    assert_eq!(
        open_pasted("p17YxPsW3pSkA6l2vOkm9GDr8X5f"),
        Ok(Link::Copy([7; 16]))
    );
}
