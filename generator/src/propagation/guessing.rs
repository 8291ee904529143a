//! Counts solutions: the Locked rung, and a guess wherever it is stuck.

use super::boards::{BAND, Boards};
use super::lanes::{Kernel, Lanes};
use super::marks::{Marks, split};
use super::{locked, singles, subsets};
use crate::board::Member;
use crate::{Cell, CellSet, Digit};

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
        let start = match self {
            Self::WithEntries(entries) => {
                singles::place(Boards::<L>::splat([BAND; 3]), Boards::load(&entries.0))
            }
            Self::AnyAmong(marks) => Boards::load(&marks.0),
        };
        let (mut first, mut failures) = (None, [0; 81]);
        let mut untried = Vec::with_capacity(16);
        untried.push((start, None));
        while let Some((mut marks, mut guessed)) = untried.pop() {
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
                let cell = best_cell(unsolved, crowded, &failures);
                let digits = position.digits_at(cell);
                let Some(digit) = digits.first() else { break };
                let otherwise = match (digits - digit.into()).only() {
                    Some(other) => placed(settled, cell, other),
                    None => settled - candidates(digit, cell.into()),
                };
                (marks, guessed) = (placed(settled, cell, digit), Some(cell));
                untried.push((otherwise, guessed));
            }
            if let Some(cell) = guessed {
                failures[cell.index()] += 1;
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

/// `digit` in each of `cells`.
#[inline(always)]
fn candidates<L: Lanes>(digit: Digit, cells: CellSet) -> Boards<L> {
    Boards([L::load(&ONLY[digit.index()]); 3]) & Boards::splat(split(cells))
}

/// Clears the cell's other digits, and its digit from its peers, which saves the rung a pass.
#[inline(always)]
fn placed<L: Lanes>(marks: Boards<L>, cell: Cell, digit: Digit) -> Boards<L> {
    marks - (Boards::splat(split(cell.into())) ^ candidates(digit, PEERS[cell.index()]))
}

/// Applies the Locked rung until a pass solves no cell, or finds that there is no solution.
/// What more passes would strike is seldom worth them, and the passes after a guess find it.
#[inline(always)]
fn settle<L: Lanes>(mut marks: Boards<L>) -> Option<Boards<L>> {
    let mut alone_before = Boards::splat([BAND; 3]);
    loop {
        let others = marks.others();
        let alone = marks - others;
        if (marks | others).complement().any() {
            return None;
        }
        if !(alone ^ alone_before).any() {
            return Some(marks);
        }
        (marks, alone_before) = (locked::strike(marks, alone), alone);
    }
}

/// Of the cells with two candidates, if there are any, the one that sees the most unsolved cells.
/// Each time that a guess there has been the last before a dead end counts as two more.
#[inline(always)]
fn best_cell(unsolved: CellSet, crowded: CellSet, failures: &[usize; 81]) -> Cell {
    let choice = if unsolved == crowded { unsolved } else { unsolved - crowded };
    let mut best = 0;
    for index in choice.iter().map(Cell::index) {
        let promise = (PEERS[index] & unsolved).len() + 2 * failures[index];
        best = best.max(promise << 7 | index);
    }
    Cell::from_index(best & 127)
}
