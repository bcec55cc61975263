//! A server in memory, and phones whose stores are real.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use copy::{
    Secret, Wish,
    wire::{Closing, Mark, Page, Part, Refusal, Reply, Request},
};
use engine::{Action, Computer, Foe, Game, History, Level, Rules, Seats, Ticket};
use futures::FutureExt;
use leptos::prelude::*;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::{
    session::copy::{News, Trouble, round::Copier, world::World},
    store::{
        SavedCopy, Store,
        tests::memory::{Memory, settle},
    },
};

/// Few, so that reading takes several pages.
const PARTS_IN_PAGE: usize = 4;

pub type Copies = BTreeMap<[u8; 32], Result<Vec<Part>, Closing>>;

pub struct Server {
    pub copies: RefCell<Copies>,
    /// Of each request, and again of each reply.
    pub loss: Cell<f64>,
    pub refusal: Cell<Option<Refusal>>,
    /// Both ways.
    pub traffic: Cell<usize>,
    /// Each happens before one of the next requests is answered.
    pub meanwhile: RefCell<VecDeque<Box<dyn FnOnce()>>>,
    chance: RefCell<Pcg32>,
}

impl Server {
    pub fn new(seed: u64) -> Rc<Self> {
        Rc::new(Self {
            copies: RefCell::default(),
            loss: Cell::new(0.0),
            refusal: Cell::new(None),
            traffic: Cell::new(0),
            meanwhile: RefCell::default(),
            chance: RefCell::new(Pcg32::seed_from_u64(seed)),
        })
    }

    /// The parts of each copy that is not closed.
    pub fn open_copies(&self) -> Vec<Vec<Part>> {
        self.copies.borrow().values().flatten().cloned().collect()
    }

    pub fn edit_parts(&self, edit: impl Fn(&mut Vec<Part>)) {
        self.copies
            .borrow_mut()
            .values_mut()
            .flatten()
            .for_each(edit);
    }

    fn answer(&self, request: Request, cookie: &RefCell<Option<String>>) -> Reply {
        let mut copies = self.copies.borrow_mut();
        let mark_at = |parts: &[Part], count: usize| match count {
            0 => Some(Mark::default()),
            _ => Some(Mark::after(count as u32, &parts.get(count - 1)?.0)),
        };
        match request {
            Request::Remember { note, .. } => _ = cookie.replace(Some(note)),
            Request::Recall { .. } => return Reply::Note(cookie.borrow().clone()),
            Request::Read { name, after } => {
                let parts = match copies.get(&name.0).cloned().unwrap_or(Ok(Vec::new())) {
                    Ok(parts) => parts,
                    Err(why) => return Reply::Closed(why),
                };
                let is_known = mark_at(&parts, after.parts as usize) == Some(after);
                let skipped = if is_known { after.parts } else { 0 };
                let rest = &parts[skipped as usize..];
                return Reply::Page(Page {
                    skipped,
                    parts: rest.iter().take(PARTS_IN_PAGE).cloned().collect(),
                    is_last: rest.len() <= PARTS_IN_PAGE,
                });
            }
            Request::Add { .. } if let Some(refusal) = self.refusal.get() => {
                return Reply::Refused(refusal);
            }
            Request::Add { name, after, part } => {
                match copies.entry(name.0).or_insert(Ok(Vec::new())) {
                    Ok(parts) if mark_at(parts, parts.len()) == Some(after) => parts.push(part),
                    Ok(_) => return Reply::Behind,
                    Err(why) => return Reply::Closed(*why),
                }
            }
            Request::Close { name, .. }
                if let Some(refusal) = self.refusal.get()
                    && !copies.contains_key(&name.0) =>
            {
                return Reply::Refused(refusal);
            }
            Request::Close { name, why } => {
                let first = copies.get(&name.0).and_then(|copy| copy.clone().err());
                copies.insert(name.0, Err(first.unwrap_or(why)));
            }
        }
        Reply::Done
    }
}

#[derive(Clone)]
struct Wire {
    server: Rc<Server>,
    cookie: Rc<RefCell<Option<String>>>,
    is_app: bool,
}

impl World for Wire {
    async fn post(&self, request: &Request) -> Result<Reply, Trouble> {
        let server = &self.server;
        let pass = || match server.chance.borrow_mut().random_bool(server.loss.get()) {
            true => Err(Trouble::Unreachable),
            false => Ok(()),
        };
        pass()?;
        let meanwhile = server.meanwhile.borrow_mut().pop_front();
        meanwhile.into_iter().for_each(|happen| happen());
        let reply = server.answer(request.clone(), &self.cookie);
        let both = serde_json::to_string(&(request, &reply)).unwrap();
        server.traffic.update(|bytes| bytes + both.len());
        pass().map(|()| reply)
    }

    async fn breathe(&self) {}

    fn random<const N: usize>(&self) -> [u8; N] {
        std::array::from_fn(|_| self.server.chance.borrow_mut().random())
    }

    fn now_ms(&self) -> u64 {
        1
    }

    fn is_https(&self) -> bool {
        true
    }

    fn is_installed_apart(&self) -> bool {
        self.is_app
    }
}

/// One tab of a browser.
pub struct Phone {
    pub memory: &'static Memory,
    pub store: Store,
    pub saved: SavedCopy,
    wire: Wire,
    copier: Copier<Wire>,
    news: RwSignal<Option<News>>,
}

impl Phone {
    pub fn new(server: &Rc<Server>) -> Self {
        Self::holding(server, Memory::holding([]))
    }

    pub fn holding(server: &Rc<Server>, memory: &'static Memory) -> Self {
        let (server, cookie) = (server.clone(), Rc::default());
        Self::open(
            Wire {
                server,
                cookie,
                is_app: false,
            },
            memory,
        )
    }

    fn open(wire: Wire, memory: &'static Memory) -> Self {
        let (store, news) = (memory.open(), RwSignal::new(None));
        let saved = store.open_copy();
        let copier = Copier::new(wire.clone(), store, saved, news);
        Self {
            memory,
            store,
            saved,
            wire,
            copier,
            news,
        }
    }

    pub fn second_tab(&self) -> Self {
        Self::open(self.wire.clone(), self.memory)
    }

    pub fn reloaded(&self) -> Self {
        Self::open(self.wire.clone(), self.memory.reloaded())
    }

    /// Only the cookie is left.
    pub fn erased(&self) -> Self {
        Self::open(self.wire.clone(), Memory::holding([]))
    }

    pub fn forget_cookie(&self) {
        self.wire.cookie.take();
    }

    /// With a cookie that is the same for now.
    pub fn installed_app(&self) -> Self {
        let (server, cookie) = (
            self.wire.server.clone(),
            Rc::new((*self.wire.cookie).clone()),
        );
        Self::open(
            Wire {
                server,
                cookie,
                is_app: true,
            },
            Memory::holding([]),
        )
    }

    pub fn try_round(&mut self) -> Result<(), Trouble> {
        self.copier.has_changes = true;
        self.try_look()
    }

    /// A round for which nothing on the phone has changed.
    pub fn try_look(&mut self) -> Result<(), Trouble> {
        let outcome = self.copier.round().now_or_never().unwrap();
        settle();
        outcome
    }

    #[track_caller]
    pub fn round(&mut self) {
        assert_eq!(self.try_round(), Ok(()));
    }

    pub fn wish(&self, wish: Wish) {
        self.saved.edit(|it| it.ask(wish)).unwrap();
    }

    pub fn link(&self) -> Secret {
        self.saved.peek().linkable().unwrap()
    }

    pub fn join(&mut self, other: &Self) {
        self.wish(Wish::Join(other.link()));
        self.round();
    }

    pub fn other_devices(&self) -> usize {
        self.copier.other_devices()
    }

    pub fn news(&self) -> Option<News> {
        self.news.write().take()
    }

    /// Plays it to its end, at random.
    pub fn finish(&self, game: Game) {
        let slot = self.store.paper;
        let mut chance = Pcg32::seed_from_u64(game.id());
        slot.set(Some(game));
        _ = slot.act(Action::Ready);
        while let Some(log) = slot
            .with(|game| game.log().filter(|_| !game.is_finished()).cloned())
            .flatten()
        {
            let side = log.turn();
            let cell = log
                .chart(side)
                .untried()
                .iter()
                .choose(&mut chance)
                .unwrap();
            slot.act(Action::Salvo {
                side,
                cells: cell.into(),
            })
            .unwrap();
        }
        settle();
    }

    /// A short match against the computer.
    pub fn play(&self, id: u64) {
        let rules = Rules {
            fleet: "5x5:2,1".parse().unwrap(),
            ..Rules::default()
        };
        let foe = Foe::Level(Level::ALL[id as usize % 2]);
        self.finish(Game::new(
            Ticket { id, seed: id },
            rules,
            Seats::against(computer(foe)),
        ));
    }

    /// The earliest first.
    pub fn games(&self) -> Vec<u64> {
        self.store.archive.ids().into_iter().rev().collect()
    }

    /// All that devices should agree on, as it is after a reload. A reply stays where it was made.
    pub fn results(&self) -> (Vec<String>, Vec<Game>) {
        let History {
            progress,
            mut games,
            ..
        } = self.memory.reloaded().open().history();
        let mut entries = Vec::from_iter(progress.entries());
        entries.sort();
        games.iter_mut().for_each(|game| _ = game.forget_replies());
        (entries, games)
    }
}

pub fn computer(foe: Foe) -> Computer {
    Computer {
        foe,
        strategy: 1,
        plan: 0,
    }
}
