//! A search's sockets to the site's queues.

use leptos::prelude::*;
use online::{
    Room, Search,
    queue::{Company, Stage},
};

use super::{connection::Connection, host::Host, sockets::Sockets};
use crate::platform::{
    network::{SocketEvent, is_online},
    random,
    task::set_if_changed,
    timer::after,
};

/// Who else is looking, or what keeps this phone from the queue.
pub type Outlook = Result<Company, Connection>;

#[derive(Clone, Copy)]
pub struct QueueWire {
    host: Host,
    stage: Signal<Stage>,
    outlook: RwSignal<Outlook>,
    search: StoredValue<Search>,
    sockets: StoredValue<Sockets, LocalStorage>,
    /// Set at each poll.
    deadline: RwSignal<Option<u64>>,
}

impl QueueWire {
    /// Runs until the calling effect runs again.
    pub fn start(
        search: Search,
        host: Host,
        stage: Signal<Stage>,
        outlook: RwSignal<Outlook>,
    ) -> Self {
        let wire = Self {
            host,
            stage,
            outlook,
            sockets: StoredValue::new_local(Sockets::to(search.addresses())),
            search: StoredValue::new(search),
            deadline: RwSignal::new(None),
        };
        Effect::new(move || {
            stage.track();
            host.woken.track();
            wire.poll();
        });
        Effect::new(move || {
            if let Some(deadline) = wire.deadline.get() {
                after(deadline.saturating_sub(host.now()) as u32, move || {
                    wire.poll();
                });
            }
        });
        wire
    }

    /// Tracked.
    pub fn found(self, search: &Room) -> Option<Room> {
        self.with(|it| it.found(search, self.host.now()))?
    }

    /// Tracked.
    pub fn is_stood_up(self, room: &Room) -> bool {
        self.with(|it| it.is_stood_up(room)) == Some(true)
    }

    /// Tracked.
    pub fn is_paired(self) -> bool {
        self.with(Search::is_paired) == Some(true)
    }

    fn with<T>(self, read: impl FnOnce(&Search) -> T) -> Option<T> {
        self.deadline.try_get()?;
        self.search.try_with_value(read)
    }

    fn take(self, socket: usize, event: SocketEvent) {
        let now = self.host.now();
        self.search.update_value(|search| match event {
            SocketEvent::Opened => search.opened(socket, now),
            SocketEvent::Closed => search.closed(socket, now),
            SocketEvent::Text(text) => search.received(socket, &text, now),
        });
        self.poll();
    }

    pub fn poll(self) {
        let (stage, now) = (self.stage.get_untracked(), self.host.now());
        let (Some(mut search), Some(mut sockets)) = (
            self.search.try_write_value(),
            self.sockets.try_write_value(),
        ) else {
            return;
        };
        for command in search.poll(stage, now, &mut random::bytes) {
            if let Some(failed) =
                sockets.obey(command, move |socket, event| self.take(socket, event))
            {
                search.closed(failed, now);
            }
        }
        self.deadline.set(search.deadline());
        let outlook = match search.company() {
            Some(company) => Ok(company),
            None if !is_online() => Err(Connection::Offline),
            None if search.is_failing() => Err(Connection::NoRelay),
            None => Err(Connection::Connecting),
        };
        set_if_changed(self.outlook, outlook);
    }
}
