//! The limits that depend on the machine.

const MIB: u64 = 1 << 20;
/// The least in which the relay's store works.
const RELAY_LEAST_MIB: u32 = 2;

#[derive(Clone, Copy)]
pub struct Limits {
    /// To the relay, and as many to the referee.
    pub connections: u32,
    pub disk_mib: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 2500,
            disk_mib: 2048,
        }
    }
}

impl Limits {
    pub(crate) fn disk_bytes(self) -> u64 {
        u64::from(self.disk_mib) * MIB
    }

    pub(crate) fn referee_bytes(self) -> u64 {
        u64::from(self.disk_mib.saturating_sub(RELAY_LEAST_MIB)) * MIB / 2
    }

    pub(crate) fn relay_bytes(self) -> u64 {
        self.disk_bytes() - self.referee_bytes()
    }
}
