//! Any text is refused or opens, and what opens can be shown, counted, dealt and saved again.

#![no_main]

use engine::{Challenges, Day, Game, History, Layout, Ledger, Progress, link::Link, save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = save::read(text) {
        check(&game);
    }
    if let Ok(draft) = save::read::<Challenges>(text) {
        assert_eq!(save::read(&save::write(&draft)), Ok(draft));
    }
    if let Ok(ledger) = save::read::<Ledger>(text) {
        assert_eq!(save::read(&save::write(&ledger)), Ok(ledger));
    }
    let mut progress = Progress::default();
    text.lines()
        .for_each(|entry| _ = progress.take_entry(entry));
    assert_eq!(
        save::read(&save::write(&progress.training)),
        Ok(progress.training)
    );
    assert!(save::read::<Ledger>(&save::write(&progress.ledger)).is_ok());
    if let Ok(History {
        progress:
            Progress {
                mut ledger,
                mut training,
                ..
            },
        games,
        ..
    }) = History::from_text(text)
    {
        ledger.merge(&ledger.clone());
        for game in &games {
            check(game);
            ledger.count(game);
        }
        ledger.streak(Day(20_812));
        training.merge(&training.clone());
        training.due(Day(20_812));
        assert_eq!(save::read(&save::write(&training)), Ok(training));
        assert_eq!(save::read(&save::write(&ledger)), Ok(ledger));
    }
});

fn check(game: &Game) {
    game.viewer().and_then(|side| game.view(side));
    game.rival();
    game.computer_turn();
    Layout::dealt(game.rules().fleet, game.rules().spacing, game.id());
    assert_eq!(save::read(&save::write(game)).as_ref(), Ok(game));
    if let Some(record) = game.record() {
        let link = Link::Review(record);
        assert_eq!(format!("#{}", link.fragment()).parse::<Link>(), Ok(link));
    }
}
