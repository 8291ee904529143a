//! One level's figures. They are summed from the records, so no merge can set them at odds.

use super::Solved;
use super::record::quicker;

/// The solved puzzles of one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// How many puzzles are solved.
    pub solved: u32,
    /// The level's Best Time, in milliseconds.
    pub best: Option<u32>,
    total_milliseconds: u64,
}

impl Statistics {
    /// Counts one puzzle.
    pub fn add(&mut self, solved: &Solved) {
        self.solved += 1;
        self.best = quicker(self.best, solved.best);
        self.total_milliseconds += u64::from(solved.milliseconds);
    }

    /// The mean time in milliseconds, with hints or without.
    pub fn average(&self) -> Option<u32> {
        self.total_milliseconds.checked_div(self.solved.into()).map(|mean| mean as u32)
    }
}
