//! The random stream behind a name. The draw and the shuffle are written here
//! because a library's may change between versions, and puzzles may not.

use super::{Order, Symmetry};
use crate::board::Member;
use crate::{Level, Set};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The version of the mapping from names to puzzles.
const FORMAT_VERSION: u32 = 1;

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn for_puzzle(order: Order) -> Self {
        Self::keyed(order, 0)
    }

    /// A stream that several numbers share, apart from that of the puzzle that is ordered.
    pub fn for_dealing(order: Order) -> Self {
        Self::keyed(order, 1)
    }

    fn keyed(order: Order, purpose: u32) -> Self {
        let level = match order.level {
            Level::Easy => 0,
            Level::Medium => 1,
            Level::Hard => 2,
            Level::Expert => 3,
            Level::Beginner => 4,
            Level::Mild => 5,
            Level::Master => 6,
            Level::Extreme => 7,
        };
        let asymmetric = u32::from(order.symmetry == Symmetry::Asymmetric);
        let (kind, [low, high]) = (order.kind_key, order.edition.key_words());
        let words = [FORMAT_VERSION, level, asymmetric, order.number, kind, purpose, low, high];
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(4).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A value below `bound`. With bounds up to 288, the bias is under one in 10 million.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One of `set`. If there is none, nothing is drawn.
    pub fn member<M: Member>(&mut self, set: Set<M>) -> Option<M> {
        set.first()?;
        set.iter().nth(self.below(set.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
