//! The random stream behind a name. The draw and the shuffle are written here
//! because a library's may change between versions, and puzzles may not.

use super::PuzzleId;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The version of the mapping from names to puzzles.
const FORMAT_VERSION: u32 = 1;

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn for_puzzle(id: PuzzleId) -> Self {
        let words = [FORMAT_VERSION, id.level as u32, id.symmetry as u32, id.number.get()];
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(4).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A value below `bound`. With bounds up to 81, the bias is under one in 50 million.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
