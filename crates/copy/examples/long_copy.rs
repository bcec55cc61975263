//! For the benchmark: the requests of a player who has finished so many matches, one at a time.
//! It prints the cookie's, and then one for each match.

use std::collections::BTreeSet;

use copy::{
    Key, Line, Secret, Standing,
    wire::{Mark, Request},
};
use engine::{Action, Computer, Game, Level, Progress, Rules, Seats, Ticket, save};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

const FIRST_MS: u64 = 1_750_000_000_000;
const MATCH_MS: u64 = 1_800_000;
/// A match then has about as many shots as one between people.
const HIT_CHANCE: f64 = 0.38;

fn main() {
    let matches: u32 = (std::env::args().nth(1).and_then(|it| it.parse().ok())).expect("a count");
    let mut rng = Pcg32::seed_from_u64(matches.into());
    let key = Key {
        secret: Secret::new(rng.random()),
        device: 1,
    };
    let (note, is_https) = (Standing::On(key).note(), false);
    print(&Request::Remember { note, is_https });

    let (mut progress, mut sent) = (Progress::default(), BTreeSet::new());
    let mut after = Mark::default();
    for number in 1..=matches {
        let began_ms = FIRST_MS + u64::from(number) * MATCH_MS + rng.random_range(0..MATCH_MS);
        let game = played(Ticket::id_at(began_ms, rng.random()), &mut rng);
        progress.ledger.count(&game);
        // Listing every entry after each match would take minutes, so most send their result alone.
        let mut alone = Progress::default();
        alone.ledger.count(&game);
        let entries: Vec<_> = match number == matches {
            true => progress.entries().collect(),
            false => alone.entries().take(1).collect(),
        };
        let mut lines = format!("{}\n", Line::Game(game.id(), &save::write(&game)));
        for entry in entries.iter().filter(|&entry| sent.insert(entry.clone())) {
            lines += &format!("{}\n", Line::Entry(entry));
        }
        let (name, part) = (key.secret.name(), key.secret.seal(&lines, rng.random()));
        let after = std::mem::replace(&mut after, Mark::after(number, &part.0));
        print(&Request::Add { name, after, part });
    }
}

fn print(request: &Request) {
    println!(
        "{}",
        serde_json::to_string(request).expect("it is plain data")
    );
}

/// A standard match against Адмирал.
fn played(id: u64, rng: &mut Pcg32) -> Game {
    let admiral = Computer {
        foe: Level::Admiral.into(),
        strategy: 1,
        plan: rng.random(),
    };
    let mut game = Game::new(
        Ticket { id, seed: id },
        Rules::default(),
        Seats::against(admiral),
    );
    game.apply(Action::Ready).expect("a fleet is dealt");
    let save = serde_json::to_value(&game).expect("it is plain data");
    while let Some(log) = game.log().filter(|_| !game.is_finished()) {
        let (side, Rules { fleet, spacing, .. }) = (log.turn(), game.rules());
        let ships = save["fleets"][side.other() as usize]
            .as_str()
            .unwrap_or_default();
        let decks = engine::Layout::parse(fleet, spacing, ships)
            .expect("it was dealt")
            .cells();
        let (untried, is_hit) = (log.chart(side).untried(), rng.random_bool(HIT_CHANCE));
        let wanted = untried
            .iter()
            .filter(|&cell| decks.contains(cell) == is_hit);
        let cell = wanted
            .choose(rng)
            .or(untried.iter().next())
            .expect("a ship is afloat");
        let cells = cell.into();
        game.apply(Action::Salvo { side, cells })
            .expect("it is untried");
    }
    game
}
