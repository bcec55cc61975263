//! A storage in memory, whose writes can be made to fail.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use any_spawner::Executor;
use leptos::prelude::*;

use crate::{
    platform::storage::{CantSave, Storage},
    store::Store,
};

#[derive(Default)]
pub struct Memory {
    values: Mutex<BTreeMap<String, String>>,
    /// The writes so far, and which of them fail.
    writes: Mutex<(usize, Range<usize>)>,
    /// A key whose value has no room.
    pub too_large: Mutex<String>,
    /// How many bytes of values it has room for.
    pub quota: Mutex<Option<usize>>,
    watchers: Mutex<Vec<Box<dyn Fn() + Send>>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CantSave> {
        let (count, failing) = &mut *self.writes.lock().unwrap();
        *count += 1;
        if failing.contains(&(*count - 1)) || key == *self.too_large.lock().unwrap() {
            return Err(CantSave);
        }
        let mut values = self.values.lock().unwrap();
        let others = values
            .iter()
            .filter(|(other, _)| *other != key)
            .map(|(_, value)| value.len());
        if (self.quota.lock().unwrap())
            .is_some_and(|quota| others.sum::<usize>() + value.len() > quota)
        {
            return Err(CantSave);
        }
        values.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.lock().unwrap().remove(key);
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let keys = self.values().into_keys();
        keys.filter_map(|key| Some(key.strip_prefix(folder)?.to_owned()))
            .collect()
    }

    fn watch(&self, _: &str, changed: Box<dyn Fn() + Send>) {
        self.watchers.lock().unwrap().push(changed);
    }
}

impl Memory {
    pub fn holding<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> &'static Self {
        // Another test may have chosen the executor already.
        _ = Executor::init_futures_executor();
        let owner = Owner::new();
        owner.set();
        std::mem::forget(owner);
        let memory = Box::leak(Box::<Self>::default());
        for (key, value) in values {
            memory.set(key, value).unwrap();
        }
        memory
    }

    pub fn open(&'static self) -> Store {
        // Tests run side by side and share these, so they stay clear of the ids that any test picks.
        static IDS: AtomicU64 = AtomicU64::new(1_000_000);
        Store::open(self, || IDS.fetch_add(1, Ordering::Relaxed))
    }

    pub fn values(&self) -> BTreeMap<String, String> {
        self.values.lock().unwrap().clone()
    }

    pub fn allow_writes(&self, writes: usize) {
        self.fail_writes(writes..usize::MAX);
    }

    /// Counts from the next write, which is 0.
    pub fn fail_writes(&self, failing: Range<usize>) {
        *self.writes.lock().unwrap() = (0, failing);
    }

    /// Another storage with the same values, where no earlier tab is still open.
    pub fn reloaded(&self) -> &'static Self {
        let values = self.values();
        Self::holding(values.iter().map(|(key, value)| (&**key, &**value)))
    }

    pub fn tell_every_tab(&self) {
        self.watchers
            .lock()
            .unwrap()
            .iter()
            .for_each(|changed| changed());
    }
}

/// Runs the effects, and so saves.
pub fn settle() {
    Executor::poll_local();
}
