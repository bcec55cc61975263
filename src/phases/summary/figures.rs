use engine::{Firing, Game, Log, Side, Tally};

use crate::text::{Names, t};

/// A table of how each side shot. In a duel each has a log of their own.
pub fn figures(game: &Game, names: &Names) -> Vec<Vec<String>> {
    let mut sides = game.seats().shooters().to_vec();
    // An online guest reads their own figures first too.
    if names.is_reader(Side::P2) {
        sides.reverse();
    }
    let rival = game.rival();
    let own = sides
        .iter()
        .filter_map(|&side| Some((names.name(side), game.log()?, side)));
    let rivals = (rival.iter()).map(|rival| (names.name(Side::P2), rival.log(), Side::P1));
    let columns: Vec<_> = own.chain(rivals).collect();

    let row = |label: String, value: &dyn Fn(&str, &Log, Side) -> String| {
        let values = columns
            .iter()
            .map(|&(name, log, side)| value(name, log, side));
        [label].into_iter().chain(values).collect()
    };
    let tallied = |label, of: fn(Tally) -> String| row(label, &|_, log, side| of(log.tally(side)));
    let mut rows = vec![
        row(t!("player"), &|name, _, _| name.to_owned()),
        tallied(t!("summary-shots-row"), |it| it.shots.to_string()),
        tallied(t!("summary-hits-row"), |it| it.hits.to_string()),
        tallied(t!("summary-accuracy-row"), |it| {
            t!("percent", number = it.accuracy())
        }),
        tallied(t!("summary-run-row"), |it| it.longest_run.to_string()),
    ];
    if game.rules().firing == Firing::Salvo {
        let salvos = |_: &str, log: &Log, side| {
            log.salvos()
                .filter(|shots| shots[0].side == side)
                .count()
                .to_string()
        };
        rows.insert(1, row(t!("summary-salvos-row"), &salvos));
    }
    rows
}
