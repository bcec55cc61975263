//! The limits that depend on the machine.

use std::io;

use crate::shares::Gate;

const PUSHES_IN_LINE: u32 = 2000;
/// Each holds up to 256 KiB of memory.
const UPLOADS: u32 = 256;
/// Each holds about 700 KiB, with its compressor.
const PAGES: u32 = 128;
/// For the store, the listeners and the posts to push services.
const SPARE_FILES: u64 = 200;
/// Of each four of `connections`: four to the relay, four to the referee, one to the queue, and two
/// downloads, each with its file.
const FILES_FOR_FOUR: u64 = 13;
/// A browser opens several for one page, however small the server.
const LEAST_HTTP_PLACES: u32 = 64;

#[derive(Clone, Copy)]
pub struct Limits {
    /// To the relay, and as many to the referee.
    pub connections: u32,
    pub disk_mib: u32,
    /// With 0, no copies are offered.
    pub copies_mib: u32,
}

#[derive(Clone)]
pub struct Gates {
    pub http: Gate,
    pub relay: Gate,
    pub referee: Gate,
    pub queue: Gate,
    pub pushes: Gate,
    /// For long parts of copies on their way in.
    pub uploads: Gate,
    /// For pages of copies on their way out.
    pub pages: Gate,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 6000,
            disk_mib: 2048,
            copies_mib: 1024,
        }
    }
}

impl Limits {
    pub(crate) fn disk_bytes(self) -> u64 {
        u64::from(self.disk_mib) << 20
    }

    pub(crate) fn copies_bytes(self) -> u64 {
        u64::from(self.copies_mib) << 20
    }

    /// With no more places than the system has files for, or one client's share could be them all.
    pub(crate) fn gates(self) -> io::Result<Gates> {
        // Many systems allow 1,024 unless asked.
        let files = rlimit::increase_nofile_limit(u64::MAX)?;
        let most = files.saturating_sub(SPARE_FILES) / FILES_FOR_FOUR * 4;
        let connections = self.connections.min(most.try_into().unwrap_or(u32::MAX));
        if connections < self.connections {
            tracing::warn!(
                files,
                connections,
                "the system allows too few open files for --max-connections, which is lowered"
            );
        }
        Ok(Gates {
            http: Gate::new("http", (connections / 2).max(LEAST_HTTP_PLACES)),
            relay: Gate::new("relay", connections),
            referee: Gate::new("referee", connections),
            queue: Gate::new("queue", (connections / 4).max(2)),
            pushes: Gate::new("pushes", PUSHES_IN_LINE),
            uploads: Gate::new("uploads", UPLOADS),
            pages: Gate::new("pages", PAGES),
        })
    }
}

impl Gates {
    pub fn of_connections(&self) -> [&Gate; 4] {
        [&self.http, &self.relay, &self.referee, &self.queue]
    }

    pub fn all(&self) -> impl Iterator<Item = &Gate> {
        let others = [&self.pushes, &self.uploads, &self.pages];
        self.of_connections().into_iter().chain(others)
    }
}
