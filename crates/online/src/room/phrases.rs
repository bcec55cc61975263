//! Set phrases, by their place in the game's list. Strangers have a limit, which both phones keep.

use engine::{BySide, Side};

use super::Room;

/// A stranger may say so many at once, and then one in each period.
const BURST: u64 = 3;
const PERIOD_MS: u64 = 15_000;

impl Room {
    /// Sends a phrase, unless it is too soon for one.
    pub fn say(&mut self, phrase: u8, now: u64) {
        if self.spend_phrase(self.here(), now, BURST) {
            let (count, latest) = &mut self.saved.phrases[self.saved.here];
            (*count, *latest) = (count.saturating_add(1), phrase);
        }
    }

    /// When the player may next say one.
    pub fn next_phrase_at(&self) -> u64 {
        self.phrase_free_at(self.here(), BURST)
    }

    /// How many phrases each side has sent, and its latest.
    pub fn phrases(&self) -> BySide<(u32, u8)> {
        self.saved.phrases
    }

    /// The friend's latest phrase, until [`Self::note_phrase_seen`].
    pub fn unseen_phrase(&self) -> Option<u8> {
        let (count, latest) = self.saved.phrases[self.here().other()];
        (count > self.saved.phrases_seen).then_some(latest)
    }

    pub fn note_phrase_seen(&mut self) {
        self.saved.phrases_seen = self.saved.phrases[self.here().other()].0;
    }

    pub(super) fn take_phrase(&mut self, side: Side, phrase: (u32, u8), now: u64) {
        if phrase > self.saved.phrases[side] {
            self.saved.phrases[side] = phrase;
            // One more is allowed for, since a network may bunch them.
            if side != self.here() && !self.spend_phrase(side, now, BURST + 1) {
                self.note_phrase_seen();
            }
        }
    }

    fn phrase_free_at(&self, side: Side, burst: u64) -> u64 {
        self.saved.phrases_spent[side].saturating_sub((burst - 1) * PERIOD_MS)
    }

    fn spend_phrase(&mut self, side: Side, now: u64, burst: u64) -> bool {
        let is_free = now >= self.phrase_free_at(side, burst);
        if is_free && self.is_with_stranger() {
            let spent = &mut self.saved.phrases_spent[side];
            *spent = now.max(*spent) + PERIOD_MS;
        }
        is_free
    }
}
