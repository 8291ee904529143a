//! Counts solutions: the Locked rung, and a guess wherever it is stuck.

use super::boards::{BAND, Boards};
use super::lanes::{Kernel, Lanes};
use super::marks::{Marks, split};
use super::{locked, singles, subsets};
use crate::board::Member;
use crate::{Candidate, Cell, CellSet, Digit};

/// Looks for two solutions.
#[derive(Clone, Copy)]
pub enum Guess<'a> {
    /// Those that have these entries.
    WithEntries(&'a Marks),
    /// Those among these candidates, though the first is enough.
    AnyAmong(&'a Marks),
}

impl Kernel for Guess<'_> {
    type Output = [Option<Marks>; 2];

    #[inline(always)]
    fn run<L: Lanes>(self) -> [Option<Marks>; 2] {
        let mut first = None;
        let mut untried = Vec::with_capacity(16);
        untried.push(match self {
            Self::WithEntries(entries) => {
                singles::place(Boards::<L>::splat([BAND; 3]), Boards::load(&entries.0))
            }
            Self::AnyAmong(marks) => Boards::load(&marks.0),
        });
        while let Some(mut marks) = untried.pop() {
            while let Some(settled) = settle(marks) {
                let position = Marks(settled.store());
                // The rung leaves a digit in every unit or in none. With all nine in every
                // unit, one candidate a cell is a solution; with eight, it has repeats.
                if position.0[0].contains(&0) {
                    break;
                }
                let [_, unsolved, crowded] = position.census();
                if unsolved.is_empty() {
                    if first.is_some() {
                        return [first, Some(position)];
                    }
                    first = Some(position);
                    if matches!(self, Self::AnyAmong(_)) {
                        untried.clear();
                    }
                    break;
                }
                // A nearly empty grid can hide a contradiction from millions of guesses.
                if unsolved == crowded {
                    marks = subsets::strike(settled, None);
                    if (marks ^ settled).any() {
                        continue;
                    }
                }
                let cell = best_cell(unsolved, crowded);
                let allowed = |&digit: &Digit| position.allows(Candidate { cell, digit });
                let digit = Digit::all().find(allowed).map_or(0, Digit::index);
                let in_cell = Boards::splat(split(cell.into()));
                let guess = in_cell & Boards([L::load(&ONLY[digit]); 3]);
                untried.push(settled - guess);
                marks = (settled - in_cell) | guess;
            }
        }
        [first, None]
    }
}

/// For each cell, its row, column and box.
static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        let lines = 0o777 << (9 * row) | 0o001_001_001_001_001_001_001_001_001 << column;
        let block = 0o007_007_007 << (row / 3 * 27 + column / 3 * 3);
        peers[index] = CellSet::from_bits(lines | block);
        index += 1;
    }
    peers
};

const ONLY: [[u32; 9]; 9] = {
    let mut only = [[0; 9]; 9];
    let mut digit = 0;
    while digit < 9 {
        only[digit][digit] = BAND;
        digit += 1;
    }
    only
};

/// Applies the Locked rung to the end, or finds that there is no solution.
#[inline(always)]
fn settle<L: Lanes>(mut marks: Boards<L>) -> Option<Boards<L>> {
    loop {
        let others = marks.others();
        let next = locked::strike(marks, marks - others);
        if (marks | others).complement().any() {
            return None;
        }
        if !(marks ^ next).any() {
            return Some(marks);
        }
        marks = next;
    }
}

/// Of the cells with two candidates, if there are any, the one that sees the most unsolved cells.
#[inline(always)]
fn best_cell(unsolved: CellSet, crowded: CellSet) -> Cell {
    let choice = if unsolved == crowded { unsolved } else { unsolved - crowded };
    let mut best = 0;
    for cell in choice.iter() {
        best = best.max((PEERS[cell.index()] & unsolved).len() << 7 | cell.index());
    }
    Cell::from_index(best & 127)
}
