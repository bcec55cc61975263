use super::{
    kinds::{Duel, Invite},
    numeral::{
        BYTE, FORFEITS, Numeral, ON_PAPER, TEXT_BYTES, VARIANTS, VOYAGE, WITH_HINTS, WORD, checksum,
    },
};
use crate::{
    board::{Cell, Ship},
    play::{Foe, Outcome, Record, Seat, Seats, Shot, Side, Target},
    rules::{Fleet, Layout, Rules, Spacing},
};

/// Choices, each with the number of its options, in the order in which they are read.
#[derive(Default)]
pub(super) struct Writer(Vec<(u32, u32)>);

impl Writer {
    pub fn review(mut self, record: &Record) -> String {
        self.opening(record);
        let log = record.log();
        self.flag(log.forfeit().is_some());
        if let Some((side, how)) = log.forfeit() {
            self.flag(side == Side::P2);
            self.put(how as u32, FORFEITS);
            self.word(log.shots().len() as u16);
        }
        self.battle(record);
        self.fragment("r3")
    }

    pub fn challenge(mut self, layout: &Layout) -> String {
        self.target(layout);
        self.fragment("c2")
    }

    pub fn duel(mut self, duel: &Duel) -> String {
        self.id(duel.sender.person.map(|person| person.0));
        self.id(duel.id.map(|id| id.0));
        self.id(duel.answers.map(|id| id.0));
        self.text(&duel.sender.name);
        self.target(&duel.layout);
        self.flag(duel.result.is_some());
        if let Some(record) = &duel.result {
            self.flag(duel.is_score);
            self.opening(record);
            self.battle(record);
        }
        self.fragment("d2")
    }

    pub fn invite(mut self, invite: &Invite) -> String {
        self.rules(invite.rules);
        self.text(&invite.name);
        self.word(invite.day.0);
        self.bytes(&invite.secret);
        self.bytes(&invite.host);
        self.flag(invite.clock.is_some());
        if let Some(clock) = invite.clock {
            self.variant(clock as u32);
        }
        self.fragment("i2")
    }

    pub fn seat(mut self, saved: &str) -> String {
        self.text(saved);
        self.fragment("s1")
    }

    pub fn sealed_seat(mut self, sealed: &[u8]) -> String {
        self.put(sealed.len() as u32, WORD);
        self.bytes(sealed);
        self.fragment("s2")
    }

    pub fn copy(mut self, secret: &[u8]) -> String {
        self.bytes(secret);
        self.fragment("p1")
    }

    fn id(&mut self, id: Option<u64>) {
        self.flag(id.is_some());
        for word in id
            .iter()
            .flat_map(|id| [0, 16, 32].map(|shift| (id >> shift) as u16))
        {
            self.word(word);
        }
    }

    /// The kind and its version, the choices and the checksum.
    fn fragment(self, kind: &str) -> String {
        let mut numeral = Numeral::default();
        for (choice, options) in self.0.into_iter().rev() {
            numeral.push(choice, options);
        }
        let mut text = kind.to_owned();
        text.extend(numeral.symbols());
        let seal = checksum(&text);
        text + &seal
    }

    fn opening(&mut self, record: &Record) {
        self.rules(record.rules());
        self.seats(record.seats(), record.has_hints());
    }

    fn battle(&mut self, record: &Record) {
        let (log, is_on_paper) = (record.log(), record.seats().is_on_paper());
        let sides = if is_on_paper { &[Side::P2] } else { Side::ALL };
        for layout in sides.iter().filter_map(|&side| record.layout(side)) {
            self.layout(layout);
        }
        let mut count = 0;
        for salvo in log.salvos() {
            salvo.iter().for_each(|shot| self.cell(shot.cell));
            count += salvo.len();
            if is_on_paper {
                let answered_aloud = salvo.iter().filter(|shot| shot.side == Side::P2);
                answered_aloud.for_each(|shot| self.outcome(shot.outcome));
                let corrections = log.corrections().iter().filter(|it| it.after == count);
                self.corrections(corrections.map(|correction| correction.shot));
            }
        }
    }

    fn corrections(&mut self, shots: impl Iterator<Item = Shot>) {
        for shot in shots {
            self.flag(true);
            self.cell(shot.cell);
            self.outcome(shot.outcome);
        }
        self.flag(false);
    }

    fn outcome(&mut self, outcome: Outcome) {
        self.flag(outcome.is_hit());
        match outcome {
            Outcome::Miss => {}
            Outcome::Hit => self.flag(false),
            Outcome::Sunk(ship) => {
                self.flag(true);
                self.put((ship.length() - 1).into(), Ship::LONGEST.into());
                self.ship(ship);
            }
        }
    }

    fn target(&mut self, layout: &Layout) {
        self.board(layout.fleet(), layout.spacing());
        self.layout(layout);
    }

    fn rules(&mut self, rules: Rules) {
        self.board(rules.fleet, rules.spacing);
        self.variant(rules.firing as u32);
    }

    fn text(&mut self, text: &str) {
        let text = &text[..text.floor_char_boundary(TEXT_BYTES as usize - 1)];
        self.put(text.len() as u32, TEXT_BYTES);
        self.bytes(text.as_bytes());
    }

    fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.put(byte.into(), BYTE);
        }
    }

    fn put(&mut self, choice: u32, options: u32) {
        self.0.push((choice, options));
    }

    fn variant(&mut self, index: u32) {
        self.put(index, VARIANTS);
    }

    fn flag(&mut self, is_set: bool) {
        self.put(is_set.into(), 2);
    }

    fn word(&mut self, word: u16) {
        self.put(word.into(), WORD);
    }

    fn cell(&mut self, cell: Cell) {
        self.put(cell.index() as u32, Cell::COUNT as u32);
    }

    fn board(&mut self, fleet: Fleet, spacing: Spacing) {
        if let Some(index) = fleet.index() {
            self.variant(index as u32);
        } else {
            self.variant(VARIANTS - 1);
            self.put((fleet.size() - 1).into(), Cell::SIDE.into());
            self.put(fleet.lengths().len() as u32 - 1, Fleet::MOST_SHIPS as u32);
            for length in fleet.lengths() {
                self.put((length - 1).into(), Ship::LONGEST.into());
            }
        }
        self.variant(spacing as u32);
    }

    fn layout(&mut self, layout: &Layout) {
        layout.ships().iter().for_each(|&ship| self.ship(ship));
    }

    fn ship(&mut self, ship: Ship) {
        self.cell(ship.origin());
        self.put(ship.heading() as u32, 2);
    }

    fn seats(&mut self, seats: Seats, has_hints: bool) {
        match seats.opponent() {
            Seat::Computer(computer) => {
                self.variant(match computer.foe {
                    Foe::Squadron(_) => VOYAGE,
                    _ if seats.is_on_paper() => ON_PAPER,
                    _ if has_hints => WITH_HINTS,
                    Foe::Level(_) => 0,
                });
                match computer.foe {
                    Foe::Level(level) => self.variant(level as u32),
                    Foe::Squadron(squadron) => self.bytes(&[squadron.number()]),
                }
                self.word(computer.strategy);

                self.word(computer.plan as u16);
                self.word((computer.plan >> u16::BITS) as u16);
            }
            Seat::Person | Seat::Remote => {
                self.variant(1);
                self.variant(seats.starter().unwrap_or(Side::P1) as u32);
                self.flag(seats.is_on_table());
            }
            Seat::Target(Target::Daily(day) | Target::Practice(day)) => {
                self.variant(2);
                self.word(day.0);
            }
            Seat::Target(Target::Challenge) => self.variant(3),
        }
    }
}
