//! A hash table of counts. The standard one would add kilobytes to the page.

/// Open addressing, at most half full. The key 0 marks a vacant slot.
pub(super) struct Memo {
    slots: Vec<(u64, u64)>,
    len: u32,
}

impl Memo {
    pub fn new() -> Self {
        Self {
            slots: vec![(0, 0); 1024],
            len: 0,
        }
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn get(&self, key: u64) -> Option<u64> {
        let (found, count) = self.slots[self.place(key)];
        (found != 0).then_some(count)
    }

    /// The key must be new.
    pub fn insert(&mut self, key: u64, count: u64) {
        self.len += 1;
        if self.len as usize * 2 > self.slots.len() {
            let larger = vec![(0, 0); self.slots.len() * 2];
            for slot in std::mem::replace(&mut self.slots, larger) {
                if slot.0 != 0 {
                    self.put(slot);
                }
            }
        }
        self.put((key, count));
    }

    fn put(&mut self, slot: (u64, u64)) {
        let place = self.place(slot.0);
        self.slots[place] = slot;
    }

    /// The key's slot, or the vacant one where it belongs.
    fn place(&self, key: u64) -> usize {
        // Fibonacci hashing: the top bits of the product depend on all of the key.
        let bits = self.slots.len().trailing_zeros();
        let mut place = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - bits)) as usize;
        while self.slots[place].0 != key && self.slots[place].0 != 0 {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }
}
