//! Putting the gentlest puzzles first.

use super::Entry;

/// How long a puzzle takes people. One that the steps cannot finish counts as the longest.
pub fn effort(entry: &Entry) -> u32 {
    entry.sudoku.rate_with_effort().1.unwrap_or(u32::MAX)
}

/// Efforts compare only within a kind, so kinds stay together, in the order that they came.
pub fn gentlest_first(mut weighed: Vec<(Entry, u32)>) -> Vec<Entry> {
    let mut kinds = Vec::from_iter(weighed.iter().map(|(entry, _)| entry.kind()));
    kinds.dedup();
    weighed.sort_by_cached_key(|(entry, effort)| {
        (kinds.iter().position(|&kind| kind == entry.kind()), *effort)
    });
    weighed.into_iter().map(|(entry, _)| entry).collect()
}
