//! A few cells with their digits, which show what a rule means in the box that says how to play.

use super::figure::{Figure, THIN};
use super::{Drawing, Ink, Length, Mark, Point, Square};
use sudoku_press_generator::{Rule, Rules, Wide};

/// The box has room for no more beside its words.
const MOST: usize = 2;

/// One rule at work in the first cells of a row.
#[derive(Clone, Copy)]
pub struct Example {
    pub rule: Rule,
    /// The rules as text.
    rules: &'static str,
    digits: &'static str,
}

/// The cage is that of the tip.
const ALL: [Example; 5] = [
    Example { rule: Rule::Cage, rules: "mixed:c1112s3", digits: "12" },
    Example { rule: Rule::Thermometer, rules: "mixed:t111213", digits: "256" },
    Example { rule: Rule::Arrow, rules: "mixed:a111213", digits: "734" },
    Example { rule: Rule::WhiteDot, rules: "mixed:w1112", digits: "45" },
    Example { rule: Rule::BlackDot, rules: "mixed:b1112", digits: "36" },
];

impl Example {
    /// Those of the first rules that a puzzle has.
    pub fn of(rules: &Rules<Wide>) -> impl Iterator<Item = Self> {
        let is_used = |it: &Self| rules.constraints().iter().any(|used| used.rule() == it.rule);
        ALL.into_iter().filter(is_used).take(MOST)
    }

    /// How many cells it has.
    pub fn length(self) -> Length {
        self.digits.len() as Length
    }

    /// Draws it from this top left corner, in cells whose side is `cell`.
    pub fn draw(self, marks: &mut Vec<Mark>, (x, y): Point, cell: Length, type_size: Length) {
        let Ok(rules) = self.rules.parse::<Rules<Wide>>() else { return };
        let cells = [self.digits, &".".repeat(rules.cells().len() - self.digits.len())].concat();
        let Some(digits) = rules.read_grid(&cells) else { return };
        let square = Square { x, y, side: cell * rules.size() as Length };
        let mut figure = Figure::new(&rules, square);
        figure.minimums.type_size = type_size;

        let mut frame = Drawing { square, span: square.side, ink: Ink::Line(THIN), steps: vec![] };
        let width = self.length() * cell;
        frame.ring([(width, 0), (width, cell), (0, cell), (0, 0)]);
        (1..self.length()).for_each(|edge| frame.line([(edge * cell, 0), (edge * cell, cell)]));
        figure.excerpt(marks, frame, digits);
    }
}
