//! The third stage: leaves out the full grids that are stored solutions.

use crate::{Found, Item};
use std::collections::VecDeque;
use sudoku_press_generator::AnySudoku;

/// So many puzzles are remembered for a list of solutions that may follow.
const MOST_AWAITING: usize = 10_000;

/// In such a list, so many in a row may be missing or wrong.
const MOST_UNPAIRED: usize = 8;

#[derive(Default)]
pub struct Sieve {
    last_puzzle: Option<AnySudoku>,
    /// The puzzles whose solutions may yet come, in a list of their own.
    awaiting: VecDeque<AnySudoku>,
    is_in_list: bool,
    /// A full grid, until the next item shows whether it is the solution to that one.
    held: Option<Found>,
    /// It solves an earlier puzzle, and so may begin a list.
    is_held_paired: bool,
}

impl Sieve {
    pub fn sift(&mut self, items: Vec<Item>, is_last: bool) -> Vec<Item> {
        // A long list has only puzzles, which need not be moved.
        if self.held.is_none() && items.iter().flatten().all(|found| !found.is_full()) {
            self.awaiting.reserve(items.len().min(MOST_AWAITING - self.awaiting.len()));
            items.iter().flatten().for_each(|puzzle| self.remember(puzzle));
            return items;
        }
        let mut kept = Vec::with_capacity(items.len());
        for item in items {
            match item {
                Ok(full) if full.is_full() => kept.extend(self.take_full(full).map(Ok)),
                Ok(puzzle) => {
                    kept.extend(
                        self.held.take().filter(|full| !full.solves(&puzzle.sudoku)).map(Ok),
                    );
                    self.remember(&puzzle);
                    kept.push(Ok(puzzle));
                }
                Err(error) => kept.extend(self.held.take().map(Ok).into_iter().chain([Err(error)])),
            }
        }
        kept.extend(self.held.take_if(|_| is_last).map(Ok));
        kept
    }

    fn remember(&mut self, puzzle: &Found) {
        if self.awaiting.len() < MOST_AWAITING {
            self.awaiting.push_back(puzzle.sudoku.clone());
        }
        (self.last_puzzle, self.is_in_list) = (Some(puzzle.sudoku.clone()), false);
    }

    /// Gives back the grid that was held, if that has proved to be no solution.
    fn take_full(&mut self, full: Found) -> Option<Found> {
        let is_paired = pairs_off(&mut self.awaiting, &full);
        if is_paired && self.held.is_some() && self.is_held_paired {
            // Two in a row make a list.
            (self.held, self.is_in_list) = (None, true);
        }
        let solves_last = self.last_puzzle.as_ref().is_some_and(|puzzle| full.solves(puzzle));
        if self.is_in_list || full.is_called_solution || solves_last {
            return None;
        }
        self.is_held_paired = is_paired;
        self.held.replace(full)
    }
}

/// For items that are all at hand, whose list of solutions may come first, and be of any length.
pub fn drop_listed(items: &mut Vec<Item>) {
    let mut awaiting =
        items.iter().flatten().filter(|it| !it.is_full()).map(|it| it.sudoku.clone()).collect();
    items
        .retain(|item| !item.as_ref().is_ok_and(|it| it.is_full() && pairs_off(&mut awaiting, it)));
}

/// Whether `full` solves one of the next puzzles, in which case those before it are given up.
fn pairs_off(awaiting: &mut VecDeque<AnySudoku>, full: &Found) -> bool {
    let paired = awaiting.iter().take(MOST_UNPAIRED).position(|puzzle| full.solves(puzzle));
    awaiting.drain(..paired.unwrap_or(0));
    paired.is_some()
}
