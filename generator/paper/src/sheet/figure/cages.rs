//! Cages: a dashed line just inside each, which opens at one corner for any sum.
//!
//! ```text
//! 12 ╌ ╌ ╌ ╌ ╌┐
//! ╎  4     8  ╎
//! └╌ ╌ ╌ ╌ ╌ ╌┘
//! ```
//!
//! A dash with its gap is as long as the line's distance from the cell's edge, and a cell holds a
//! whole number of them. So every corner falls in the middle of a dash, and neighbours keep in step.

use super::{Figure, THIN};
use crate::sheet::drawing::inset_loop;
use crate::sheet::{Drawing, Ink, Length, Mark, Square, Text};
use sudoku_press_generator::Stroke;

/// A dash and its gap, in the drawing's own units.
const PERIOD: i32 = 100;
const DASH: i32 = 58;

pub fn draw(figure: Figure, marks: &mut Vec<Mark>, strokes: &[Stroke]) {
    let (cell, Square { x, y, .. }) = (figure.cell(), figure.square);
    let thickness = THIN + cell / if figure.style.large_print { 60 } else { 150 };
    let size = natural_sum_size(figure) + enlargement(figure);
    let periods = periods(figure);
    let inset = cell / periods;
    let in_units = |length: Length| length * periods * PERIOD / cell;
    // Whole periods keep the dashes in step.
    let opening = |length: Length| (in_units(length) + PERIOD - 1) / PERIOD * PERIOD;
    let stroke = in_units(thickness.max(figure.minimums.line));
    let ink = Ink::Dashes { stroke, dash: DASH, gap: PERIOD - DASH };

    let mut dashes = figure.drawing(periods * PERIOD, ink);
    for stroke in strokes {
        let Stroke::Cage(outline, sum) = stroke else { continue };
        let mut loops = outline.iter().map(|it| inset_loop(it, periods * PERIOD, PERIOD));
        if let Some(sum) = sum
            && let Some([(left, top), rest @ ..]) = loops.next().as_deref()
        {
            let head = outline[0][0];
            let start = x + head.x * cell + inset - natural_sum_size(figure) / 10;
            let baseline = y + head.y * cell + inset + size * 2 / 3;
            let sum = Text::new(sum.to_string(), start, baseline, size).bold();
            let after_sum = (left + opening(sum.width()), *top);
            let under_sum = (*left, top + opening(size * 8 / 10));
            dashes.line([after_sum].into_iter().chain(rest.iter().copied()).chain([under_sum]));
            marks.push(Mark::Text(sum));
        }
        loops.for_each(|unbroken| dashes.ring(unbroken));
    }
    Drawing::add_all(marks, [dashes]);
}

/// How many times the line's distance from the edge goes into a cell. That distance is from 0.8 mm
/// in the smallest cells, which clears a box's line, to 1.5 mm in the largest.
fn periods(figure: Figure) -> Length {
    // Large print has heavier lines to clear, unless its sums need the room.
    let has_room = figure.style.large_print && (enlargement(figure) == 0 || figure.cell() >= 150);
    (figure.cell() / (5 + figure.cell() / if has_room { 12 } else { 20 })).max(1)
}

/// Large print's enlarged sums take the whole top of a cell. This is how far a digit of `size`
/// then moves down, to stand midway between them and the foot of the cage.
pub fn below_sums(figure: Figure, size: Length) -> Option<Length> {
    let (cell, inset) = (figure.cell(), figure.cell() / periods(figure));
    let baseline = inset + figure.minimums.type_size * 2 / 3;
    let least = baseline + 3 + size * 35 / 100 - cell / 2;
    (figure.style.large_print && enlargement(figure) > 0)
        .then_some(least.max((baseline - inset) / 2))
}

fn natural_sum_size(figure: Figure) -> Length {
    let cell = figure.cell();
    if figure.style.large_print { 10 + cell * 21 / 100 } else { 12 + cell * 16 / 100 }
}

/// How much the sums grow to reach the smallest type allowed. The digits give up that room.
pub fn enlargement(figure: Figure) -> Length {
    match figure.cages() {
        [] => 0,
        _ => (figure.minimums.type_size - natural_sum_size(figure)).max(0),
    }
}

/// How far right and down a digit moves to keep clear of a sum. Large cells need none.
pub fn digit_shift(cell: Length) -> (Length, Length) {
    ((140 - cell).max(0) / 30, (170 - cell).clamp(0, cell) / 10)
}

/// The same in large print, whose sums are larger at any size.
pub fn large_shift(cell: Length) -> (Length, Length) {
    (2 + cell / 40, 6 + cell / 24)
}
