//! The program, as a referee runs it.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use engine::{Cell, Fleet, Level, Spacing};
use serde_json::Value;

const LINE: &str =
    "quick apart xx....../......../......../......../......../......../......../........";

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status and the lines of output.
fn arena(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<String>) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        output.stdout.lines().map(Result::unwrap).collect(),
    )
}

fn play(options: &str) -> Vec<Value> {
    serde_json::from_str(&arena(&format!("play --json {options}"), "").1[0]).unwrap()
}

fn means(rows: &[Value]) -> Vec<f64> {
    rows.iter()
        .map(|row| row["mean"].as_f64().unwrap())
        .collect()
}

#[test]
fn counts_and_odds_equal_the_known_ones() {
    let known: Vec<Vec<&str>> = include_str!("../../../data/exact-odds.tsv")
        .lines()
        .chain(include_str!("../../../data/custom-odds.tsv").lines())
        .map(|line| line.split('\t').collect())
        .collect();
    let input: String = known
        .iter()
        .map(|fields| format!("{}\n", fields[0]))
        .collect();
    let expected = |last| {
        (
            0,
            known
                .iter()
                .map(|fields| fields[1..=last].join(" "))
                .collect(),
        )
    };
    assert_eq!(arena("count", input.as_str()), expected(1));
    assert_eq!(arena("odds", input), expected(2));
}

#[test]
fn marks_have_the_known_costs_of_best_play() {
    let known: Vec<Vec<&str>> = include_str!("../../../data/best-play.tsv")
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    let input: String = known.iter().map(|it| format!("{}\n", it[0])).collect();
    let (status, answers) = arena("marks", input);
    assert_eq!((status, answers.len()), (0, 120));
    for (fields, answer) in known.iter().zip(answers) {
        let layouts: f64 = fields[1].split_once('/').unwrap().1.parse().unwrap();
        let added: HashMap<_, _> = fields[2]
            .split(' ')
            .flat_map(|it| it.split_once('='))
            .collect();
        assert_eq!(answer.split(' ').count(), fields[0].matches('.').count());
        for word in answer.split(' ') {
            let [cell, mark, cost] = word.split(['=', ':']).collect::<Vec<_>>()[..] else {
                panic!("{word}");
            };
            let truth = added
                .get(cell)
                .map(|it| it.parse::<f64>().unwrap() / layouts);
            let marks: &[_] = match truth {
                None => &["wasted"],
                Some(0.0) => &["best"],
                Some(..0.25) => &["best", "good"],
                Some(_) => &["inaccurate", "blunder"],
            };
            let error = cost.parse::<f64>().unwrap() - truth.unwrap_or(1.0);
            assert!(
                marks.contains(&mark) && error.abs() < 0.006,
                "{word} in {}",
                fields[0]
            );
        }
    }
}

#[test]
fn slow_the_offered_layouts_outlast_random_ones() {
    let lasts = |shooters: &str, games: u32| {
        let options = format!("--shooters {shooters} --new-plans --games {games}");
        ["uniform", "coached"].map(|hider| means(&play(&format!("{options} --hiders {hider}")))[0])
    };
    // Against Мичман the gain is about a shot, and takes more games to show.
    for (shooter, games, gain) in [
        ("density", 40, 2.0),
        ("admiral", 40, 0.0),
        ("midshipman", 500, 0.0),
    ] {
        let [random, offered] = lasts(shooter, games);
        assert!(offered > random + gain, "{shooter}: {offered} for {random}");
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = start("bot admiral");
    writeln!(child.stdin.as_mut().unwrap(), "{LINE}").unwrap();
    let answer = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next();
    assert_eq!(answer.unwrap().unwrap(), "C1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn case_spaces_blank_lines_a_bom_and_crlf_make_no_difference() {
    let input = format!(
        "\u{feff}\r\n{}\r\n\n \t\r\n  {} ",
        LINE.to_uppercase(),
        LINE.replace(' ', " \t ")
    );
    assert_eq!(
        arena("bot Coach", input),
        (0, vec!["C1".into(), "C1".into()])
    );
}

#[test]
fn a_bad_line_gets_its_cause_and_reading_goes_on() {
    let finished =
        "quick apart 4444..../......../333.333./......../22....../......../......../........";
    let cases: [(Vec<u8>, &str); 15] = [
        ("quick".into(), "expected a fleet, a spacing"),
        (LINE.replace("quick", "huge").into(), "unknown fleet"),
        (
            LINE.replace("quick", "4x4:2").into(),
            "5 to 10 cells a side",
        ),
        (LINE.replace("quick", "8x8:6,2").into(), "1 to 5 cells"),
        (
            LINE.replace("quick", "8x8:1,1,1,1,1,1,1,1,1,1,1").into(),
            "1 to 10 ships",
        ),
        (
            LINE.replace("quick", "8x8:5,5,5,5,5,5,5").into(),
            "do not fit apart",
        ),
        (LINE.replace("quick", "classic").into(), "expected 10 rows"),
        (LINE.replace("xx", "x").into(), "row 1 has 7 cells"),
        (LINE.replace("xx", "xё").into(), "unknown mark at B1"),
        (LINE.replace("xx", "33").into(), "do not form whole ships"),
        (LINE.replace("xx..", "xxxx").into(), "impossible"),
        (finished.replace("22.....", "22....x").into(), "impossible"),
        (finished.into(), "finished"),
        (b"\xff\xfe".into(), "not UTF-8"),
        (
            format!("{LINE}{}", " ".repeat(100_000)).into(),
            "longer than 4 kB",
        ),
    ];
    for command in ["count", "odds", "bot cadet", "bot admiral"] {
        for (line, cause) in &cases {
            let (status, lines) = arena(command, [line, &b"\n"[..], LINE.as_bytes()].concat());
            assert_eq!((status, lines.len()), (1, 2), "{cause}: {lines:?}");
            assert!(
                lines[0].starts_with("error: ") && lines[0].contains(cause),
                "{cause}: {lines:?}"
            );
            assert!(!lines[1].starts_with("error"));
        }
    }
}

#[test]
fn a_count_past_its_memory_is_refused_and_the_limit_can_be_moved() {
    let empty = |rules| format!("{rules} {}\n", [".........."; 10].join("/"));
    let crowded = empty("10x10:5,5,4,4,3,3,2,2,1,1 touching");
    let (status, lines) = arena("count", crowded + LINE);
    assert_eq!((status, lines.len()), (1, 2));
    assert!(lines[0].contains("more than 400 MB") && lines[0].contains("--memory"));

    let pairs = || empty("10x10:2,2,2,2,2,2 touching");
    for command in ["count", "odds"] {
        let (_, lines) = arena(&format!("{command} --memory 1"), pairs());
        assert!(lines[0].contains("more than 1 MB"), "{lines:?}");
        assert_eq!(arena(&format!("{command} --memory 50"), pairs()).0, 0);
    }
}

#[test]
fn a_line_of_exactly_4_kb_is_read() {
    assert_eq!(arena("bot coach", format!("{LINE:4096}\r\n")).0, 0);
    assert_eq!(arena("bot coach", format!("{LINE:4097}\n")).0, 1);
}

#[test]
fn a_tournament_depends_on_its_seed_alone() {
    let lengths = |seed| {
        play(&format!(
            "--shooters admiral --fleets quick --games 20 --seed {seed}"
        ))[0]["games_by_shots"]
            .clone()
    };
    assert_eq!(lengths(1), lengths(1));
    assert_ne!(lengths(1), lengths(2));
    assert_eq!(arena("play --games 0", "").0, 2);
}

#[test]
fn slow_every_hider_deals_every_fleet() {
    let hiders = "uniform,human,edge,centre,packed,spaced,corners,ring,diagonal,parallel,huddled,sly,learnt,coached";
    let (status, lines) = arena(
        &format!(
            "play --shooters random --games 3 --fleets classic,quick,notebook,7x7:4,3,3,2,2,2,1,1,1,1,5x5:5,4,3 --spacings apart,touching --hiders {hiders}"
        ),
        "",
    );
    assert_eq!((status, lines.len()), (0, 1 + 14 * 10));
}

#[test]
fn the_human_hider_deals_a_crowded_fleet_within_seconds() {
    let mut child =
        start("play --shooters random --games 20 --hiders human --fleets notebook,5x5:5,4,3");
    let deadline = Instant::now() + Duration::from_secs(30);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(50));
    }
    _ = child.kill();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_deals_the_fleets_that_published_results_had() {
    for (options, shots) in [
        ("--hiders human --fleets classic --spacings apart", 313.0),
        (
            "--hiders human --fleets notebook --spacings touching",
            503.0,
        ),
        ("--hiders packed --fleets notebook --spacings apart", 379.0),
        ("--hiders huddled --fleets quick --spacings touching", 208.0),
    ] {
        let rows = play(&format!("--shooters hunt --games 6 {options}"));
        assert_eq!(
            (rows[0]["mean"].as_f64().unwrap() * 6.0).round(),
            shots,
            "{options}"
        );
    }
}

#[test]
fn the_baselines_take_their_published_shots() {
    let rows = play("--shooters random,hunt,parity,density --spacings apart,touching --games 400");
    let published = [86.95, 50.41, 44.54, 38.92, 95.41, 59.74, 51.46, 44.48];
    for (row, published) in rows.iter().zip(published) {
        let error = (row["mean"].as_f64().unwrap() - published).abs();
        assert!(
            error < 3.5 * row["standard_error"].as_f64().unwrap(),
            "{row}"
        );
    }
}

#[test]
fn slow_the_admiral_profits_by_a_habit() {
    let rows =
        play("--shooters admiral,coach --hiders edge,packed --spacings apart,touching --games 100");
    for pair in means(&rows).chunks(2) {
        assert!(pair[0] + 1.0 < pair[1], "{pair:?}");
    }
}

#[test]
fn slow_the_levels_keep_their_order_and_take_the_shots_that_the_review_says() {
    for (&fleet, &spacing) in Fleet::ALL
        .iter()
        .flat_map(|fleet| Spacing::ALL.iter().map(move |spacing| (fleet, spacing)))
    {
        let said = |level| f64::from(ai::typical_shots(level, fleet, spacing).unwrap()) / 10.0;
        assert!(
            Level::ALL
                .iter()
                .map(|&level| said(level))
                .is_sorted_by(|weaker, stronger| weaker > stronger)
        );
        for &level in Level::ALL {
            let games = match (level, fleet) {
                (Level::Admiral, Fleet::Notebook) => 20,
                (Level::Admiral, _) => 200,
                _ => 2000,
            };
            let row = &play(&format!(
                "--shooters {} --fleets {} --spacings {} --games {games}",
                level.name(),
                fleet.name(),
                spacing.name()
            ))[0];
            let error = (row["mean"].as_f64().unwrap() - said(level)).abs();
            assert!(
                error < 3.5 * row["standard_error"].as_f64().unwrap(),
                "{row}"
            );
        }
    }
}

#[test]
fn a_custom_fleet_may_be_typed_in_any_case_order_and_spacing() {
    let line = |fleet| format!("{fleet} apart ...../...../...../...../.....\n");
    let input = ["5x5:3,2", "5X5:2,3", " 5 × 5 : 2, 3"].map(line).concat();
    assert_eq!(arena("count", input), (0, vec!["524".to_owned(); 3]));
}

#[test]
fn a_salvo_has_so_many_cells_or_all_that_are_left() {
    let late = "5x5:3,2 apart 22ooo/ooooo/ooooo/ooooo/o.x.o";
    for name in [
        "random",
        "hunt",
        "parity",
        "density",
        "likeliest",
        "cadet",
        "midshipman",
        "admiral",
        "coach",
    ] {
        let (status, lines) = arena(&format!("bot {name} --salvo 4"), format!("{LINE}\n{late}"));
        let cells: Vec<_> = lines[0]
            .split(' ')
            .map(|name| name.parse::<Cell>().unwrap())
            .collect();
        assert!(
            cells.len() == 4 && cells.is_sorted_by(|a, b| a < b),
            "{name}: {lines:?}"
        );
        assert_eq!((status, lines[1].as_str()), (0, "B5 D5"), "{name}");
    }
    for salvo in [0, 11] {
        assert_eq!(arena(&format!("bot admiral --salvo {salvo}"), LINE).0, 2);
    }
}

#[test]
fn plan_0_is_the_default_and_other_plans_differ() {
    let empty = LINE.replace('x', ".");
    for name in ["cadet", "midshipman", "admiral"] {
        let salvo = |plan: &str| arena(&format!("bot {name} --salvo 3{plan}"), empty.as_str());
        assert_eq!(salvo(""), salvo(" --plan 0"));
        assert_eq!(salvo(" --plan 4294967295"), salvo(" --plan 4294967295"));
        assert_ne!(salvo(" --plan 1"), salvo(" --plan 2"));
    }
}

#[test]
fn a_tournament_refuses_a_fleet_that_does_not_fit() {
    let output = start("play --fleets quick,5x5:5,5,5,1")
        .wait_with_output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        error.contains("5x5:5,5,5,1: the ships do not fit apart"),
        "{error}"
    );
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}

/// How many standard errors the first row's figure lies above the second's.
fn lead(rows: &[Value], figure: &str, error: &str) -> f64 {
    let number = |row: usize, name: &str| rows[row][name].as_f64().unwrap();
    (number(0, figure) - number(1, figure)) / number(0, error).hypot(number(1, error))
}

#[test]
fn the_admirals_salvos_take_fewer_turns_than_its_likeliest_cells() {
    let rows = play(
        "--shooters likeliest,admiral --fleets quick --spacings apart,touching --salvo 4 --games 400",
    );
    for pair in rows.chunks(2) {
        assert!(lead(pair, "mean_turns", "turns_error") > 3.0, "{pair:?}");
    }
}

#[test]
fn slow_new_plans_undo_what_a_hider_has_learnt() {
    let options = "--shooters admiral --hiders learnt --fleets quick --games 150";
    let [usual, new] =
        ["", " --new-plans"].map(|plans| means(&play(&format!("{options}{plans}")))[0]);
    let random_fleet =
        f64::from(ai::typical_shots(Level::Admiral, Fleet::Quick, Spacing::Apart).unwrap()) / 10.0;
    assert!(
        usual > random_fleet + 6.0 && new < random_fleet + 2.5,
        "{usual}, {new}"
    );
}

#[test]
fn the_levels_keep_their_order_with_new_plans_salvos_and_custom_fleets() {
    for options in [
        "--fleets quick --new-plans",
        "--fleets quick --salvo 4",
        "--fleets 7x7:4,3,3,2",
    ] {
        let rows = play(&format!(
            "--shooters cadet,midshipman,admiral --games 400 {options}"
        ));
        for pair in rows.windows(2) {
            assert!(lead(pair, "mean", "standard_error") > 3.0, "{pair:?}");
        }
    }
}

#[test]
fn salvos_favour_the_first_mover_more_than_single_shots_do() {
    let (status, lines) = arena("duel --firings single,salvo --games 2000", "");
    let wins = |row: usize| -> f64 {
        lines[row]
            .split_whitespace()
            .nth(5)
            .unwrap()
            .parse()
            .unwrap()
    };
    assert_eq!(status, 0);
    assert!(
        (48.0..56.0).contains(&wins(1)) && wins(2) > 58.0,
        "{lines:?}"
    );
}

#[test]
fn slow_the_voyage_starts_easy_ends_hard_has_no_wall_and_rewards_each_hint() {
    let (status, lines) = arena("voyage --games 300", "");
    let figures = |line: &String| -> [f64; 4] {
        let mut words = line.split_whitespace().skip(1);
        [(); 4].map(|()| words.next().unwrap().parse().unwrap())
    };
    let battles: Vec<_> = lines[1..].iter().map(figures).collect();
    assert_eq!((status, battles.len()), (0, 24));
    // Two standard errors of so many games are about 5 points.
    assert!(
        (battles[0][0] - 80.0).abs() <= 6.0 && (battles[23][2] - 33.0).abs() <= 6.0,
        "{lines:#?}"
    );
    assert!(
        battles
            .windows(2)
            .all(|pair| pair[0][2] - pair[1][2] <= 16.0),
        "{lines:#?}"
    );
    for [cadet, hinted_cadet, midshipman, hinted_midshipman] in battles {
        assert!(
            hinted_cadet - cadet >= 10.0 && hinted_midshipman - midshipman >= 6.0,
            "{lines:#?}"
        );
    }
}
