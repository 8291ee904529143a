//! The order in which puzzles are printed.

use rayon::prelude::*;
use serde::Deserialize;
use sudoku_press_paper::Entry;

#[derive(Clone, Copy, Default, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// By level and number, or as in the file
    #[default]
    Number,
    /// The gentlest first
    Effort,
}

impl Order {
    /// Efforts compare only within a kind, so kinds stay together, in the order that they came.
    pub fn apply(self, entries: &mut [Entry]) {
        if self == Self::Number {
            return;
        }
        let mut kinds = Vec::from_iter(entries.iter().map(Entry::kind));
        kinds.dedup();
        entries.par_sort_by_cached_key(|entry| {
            let kind = kinds.iter().position(|&kind| kind == entry.kind());
            (kind, entry.sudoku.rate_with_effort().1.unwrap_or(u32::MAX))
        });
    }
}
