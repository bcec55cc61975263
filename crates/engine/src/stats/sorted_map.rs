use serde::{Deserialize, Serialize};

/// A map as a sorted list: its keys need not be strings in JSON, and it is small in wasm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct SortedMap<K, V>(Vec<(K, V)>);

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Clone, V: Copy> SortedMap<K, V> {
    fn find(&self, key: &K) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.cmp(key))
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.find(key).ok().map(|index| self.0[index].1)
    }

    pub fn entries(&self) -> impl Iterator<Item = &(K, V)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn merge(&mut self, key: K, value: V, combine: fn(V, V) -> V) {
        match self.find(&key) {
            Ok(index) => self.0[index].1 = combine(self.0[index].1, value),
            Err(index) => self.0.insert(index, (key, value)),
        }
    }

    pub fn merge_all(&mut self, other: &Self, combine: fn(V, V) -> V) {
        for (key, value) in &other.0 {
            self.merge(key.clone(), *value, combine);
        }
    }

    /// A list that was read from a file may not be.
    pub fn is_sorted(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.0 < b.0)
    }
}
