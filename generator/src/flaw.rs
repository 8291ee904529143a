//! Why a grid that a person supplied is not a puzzle, in a form that can be shown on the grid.

use crate::{Candidates, Cell, CellSet, Digit, Grid, Solutions, Unit, UnitKind, solve};
use std::fmt;

/// What keeps a grid from being a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A digit is given more than once in a unit.
    Repeat(Digit, Unit),
    /// Every digit is already in this empty cell's row, column or box.
    NoDigitFits(Cell),
    /// No rule is broken yet, but there is no solution. [`suspects`] narrows the cause down.
    Unsolvable,
    /// Two solutions have these digits in this cell, and differ in all of these cells.
    Ambiguous(Cell, [Digit; 2], CellSet),
    /// There is nothing left to solve.
    Full,
}

/// The solution of `givens`, if they are a proper puzzle.
pub fn examine(givens: &Grid) -> Result<Grid, Flaw> {
    if let Some(repeat) = repeat(givens) {
        return Err(repeat);
    }
    match solve(givens) {
        Solutions::One(solution) if solution == *givens => Err(Flaw::Full),
        Solutions::One(solution) => Ok(solution),
        Solutions::None => Err(blocked(givens).unwrap_or(Flaw::Unsolvable)),
        Solutions::Many([one, other]) => {
            let pairs = one.entries().zip(other.entries());
            let differences: Vec<_> = pairs.filter(|(a, b)| a != b).collect();
            let cells = differences.iter().map(|&((cell, _), _)| cell).collect();
            let ((cell, a), (_, b)) = differences[0];
            Err(Flaw::Ambiguous(cell, [a.min(b), a.max(b)], cells))
        }
    }
}

/// The givens to check in a grid with no solution.
///
/// If one slip could be the whole cause, these are all the places where it could be. If not,
/// they are a set that has no solution by itself, and from which none can be spared.
pub fn suspects(givens: &Grid) -> CellSet {
    let is_solvable = |cells| solve(&givens.keeping(cells)) != Solutions::None;
    let all = givens.filled();
    let slips: CellSet = all.iter().filter(|&cell| is_solvable(all - cell.into())).collect();
    if !slips.is_empty() {
        return slips;
    }
    all.iter().fold(all, |needed, cell| {
        let fewer = needed - cell.into();
        if is_solvable(fewer) { needed } else { fewer }
    })
}

fn repeat(givens: &Grid) -> Option<Flaw> {
    Digit::all().find_map(|digit| {
        let cells = givens.cells_with(digit);
        let unit = Unit::all().find(|unit| (unit.cells() & cells).len() > 1)?;
        Some(Flaw::Repeat(digit, unit))
    })
}

fn blocked(givens: &Grid) -> Option<Flaw> {
    let position = Candidates::new(givens);
    let mut empty = position.unsolved().iter();
    empty.find(|&cell| position.digits_at(cell).is_empty()).map(Flaw::NoDigitFits)
}

/// The word for a kind of unit, in messages and in data.
pub const fn unit_name(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Cell| {
            format!("row {}, column {}", cell.row().position() + 1, cell.column().position() + 1)
        };
        match *self {
            Self::Repeat(digit, unit) => {
                let (digit, kind, number) =
                    (digit.get(), unit_name(unit.kind()), unit.position() + 1);
                write!(f, "this puzzle has no solution: {digit} is repeated in {kind} {number}")
            }
            Self::NoDigitFits(cell) => {
                write!(f, "this puzzle has no solution: no digit fits {}", place(cell))
            }
            Self::Unsolvable => {
                write!(f, "this puzzle has no solution; check it for a wrong digit")
            }
            Self::Ambiguous(cell, digits, _) => {
                let (at, [a, b]) = (place(cell), digits.map(Digit::get));
                write!(f, "this puzzle has more than one solution: {at} can be {a} or {b}")
            }
            Self::Full => write!(f, "this grid is full, so there is nothing to solve"),
        }
    }
}
