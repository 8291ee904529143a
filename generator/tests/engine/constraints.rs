//! Constraints that no kind has, written as a user of the crate would, with a plain check of each.

use sudoku_press_generator::{Cell, CellSet, Constraint, Primitive, Stroke, Width};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// Digits rise from the bulb.
    Thermometer,
    /// The first digit is the sum of the others.
    Arrow,
    /// Every digit is even.
    Even,
    /// No digit repeats.
    Pen,
}

#[derive(Clone, Debug)]
pub struct Marked<W: Width>(pub Sign, pub Vec<Cell<W>>);

impl Sign {
    /// Whether the digits along a path obey it. This shares nothing with the primitives.
    pub fn holds(self, digits: &[u8]) -> bool {
        match self {
            Self::Thermometer => digits.is_sorted_by(|a, b| a < b),
            Self::Arrow => digits[0] == digits[1..].iter().sum::<u8>(),
            Self::Even => digits.iter().all(|digit| digit % 2 == 0),
            Self::Pen => (1..digits.len()).all(|n| !digits[..n].contains(&digits[n])),
        }
    }
}

impl<W: Width> Constraint<W> for Marked<W> {
    fn name(&self) -> &'static str {
        ["thermometer", "arrow", "even", "pen"][self.0 as usize]
    }

    fn path(&self) -> Vec<Cell<W>> {
        self.1.clone()
    }

    fn lower(&self, primitives: &mut Vec<Primitive<W>>) {
        let (cells, head) = (CellSet::from_iter(self.path()), CellSet::from(self.1[0]));
        let rising = |pair: &[Cell<W>]| Primitive::pairs([pair[0], pair[1]], |a, b| a < b);
        let even = W::digits().filter(|digit| digit.get() % 2 == 0).collect();
        match self.0 {
            Sign::Thermometer => primitives.extend(self.1.windows(2).map(rising)),
            Sign::Arrow => primitives.push(Primitive::Sum(cells - head, head, 0)),
            Sign::Even => primitives.extend(cells.iter().map(|cell| Primitive::Only(cell, even))),
            Sign::Pen => primitives.push(Primitive::Differ(cells)),
        }
    }

    fn drawing(&self) -> Vec<Stroke<W>> {
        vec![Stroke::Disc(self.1[0]), Stroke::Line(self.path())]
    }
}
