//! The search for a stranger: from «Найти соперника» to the match's first shot.

use leptos::prelude::*;
use online::{
    Progress, Room, Search, Seating,
    queue::{Company, Stage},
};

use super::{
    conduct::Conduct,
    connection::Connection,
    host::{Host, Relays},
    live_room::LiveRoom,
    queue_wire::{Outlook, QueueWire},
    rooms::use_online,
};
use crate::{
    platform::{random, storage::CantSave, tab, task::set_if_changed, timer::Timer},
    text,
};

/// After so long the computer is offered.
const ALONE_MS: u32 = 20_000;
/// Another tab finds «В бой» pressed, and a later visit does not.
const READY_MS: u64 = 120_000;
/// Of the search's id in the tab's memory, so that it goes on after a reload.
const KEY: &str = "search";

#[derive(Clone, PartialEq)]
enum State {
    Off,
    /// With the id of the room that holds the fleet.
    Looking(String),
    /// With the id of the match's room, which has had no shot.
    Met(String),
    /// The match that it found could not be saved.
    Unsaved,
}

/// Each tab has its own. They share the saved rooms, and so the fleet and the match.
#[derive(Clone, Copy)]
pub struct Finder {
    host: Host,
    rooms: Signal<Vec<LiveRoom>>,
    conduct: Conduct,
    state: RwSignal<State>,
    outlook: RwSignal<Outlook>,
    patience: Timer,
    is_second_try: RwSignal<bool>,
}

impl Finder {
    pub(super) fn start(host: Host, rooms: Signal<Vec<LiveRoom>>) -> Self {
        let finder = Self {
            host,
            rooms,
            conduct: Conduct::start(host, rooms),
            state: RwSignal::new(
                tab::recall::<Option<String>>(KEY)
                    .flatten()
                    .map_or(State::Off, State::Looking),
            ),
            outlook: RwSignal::new(Err(Connection::Connecting)),
            patience: Timer::new(ALONE_MS),
            is_second_try: RwSignal::new(false),
        };
        // The sockets of a search stay open until its match has had a shot.
        let search_id =
            Memo::new(
                move |before: Option<&Option<String>>| match finder.state.get() {
                    State::Off | State::Unsaved => None,
                    State::Looking(id) => Some(id),
                    State::Met(_) => before?.clone(),
                },
            );
        let stage = Memo::new(move |_| finder.stage());
        Effect::new(move || {
            finder.outlook.set(Err(Connection::Connecting));
            if let (Some(_), Relays::Listed(listed)) = (search_id.get(), host.relays())
                && let Some(search) = untrack(|| {
                    finder
                        .room()?
                        .with(|room| Search::new(room, &listed.referees))
                })
            {
                let wire = QueueWire::start(search, host, stage.into(), finder.outlook);
                Effect::new(move || finder.follow(wire));
            }
        });
        Effect::new(move || finder.tidy());
        Effect::new(move || tab::remember(KEY, &search_id.get()));
        finder.patience.start();
        finder
    }

    /// Looks for an opponent, with the fleet of the last search or of a match that has fallen through.
    pub fn begin(self) -> Result<(), CantSave> {
        let (now, state) = (self.host.now(), self.state.get());
        let mut search = self
            .find(Room::is_search)
            .and_then(|it| it.with(Room::clone));
        let mut is_second_try = false;
        for live in self.rooms.get() {
            let is_past = |room: &Room| {
                room.is_with_stranger() && !room.is_search() && room.seating() != Seating::Left
            };
            let Some(room) = live.with(Room::clone).filter(is_past) else {
                continue;
            };
            if room.is_falling_through() {
                search = Some(room.search_again(now));
                is_second_try = state == State::Met(room.id()) && room.keeps_fleet();
            }
            live.leave();
        }
        let mut search = search.unwrap_or_else(|| Room::search(random::bytes(), now));
        let looking = State::Looking(search.id());
        let was_running = is_second_try || state == looking;
        if !was_running && now.saturating_sub(search.changed_ms()) >= READY_MS {
            search.stand_down(now);
        }
        if state != looking {
            use_online().add(&search)?;
            self.state.set(looking);
            self.is_second_try.set(is_second_try);
            self.patience.start();
        }
        Ok(())
    }

    /// The fleet is kept for the next search.
    pub fn stop(self) {
        if let Some(search) = untrack(|| self.search()) {
            search.change(|room| room.stand_down(self.host.now()));
        }
        if !matches!(self.state.get_untracked(), State::Met(_)) {
            set_if_changed(self.state, State::Off);
        }
    }

    /// Tracked.
    pub fn is_unsaved(self) -> bool {
        *self.state.read() == State::Unsaved
    }

    /// The room that holds the fleet, while this tab is looking. Tracked.
    pub fn search(self) -> Option<LiveRoom> {
        self.room()
            .filter(|room| room.with(Room::is_search) == Some(true))
    }

    /// A browser has one match with a stranger at a time. Tracked.
    pub fn match_under_way(self) -> Option<LiveRoom> {
        self.find(Room::is_under_way_with_stranger)
    }

    /// Whether this tab has found that room's stranger, who has then gone. Tracked.
    pub fn is_let_down_in(self, room: &Room) -> bool {
        *self.state.read() == State::Met(room.id()) && room.keeps_fleet() && !room.has_walked_out()
    }

    /// Tracked.
    pub fn outlook(self) -> Outlook {
        self.outlook.get()
    }

    /// Whether the player is on another page, and someone is there to be played. Tracked.
    pub fn has_company_waiting(self) -> bool {
        self.stage() == Stage::Aside && self.outlook().is_ok_and(|it| it >= Company::Aside)
    }

    /// Whether the search has gone on for long. Tracked.
    pub fn is_long(self) -> bool {
        !self.patience.is_running()
    }

    /// Whether it follows a match that has fallen through. Tracked.
    pub fn is_second_try(self) -> bool {
        self.is_second_try.get()
    }

    /// When one who has walked out may look again, if not now. Tracked.
    pub fn wait_ends(self) -> Option<u64> {
        self.conduct.wait_ends()
    }

    fn room(self) -> Option<LiveRoom> {
        match self.state.get() {
            State::Off | State::Unsaved => None,
            State::Looking(id) | State::Met(id) => self.find(|room| room.id() == id),
        }
    }

    fn find(self, is_it: impl Fn(&Room) -> bool) -> Option<LiveRoom> {
        (self.rooms.get().into_iter()).find(|room| room.with(&is_it) == Some(true))
    }

    fn stage(self) -> Stage {
        let of = |live: LiveRoom, room: &Room| match room.progress() {
            _ if room.seating() == Seating::Left => Stage::Standby,
            _ if room.has_shot() => Stage::Fighting,
            _ if room.is_falling_through() && !room.has_walked_out() => Stage::LetDown,
            _ if !room.is_search() => Stage::Meeting,
            _ if !self.host.is_visible.get() || self.wait_ends().is_some() => Stage::Standby,
            _ if self.match_under_way().is_some() => Stage::Standby,
            _ if !live.is_shown() => Stage::Aside,
            Progress::Ready => Stage::Ready,
            _ => Stage::Placing,
        };
        (self
            .room()
            .and_then(|live| live.with(|room| of(live, room))))
        .unwrap_or(Stage::Standby)
    }

    /// Acts on what the queue has said, and on what has become of the room.
    fn follow(self, wire: QueueWire) {
        let Some((live, room)) = self
            .room()
            .and_then(|live| Some((live, live.with(Room::clone)?)))
        else {
            return set_if_changed(self.state, State::Off);
        };
        if room.is_search() {
            if let Some(found) = wire.found(&room).filter(|_| self.stage() == Stage::Ready) {
                untrack(|| self.meet(found));
            }
        } else if room.may_call_off()
            && room.seating() == Seating::Held
            && !room.is_falling_through()
        {
            if wire.is_stood_up(&room) {
                live.change(Room::call_off);
            }
        } else {
            self.conduct.judge(&room);
            if !room.is_falling_through() || room.seating() != Seating::Held {
                // The queue must hear of the first shot before the socket closes.
                wire.poll();
                self.state.set(State::Off);
            }
        }
    }

    fn meet(self, mut room: Room) {
        let now = self.host.now();
        room.name_stranger(text::call_sign, now);
        if use_online().add(&room).is_ok() {
            self.conduct.note_meeting(&room);
            self.state.set(State::Met(room.id()));
        } else {
            self.state.set(State::Unsaved);
        }
    }

    /// Drops a search that has had its match.
    fn tidy(self) {
        if self.match_under_way().is_some()
            && let Some(search) = self.find(Room::is_search).filter(|it| !it.is_shown())
        {
            search.leave();
        }
    }
}
