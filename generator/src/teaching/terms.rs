//! The things that a step speaks of, before a language has named them.

use crate::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Width};

/// What a placeholder stands for. It becomes words only when a phrase asks for a form of it.
#[derive(Clone)]
pub enum Term {
    /// The same in every form.
    Text(String),
    Digit(Digit),
    /// The phrase at a key, with what its own placeholders stand for.
    Phrase(String, Values),
    /// Terms that the phrase at a key joins.
    List(&'static str, Vec<Term>),
    /// Lines of one of several grids, with its place among them. A form goes to the lines.
    InGrid(Box<Term>, usize),
}

pub type Values = Vec<(&'static str, Term)>;

/// The placeholder for the lines that share a noun.
const NUMBERS: &str = "numbers";

impl Term {
    pub fn phrase(key: &str, values: Values) -> Self {
        Self::Phrase(key.to_owned(), values)
    }

    pub fn list(items: impl Iterator<Item = Self>) -> Self {
        Self::List("list", items.collect())
    }

    pub fn number(value: u32) -> Self {
        Self::Text(value.to_string())
    }

    pub fn digits(digits: DigitSet) -> Self {
        Self::list(digits.iter().map(Self::Digit))
    }

    pub fn cell<W: Width>(cell: Cell<W>) -> Self {
        Self::phrase("cell", row_and_column(cell))
    }

    pub fn cells<W: Width>(cells: CellSet<W>) -> Self {
        Self::list(cells.iter().map(Self::cell))
    }

    pub fn constraint<W: Width>(constraint: &Constraint<W>) -> Self {
        let sum = constraint.sum().map(|number| ("sum", Self::number(number)));
        let cell = constraint.path().first().map(|&head| ("cell", Self::cell(head)));
        Self::phrase(constraint.name(), sum.into_iter().chain(cell).collect())
    }

    pub fn house<W: Width>(house: House<W>) -> Self {
        let kind = house.kind().name();
        let numbered = |place: usize| Self::Phrase(format!("{kind}_{}", place + 1), Vec::new());
        match (house.kind(), house.cells().first()) {
            (HouseKind::Row | HouseKind::Column, _) => {
                Self::phrase(kind, vec![("number", from_one(house.position()))]).in_grid_of(house)
            }
            // A wide sheet has too many boxes to tell them by the edges that they are at.
            (HouseKind::Box, _) if W::SIDE == 9 => numbered(place_among_nine(house)),
            (
                HouseKind::Box | HouseKind::Region | HouseKind::Window | HouseKind::Extra,
                Some(head),
            ) => Self::phrase(kind, vec![("cell", Self::cell(head))]),
            _ => numbered(house.position()),
        }
    }

    /// Parallel lines share their noun: "rows 2 and 5".
    pub fn houses<W: Width>(houses: &[House<W>]) -> Self {
        let is_like =
            |kind, house: &House<W>| (house.kind(), house.grid()) == (kind, houses[0].grid());
        let all = |kind| houses.len() > 1 && houses.iter().all(|house| is_like(kind, house));
        let numbers = Self::list(houses.iter().map(|house| from_one(house.position())));
        match (all(HouseKind::Row), all(HouseKind::Column)) {
            (true, _) => Self::phrase("rows", vec![(NUMBERS, numbers)]).in_grid_of(houses[0]),
            (_, true) => Self::phrase("columns", vec![(NUMBERS, numbers)]).in_grid_of(houses[0]),
            _ => Self::list(houses.iter().copied().map(Self::house)),
        }
    }

    pub fn is_several(&self) -> bool {
        match self {
            Self::List(_, items) => items.len() > 1,
            Self::Phrase(_, values) => values.iter().any(|value| value.0 == NUMBERS),
            Self::InGrid(lines, _) => lines.is_several(),
            Self::Text(_) | Self::Digit(_) => false,
        }
    }

    fn in_grid_of<W: Width>(self, line: House<W>) -> Self {
        match line.grid() {
            Some(grid) => Self::InGrid(Box::new(self), grid),
            None => self,
        }
    }
}

pub fn digit_and_cell<W: Width>(Candidate { cell, digit }: Candidate<W>) -> Values {
    vec![("digit", Term::Digit(digit)), ("cell", Term::cell(cell))]
}

pub fn row_and_column<W: Width>(cell: Cell<W>) -> Values {
    vec![("row", from_one(cell.row())), ("column", from_one(cell.column()))]
}

fn from_one(position: usize) -> Term {
    Term::number(position as u32 + 1)
}

/// The classic box that is at the same edges of its grid, and so has the same name.
fn place_among_nine<W: Width>(block: House<W>) -> usize {
    let last_line = block.cells().len() - 1;
    let third = |line: fn(Cell<W>) -> usize| {
        let reaches = |edge| block.cells().iter().any(|cell| line(cell) == edge);
        1 + usize::from(reaches(last_line)) - usize::from(reaches(0))
    };
    3 * third(Cell::row) + third(Cell::column)
}
