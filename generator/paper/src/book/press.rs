//! What a print-on-demand service asks of a paperback. The figures are Amazon KDP's.

use crate::sheet::{Figure, Length, Minimums, Square};
use std::ops::RangeInclusive;
use sudoku_press_generator::{Rules, Wide};

/// How many pages it binds.
pub const PAGE_COUNTS: RangeInclusive<usize> = 24..=828;

/// The most pages for each gutter, from 0.375 to 0.875 inches.
pub const GUTTERS: [(usize, Length); 5] =
    [(150, 96), (300, 127), (500, 159), (700, 191), (usize::MAX, 223)];

/// 0.75 and 7 points, rounded up.
pub const MINIMUMS: Minimums = Minimums { line: 3, type_size: 25 };

/// A grid with no line or digit finer than those.
pub fn figure(rules: &Rules<Wide>, square: Square) -> Figure<'_> {
    Figure { minimums: MINIMUMS, ..Figure::new(rules, square) }
}
