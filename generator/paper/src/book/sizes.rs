//! The least sizes of type and cells, in ordinary and in large print.

use crate::sheet::{Entry, Figure, Length, Minimums, Square, Style};
use sudoku_press_generator::{Kind, Rules, Wide, Width, at_its_width};

/// 0.75 points, rounded up: the least that every printer holds.
pub const THINNEST_LINE: Length = 3;
/// 7 points, likewise.
pub const SMALLEST_TYPE: Length = 25;
/// 16 points, rounded up.
const LARGE_TYPE: Length = 57;
/// 24 points.
const LARGE_DIGIT: Length = 85;
/// 10 points: what an answer's digits have, unless more answers are asked for on a page.
const READABLE_DIGIT: Length = 36;

/// What a grid is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is written in.
    Puzzle,
    /// It is only read, with all of its rules.
    Example,
    /// It is checked against. Its constraints are left out, since they would hide the digits.
    Answer,
}

/// What a puzzle's rules ask of the space that it is drawn in.
#[derive(Clone, Copy)]
pub struct Extent {
    /// How many cells a side of the whole puzzle has.
    pub across: Length,
    has_two_figures: bool,
    has_sums: bool,
    pub has_constraints: bool,
}

impl Extent {
    pub fn of<W: Width>(rules: &Rules<W>) -> Self {
        Self {
            across: rules.geometry().side() as Length,
            has_two_figures: rules.size() > 9,
            has_sums: !rules.cages().is_empty(),
            has_constraints: !rules.constraints().is_empty(),
        }
    }

    pub fn of_entry(entry: &Entry) -> Self {
        at_its_width!(&entry.sudoku, |it| Self::of(&it.rules))
    }

    /// The least cell for digits of ten points.
    fn readable_cell(self) -> Length {
        READABLE_DIGIT * if self.has_two_figures { 16 } else { 14 } / 10
    }
}

/// Ordinary or large print.
#[derive(Clone, Copy)]
pub struct Print {
    pub is_large: bool,
    /// Whether A to G stand for 10 to 16.
    pub has_letters: bool,
}

impl Print {
    pub const ORDINARY: Self = Self { is_large: false, has_letters: false };

    pub fn style(self, kind: Kind) -> Style {
        Style { large_print: self.is_large, letters: self.has_letters, pictures: false }
            .of_kind(kind)
    }

    pub fn smallest_type(self) -> Length {
        if self.is_large { LARGE_TYPE } else { SMALLEST_TYPE }
    }

    /// The least cell that holds a digit, clear of what else is in it.
    pub fn smallest_cell(self, extent: Extent, purpose: Purpose) -> Length {
        let has_sums = purpose != Purpose::Answer && extent.has_sums;
        let is_busy =
            extent.has_two_figures || (purpose != Purpose::Answer && extent.has_constraints);
        match (self.is_large, purpose) {
            (true, Purpose::Puzzle) if has_sums => 126,
            (true, Purpose::Puzzle) => {
                if is_busy {
                    110
                } else {
                    106
                }
            }
            (true, _) if has_sums => 104,
            (true, _) => {
                if is_busy {
                    80
                } else {
                    72
                }
            }
            (false, Purpose::Answer) => {
                if is_busy {
                    44
                } else {
                    38
                }
            }
            (false, _) => {
                if is_busy {
                    60
                } else {
                    48
                }
            }
        }
    }

    /// The least cell of an answer that is easy to read.
    pub fn easy_answer_cell(self, extent: Extent) -> Length {
        self.smallest_cell(extent, Purpose::Answer).max(extent.readable_cell())
    }

    /// A grid with no line or type finer than this print allows.
    pub fn figure(self, rules: &Rules<Wide>, square: Square, purpose: Purpose) -> Figure<'_> {
        let extent = Extent::of(rules);
        let is_roomy = square.side / extent.across >= extent.readable_cell();
        Figure {
            style: self.style(rules.kind()),
            minimums: Minimums { line: THINNEST_LINE, type_size: self.smallest_type() },
            smallest_digit: match purpose {
                Purpose::Puzzle if self.is_large => LARGE_DIGIT,
                Purpose::Answer if is_roomy => READABLE_DIGIT,
                _ => 0,
            },
            shows_constraints: purpose != Purpose::Answer,
            ..Figure::new(rules, square)
        }
    }
}

/// The largest side within `room` that is a whole number of half cells.
pub fn whole_side(room: Length, across: Length) -> Length {
    room / (2 * across) * (2 * across)
}
