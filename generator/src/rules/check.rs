//! Why regions or cages from outside are not a puzzle's layout.

use super::{Cage, Layout};
use crate::{Cell, CellSet};
use std::fmt;

/// What the digits of a full 9×9 grid add up to.
const GRID_SUM: u32 = 9 * 45;

/// Why some text or layout is not the rules of a puzzle. A cell names the part that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// The text names no kind.
    UnknownKind,
    /// The kind needs this layout, and none came with it.
    Lacks(Layout),
    /// A layout came with a kind that takes none.
    Needless,
    /// A map of the layout has this many characters, and not one for each cell.
    MapLength(Layout, usize),
    /// A map has this many cages, and another count of sums, or one that is not a number.
    SumCount(usize),
    /// A region or a cage has no cell.
    Empty(Layout),
    /// This cell is in two parts.
    Overlap(Layout, Cell),
    /// This cell is in no part.
    Gap(Layout, Cell),
    /// These two cells of one part are not joined by others of it.
    Split(Layout, Cell, Cell),
    /// A region does not have nine cells, or a cage has more.
    Size(Layout, Cell, usize),
    /// No different digits in this cage make its sum.
    ImpossibleSum(Cage),
    /// The cages add up to this, which a full grid does not.
    Total(u32),
}

pub fn regions(regions: &[CellSet]) -> Result<(), RulesError> {
    partition(Layout::REGIONS, regions, 9)
}

pub fn cages(cages: &[Cage]) -> Result<(), RulesError> {
    partition(Layout::CAGES, &cages.iter().map(|cage| cage.cells()).collect::<Vec<_>>(), 1)?;
    let is_impossible = |cage: &&Cage| {
        let (least, most) = reach(cage.cells());
        !(least..=most).contains(&cage.sum())
    };
    if let Some(&cage) = cages.iter().find(is_impossible) {
        return Err(RulesError::ImpossibleSum(cage));
    }
    match cages.iter().map(|cage| cage.sum()).sum() {
        GRID_SUM => Ok(()),
        total => Err(RulesError::Total(total)),
    }
}

/// Each cell must be in one of `parts`, which are connected, and of `fewest` to nine cells.
fn partition(layout: Layout, parts: &[CellSet], fewest: usize) -> Result<(), RulesError> {
    let mut covered = CellSet::EMPTY;
    for &part in parts {
        if let Some(cell) = (covered & part).first() {
            return Err(RulesError::Overlap(layout, cell));
        }
        covered |= part;
    }
    if let Some(cell) = (CellSet::ALL - covered).first() {
        return Err(RulesError::Gap(layout, cell));
    }
    parts.iter().try_for_each(|&part| {
        let head = part.first().ok_or(RulesError::Empty(layout))?;
        if !(fewest..=9).contains(&part.len()) {
            return Err(RulesError::Size(layout, head, part.len()));
        }
        let apart = (part - part.joined_to(head)).first();
        apart.map_or(Ok(()), |apart| Err(RulesError::Split(layout, head, apart)))
    })
}

/// The least and the most that different digits in `cells` add up to. All between can be made.
fn reach(cells: CellSet) -> (u32, u32) {
    let count = cells.len() as u32;
    let least = count * (count + 1) / 2;
    (least, 10 * count - least)
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |cell: Cell| format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
        let part = |layout: Layout| layout.part;
        match *self {
            Self::UnknownKind => crate::NameError::Kind.fmt(f),
            Self::Lacks(Layout { part, puzzle }) => write!(f, "this {puzzle} has no {part}s"),
            Self::Needless => f.write_str("only a Jigsaw has regions, and only a Killer has cages"),
            Self::MapLength(layout, count) => {
                write!(f, "a map of {}s has 81 characters, and this has {count}", part(layout))
            }
            Self::SumCount(count) => {
                write!(f, "this map has {count} cages, so it needs {count} sums, like 3-15-22")
            }
            Self::Empty(layout) => write!(f, "one {} has no cells", part(layout)),
            Self::Overlap(layout, cell) => {
                write!(f, "two {}s overlap: {} is in both", part(layout), at(cell))
            }
            Self::Gap(layout, cell) => {
                write!(f, "a {0} is missing: {1} is in no {0}", part(layout), at(cell))
            }
            Self::Split(layout, head, apart) => {
                let (part, head, apart) = (part(layout), at(head), at(apart));
                write!(f, "the {part} at {head} is not connected: {apart} is cut off from it")
            }
            Self::Size(Layout::REGIONS, cell, count) => {
                write!(f, "a region has 9 cells, and the one at {} has {count}", at(cell))
            }
            Self::Size(_, cell, count) => {
                write!(f, "a cage has at most 9 cells, and the one at {} has {count}", at(cell))
            }
            Self::ImpossibleSum(cage) => {
                let (head, sum, (least, most)) = (at(cage.head()), cage.sum(), reach(cage.cells()));
                write!(f, "the cage at {head} has an impossible sum, {sum}: ")?;
                write!(f, "a cage of its size makes from {least} to {most}")
            }
            Self::Total(total) => {
                write!(f, "the cages' sums add up to {total}, and a full grid's is {GRID_SUM}")
            }
        }
    }
}

impl std::error::Error for RulesError {}
