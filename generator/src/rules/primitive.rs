//! The few things that a constraint can ask of the digits. Only these have code to solve them.

use super::sums::{MOST_CELLS, narrow_repeating};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Narrow, Set, Width};

/// One demand on some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive<W: Width = Narrow> {
    /// These cells hold different digits.
    Differ(CellSet<W>),
    /// This cell takes only these digits.
    Only(Cell<W>, DigitSet),
    /// Each digit of the first cell allows only these in the second. See [`Primitive::pairs`].
    Pairs([Cell<W>; 2], W::ByDigit<DigitSet>),
    /// The digits of the first cells, less those of the second, make this total. No cell is in both.
    Sum(CellSet<W>, CellSet<W>, u32),
}

impl<W: Width> Primitive<W> {
    /// Two cells take only the pairs of values that `fit`.
    pub fn pairs(cells: [Cell<W>; 2], fit: impl Fn(u8, u8) -> bool) -> Self {
        let partners = |one: Digit| W::digits().filter(|two| fit(one.get(), two.get())).collect();
        Self::Pairs(cells, W::by_digit(partners))
    }

    /// The cells that it bears on.
    pub fn cells(&self) -> CellSet<W> {
        match *self {
            Self::Differ(cells) => cells,
            Self::Only(cell, _) => cell.into(),
            Self::Pairs(cells, _) => cells.into_iter().collect(),
            Self::Sum(added, taken, _) => added | taken,
        }
    }

    /// Keeps of each cell's `choices` what can meet the demand, so a cell is left with none if it
    /// cannot be met. A filled cell's one choice is its digit.
    pub(crate) fn narrow(&self, choices: &mut W::ByCell<DigitSet>) {
        match *self {
            // Cells that differ become peers, which singles already keep apart.
            Self::Differ(_) => {}
            Self::Only(cell, digits) => choices[cell.index()] &= digits,
            Self::Pairs(cells, partners) => {
                let [one, two] = cells.map(Cell::index);
                let met = |digit: Digit| partners[digit.index()] & choices[two];
                let kept: DigitSet =
                    choices[one].iter().filter(|&it| !met(it).is_empty()).collect();
                choices[two] = kept.iter().fold(DigitSet::EMPTY, |all, digit| all | met(digit));
                choices[one] = kept;
            }
            Self::Sum(added, taken, total) => narrow_sum(choices, added | taken, taken, total),
        }
    }
}

/// For each cell, its digit in `grid`, or else all of `digits`.
pub(super) fn choices_in<W: Width>(grid: &Grid<W>, digits: DigitSet) -> W::ByCell<DigitSet> {
    let mut choices = W::by_cell(digits);
    grid.entries().for_each(|(cell, digit)| choices[cell.index()] = digit.into());
    choices
}

/// What is left of `choices` when none of `primitives` narrows them further, and their cells.
pub(crate) fn narrowed<W: Width>(
    primitives: &[(usize, Primitive<W>)],
    mut choices: W::ByCell<DigitSet>,
) -> (W::ByCell<DigitSet>, CellSet<W>) {
    let mut before = None;
    while before.replace(choices) != Some(choices) {
        primitives.iter().for_each(|(_, primitive)| primitive.narrow(&mut choices));
    }
    (choices, primitives.iter().fold(CellSet::EMPTY, |all, (_, one)| all | one.cells()))
}

fn narrow_sum<W: Width>(
    choices: &mut W::ByCell<DigitSet>,
    cells: CellSet<W>,
    taken: CellSet<W>,
    total: u32,
) {
    // To take a digit away is to add 17 less it, and to aim 17 higher.
    let turned = |cell, digits: DigitSet| match taken.contains(cell) {
        true => Set(digits.bits().reverse_bits()),
        false => digits,
    };
    let choice = |cell: Cell<W>| turned(cell, choices[cell.index()]);
    let open: CellSet<W> = cells.iter().filter(|&cell| choice(cell).only().is_none()).collect();
    let settled: u32 = (cells - open).iter().map(|cell| choice(cell).sum()).sum();
    match total.saturating_add(17 * taken.len() as u32).checked_sub(settled) {
        Some(0) if open.is_empty() => {}
        // A sum that is too large to work through waits until more of it is settled.
        Some(left) if open.len() > MOST_CELLS || left >= u128::BITS && !open.is_empty() => {}
        Some(left) if !open.is_empty() => {
            let mut kept: Vec<DigitSet> = open.iter().map(choice).collect();
            narrow_repeating(&mut kept, left);
            open.iter().zip(kept).for_each(|(cell, it)| choices[cell.index()] = turned(cell, it));
        }
        _ => cells.iter().for_each(|cell| choices[cell.index()] = DigitSet::EMPTY),
    }
}
