//! What a request does to a copy, and when it is refused. Each is one job of the store, so nothing
//! comes between its checks and its writes.

use std::time::Duration;

use copy::wire::{COPY_BYTES, Closing, Mark, Page, Part, Refusal, Reply};
use rusqlite::{Connection, Result};

use super::rate::Rate;
use super::shelf::{Found, Id, Number};
use crate::monitor::{self, Limit};
use crate::shares::Client;
use crate::store::{Budget, Claim, Ledger, NAME_BYTES};

/// The largest copy is 560 parts of 30 kB.
const ADDS_AT_ONCE: u32 = 600;
const ADD_PERIOD: Duration = Duration::from_secs(2);
/// A whole school may begin in one lesson.
const NAMES_AT_ONCE: u32 = 1000;
const NAME_PERIOD: Duration = Duration::from_secs(10);

pub struct Rates {
    adds: Rate<Id>,
    /// Of new copies and tombstones.
    names: Rate<Client>,
}

/// One request's turn at the store.
pub struct Turn<'a> {
    pub db: &'a Connection,
    pub ledger: &'a Ledger,
    pub rates: &'a Rates,
    pub client: Client,
    pub id: Id,
}

impl Rates {
    pub fn new() -> Self {
        Self {
            adds: Rate::new(ADDS_AT_ONCE, ADD_PERIOD),
            names: Rate::new(NAMES_AT_ONCE, NAME_PERIOD),
        }
    }

    pub fn forget_idle(&self) {
        self.adds.forget_idle();
        self.names.forget_idle();
    }
}

impl Turn<'_> {
    pub fn read(&self, after: Mark) -> Result<Reply> {
        Ok(match self.id.visit(self.db)? {
            Found::Open(copy) => Reply::Page(copy.page(self.db, after)?),
            Found::Closed(why) => Reply::Closed(why),
            Found::Nothing => Reply::Page(Page {
                is_last: true,
                ..Page::default()
            }),
        })
    }

    pub fn add(&self, after: Mark, part: &Part) -> Result<Reply> {
        let (db, payer) = (self.db, self.ledger.payer(self.client));
        let bytes = Ledger::part_bytes(part.0.len());
        let copy = match self.id.visit(db)? {
            Found::Closed(why) => return Ok(Reply::Closed(why)),
            Found::Open(copy) if copy.ends_at(db, after)? => {
                let length = copy.length + part.0.len() as u64;
                if let Some(refusal) = self.refusal_of_growth(length, bytes)? {
                    return Ok(Reply::Refused(refusal));
                }
                copy
            }
            Found::Nothing if after == Mark::default() => {
                if let Some(refusal) = self.refusal_of_name(bytes)? {
                    return Ok(Reply::Refused(refusal));
                }
                self.id.make_copy(db, payer)?
            }
            Found::Open(_) | Found::Nothing => return Ok(Reply::Behind),
        };
        copy.append(db, payer, part)?;
        Ok(Reply::Done)
    }

    /// With the copy whose parts are now to be erased, if there was one.
    pub fn close(&self, why: Closing) -> Result<(Reply, Option<Number>)> {
        let discarded = match self.id.visit(self.db)? {
            Found::Open(copy) => Some(copy.close(self.db, self.id, why)?),
            Found::Closed(_) => None,
            Found::Nothing => {
                if let Some(refusal) = self.refusal_of_name(0)? {
                    return Ok((Reply::Refused(refusal), None));
                }
                let payer = self.ledger.payer(self.client);
                self.id.make_tombstone(self.db, payer, why)?;
                None
            }
        };
        Ok((Reply::Done, discarded))
    }

    /// The rate comes last, so that what is refused does not count.
    fn refusal_of_growth(&self, length: u64, bytes: u64) -> Result<Option<Refusal>> {
        Ok(if length > COPY_BYTES {
            Some(self.noted("copy_size", Refusal::CopyFull))
        } else if !self.has_room(Claim::Growth, bytes)? {
            Some(Refusal::ServerFull)
        } else {
            let refusal = self.rates.adds.take(self.id).err();
            refusal.map(|refusal| self.noted("copy_adds", refusal))
        })
    }

    /// For a name that is new, and so many bytes with it.
    fn refusal_of_name(&self, bytes: u64) -> Result<Option<Refusal>> {
        Ok(if !self.has_room(Claim::New, NAME_BYTES + bytes)? {
            Some(Refusal::ServerFull)
        } else if self.client.is_local() {
            None
        } else {
            let refusal = self.rates.names.take(self.client).err();
            refusal.map(|refusal| self.noted("new_copies", refusal))
        })
    }

    fn has_room(&self, claim: Claim, bytes: u64) -> Result<bool> {
        let limit = (self.ledger).limit_on(self.db, self.client, Budget::Copies, claim, bytes)?;
        Ok(limit.is_none())
    }

    fn noted(&self, limit: &'static str, refusal: Refusal) -> Refusal {
        monitor::note_limit(limit, Limit::Share(self.client));
        refusal
    }
}
