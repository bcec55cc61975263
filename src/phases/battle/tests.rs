//! The aim, the banner's words and the commentary, for views of real games.

use engine::{
    Action, BattleView, Cell, Cells, Edit, Firing, Fleet, Game, Layout, Rules, Seats, Side,
    Spacing, Ticket,
};

use super::{
    aim::Aim,
    commentary::Incoming,
    cues::Cue,
    report::{Report, Tone},
};
use crate::session::play::ToBeat;
use crate::text::{self, Names};

fn cells(names: &str) -> Cells {
    names.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Two friends at a table with the same fleet, after these shots or salvos.
fn after(firing: Firing, salvos: &[&str]) -> Game {
    text::speak("ru");
    let layout = Layout::parse(Fleet::Quick, Spacing::Apart, "A1-D1 A3-C3 H1-H3 D6-E6").unwrap();
    let rules = Rules {
        firing,
        fleet: Fleet::Quick,
        spacing: Spacing::Apart,
    };
    let seats = Seats::shared(Side::P1, true);
    let mut game = Game::new(Ticket { id: 1, seed: 1 }, rules, seats);
    let place = Action::Edit(Edit::Replace((&layout).into()));
    for action in [place, Action::Ready, Action::Uncover, place, Action::Ready] {
        game.apply(action).unwrap();
    }
    for salvo in salvos {
        game.cover();
        let (side, cells) = (game.turn(), cells(salvo));
        game.apply(Action::Salvo { side, cells }).unwrap();
    }
    game
}

fn view(game: &Game) -> BattleView {
    game.view(game.viewer().unwrap()).unwrap()
}

/// The next shooter's.
fn next_view(mut game: Game) -> BattleView {
    game.cover();
    view(&game)
}

fn report(game: &Game, view: &BattleView, sight: &str) -> (Tone, String) {
    let aim = Aim::new(view, cells(sight), false);
    let report = Report::of(view, aim, &Names::of(game), false);
    let words = format!("{} | {} | {}", report.cells, report.headline, report.detail);
    (report.tone, words)
}

#[test]
fn a_single_aim_moves_to_each_tap() {
    let aim = Aim::new(&view(&after(Firing::Single, &[])), Cells::NONE, false);
    assert!(!aim.is_full());
    let aim = aim.toggled(cell("A1")).toggled(cell("C7"));
    assert_eq!((aim.cells, aim.is_full()), (cells("C7"), true));
    assert_eq!(aim.told(cell("C7")), "C7, прицел");
}

#[test]
fn a_salvos_aim_fills_refuses_one_too_many_and_empties() {
    let mut aim = Aim::new(&view(&after(Firing::Salvo, &[])), Cells::NONE, false);
    assert_eq!(aim.prompt(), "Выберите 4 клетки");
    let told = ["A1", "B1", "C1", "D1", "E1", "B1"].map(|name| {
        aim = aim.toggled(cell(name));
        aim.told(cell(name))
    });
    let expected = [
        "A1, прицел. Выберите ещё 3",
        "B1, прицел. Выберите ещё 2",
        "C1, прицел. Выберите ещё 1",
        "D1, прицел. Залп готов",
        "Все цели выбраны. Уберите клетку или нажмите «Огонь»",
        "B1, прицел снят. Выберите ещё 1",
    ];
    assert_eq!(told, expected);
    assert_eq!((aim.cells, aim.is_full()), (cells("A1 C1 D1"), false));
}

#[test]
fn an_aim_keeps_only_what_can_be_fired_at_now() {
    let hit = view(&after(Firing::ExtraShot, &["A1"]));
    assert_eq!(Aim::new(&hit, cells("A1"), false).cells, Cells::NONE);
    let missed = view(&after(Firing::ExtraShot, &["H8"]));
    assert!(!Aim::new(&missed, cells("A1"), false).is_full());
    let with_three_ships = next_view(after(Firing::Salvo, &["D6 E6 G8 H8"]));
    let aim = Aim::new(&with_three_ships, cells("A1 B1 C1 D1"), false);
    assert_eq!((aim.cells, aim.is_full()), (cells("A1 B1 C1"), true));
}

#[test]
fn the_banner_has_the_aim_or_else_the_last_result() {
    for (shots, sight, tone, words) in [
        (
            &[][..],
            "",
            Tone::Plain,
            " | Выберите клетку | Теперь стреляет P1",
        ),
        (
            &[],
            "C7",
            Tone::Plain,
            "C7 | На прицеле | Коснитесь ещё раз",
        ),
        (&["A1"], "", Tone::Hit, "A1 | Попадание | Стреляйте ещё"),
        (
            &["A1"],
            "B1",
            Tone::Plain,
            "B1 | На прицеле | Коснитесь ещё раз",
        ),
        (
            &["D6", "E6"],
            "",
            Tone::Hit,
            "E6 | Эсминец потоплен | Стреляйте ещё",
        ),
        (&["H8"], "", Tone::Plain, "H8 | Мимо | "),
    ] {
        let game = after(Firing::ExtraShot, shots);
        assert_eq!(report(&game, &view(&game), sight), (tone, words.to_owned()));
    }
}

#[test]
fn incoming_fire_never_takes_the_banner() {
    let game = after(Firing::ExtraShot, &["H8", "A1", "G8"]);
    let (_, words) = report(&game, &next_view(game.clone()), "");
    assert_eq!(words, "H8 | Мимо | Ваш прошлый выстрел");
}

#[test]
fn the_result_waits_for_the_shell() {
    let game = after(Firing::ExtraShot, &["A1"]);
    let view = view(&game);
    let aim = Aim::new(&view, Cells::NONE, false);
    let report = Report::of(&view, aim, &Names::of(&game), true);
    assert_eq!(
        (report.tone, &*report.headline),
        (Tone::InFlight, "На прицеле")
    );
}

#[test]
fn a_salvo_is_told_shot_by_shot_and_then_as_a_whole() {
    let game = after(Firing::Salvo, &["A1 D6 E6 H8"]);
    let told = [0, 2, 4].map(|landed| report(&game, &view(&game).as_it_lands(landed), "").1);
    let expected = [
        "A1 | Попадание | Выстрел 1 из 4",
        "E6 | Эсминец потоплен | Выстрел 3 из 4",
        " | Вы попали: 3 из 4 | Эсминец потоплен",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_run_of_incoming_hits_is_told_in_one_breath() {
    let game = after(Firing::ExtraShot, &["A1", "B1", "D6", "E6", "H8"]);
    let incoming = Incoming::of(&next_view(game.clone()), &Names::of(&game)).unwrap();
    let expected = "P1:\nA1, B1, D6, попадание;\nE6, эсминец потоплен;\nH8, мимо";
    assert_eq!(incoming.spoken(), expected);
    assert!(Incoming::of(&view(&game), &Names::of(&game)).is_none());
}

#[test]
fn an_incoming_salvo_names_each_result_once_and_the_worst_first() {
    let game = after(Firing::Salvo, &["A1 D6 E6 H8"]);
    let incoming = Incoming::of(&next_view(game.clone()), &Names::of(&game)).unwrap();
    let expected = "P1:\nE6,\u{a0}потоплен;\nA1 D6,\u{a0}попадание;\nH8,\u{a0}мимо";
    assert_eq!(incoming.spoken(), expected);
}

#[test]
fn a_record_a_win_and_a_loss_each_have_their_cue() {
    let shots: Vec<_> = "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6".split(' ').collect();
    let game = after(Firing::ExtraShot, &shots);
    let [won, lost] = Side::BOTH.map(|side| game.view(side).unwrap());
    for (record, cue) in [
        (ToBeat::Nothing, Cue::Win),
        (ToBeat::Shots(13), Cue::Record),
        (ToBeat::Shots(12), Cue::Win),
    ] {
        assert_eq!(Cue::of_ending(&won, record), Some(cue));
        assert_eq!(Cue::of_ending(&lost, record), Some(Cue::Loss));
    }
    let hinted = BattleView {
        has_hints: true,
        ..won
    };
    assert_eq!(Cue::of_ending(&hinted, ToBeat::Shots(13)), Some(Cue::Win));
}
