//! One grid of any kind, drawn from its rules in a square of any size.

mod cages;
mod constraints;
mod houses;
mod pictures;
mod style;
#[cfg(test)]
mod tests;

pub use pictures::has_pictures;
pub use style::{Style, has_two_figures};

use super::{Align, Digits, Drawing, Ink, Length, Mark, Square, Text, Weight};
use sudoku_press_generator::{Cage, CellSet, Digit, Grid, House, Rules, Wide};

/// The thinnest line that a photocopier keeps.
pub const THIN: Length = 2;

/// The finest marks that a way of printing keeps.
#[derive(Clone, Copy)]
pub struct Minimums {
    pub line: Length,
    pub type_size: Length,
}

/// A grid's rules, and its place on a page. Every kind is drawn from the wide sheet.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub rules: &'a Rules<Wide>,
    /// Its side must be a whole number of half cells.
    pub square: Square,
    pub style: Style,
    pub minimums: Minimums,
    /// A floor for the digits alone, where it is above that of all type.
    pub smallest_digit: Length,
    /// A small key does without its cages, lines and dots, which would hide its digits.
    pub shows_constraints: bool,
}

impl<'a> Figure<'a> {
    /// In digits and in ordinary print, for an office printer.
    pub fn new(rules: &'a Rules<Wide>, square: Square) -> Self {
        let minimums = Minimums { line: THIN, type_size: 0 };
        Self {
            rules,
            square,
            style: Style::default(),
            minimums,
            smallest_digit: 0,
            shows_constraints: true,
        }
    }

    /// The grid to solve.
    pub fn puzzle(self, marks: &mut Vec<Mark>, givens: Grid<Wide>) {
        self.lines(marks, givens.filled());
        match self.style {
            Style { pictures: true, .. } => self.pictures(marks, givens, true),
            Style { large_print: true, .. } => marks.extend(self.digits(givens, Weight::Bold, 80)),
            _ => marks.extend(self.digits(givens, Weight::Regular, 66)),
        }
    }

    /// The finished grid. Givens are bold and a little larger, so that a marker can skip them.
    pub fn key(self, marks: &mut Vec<Mark>, givens: Grid<Wide>, solution: Grid<Wide>) {
        self.lines(marks, solution.filled());
        let found = solution.keeping(solution.filled() - givens.filled());
        if self.style.pictures {
            self.pictures(marks, givens, true);
            return self.pictures(marks, found, false);
        }
        let percent = if self.style.large_print { 80 } else { 66 };
        marks.extend(self.digits(givens, Weight::Bold, percent));
        marks.extend(self.digits(found, Weight::Regular, percent - 10));
    }

    /// An empty grid with one house picked out. Of several grids, only the first is drawn.
    pub(crate) fn diagram(self, marks: &mut Vec<Mark>, house: House<Wide>) {
        let first = (self.rules.geometry().corners.len() > 1).then(|| Rules::classic().widened());
        houses::draw_one(
            Figure { rules: first.as_ref().unwrap_or(self.rules), ..self },
            marks,
            house,
        );
    }

    /// A few cells with their digits and constraints, in a `frame` that stands for the grid's lines.
    pub(super) fn excerpt(self, marks: &mut Vec<Mark>, frame: Drawing, digits: Grid<Wide>) {
        self.among_constraints(marks, [frame], digits.filled());
        marks.extend(self.digits(digits, Weight::Regular, 62));
    }

    /// One picture, in the middle of a cell or a tile. A given one is shaded and heavier.
    pub(super) fn picture(self, marks: &mut Vec<Mark>, digit: Digit, on: Square, is_given: bool) {
        let side = self.cell() * 70 / 100;
        let margin = (on.side - side) / 2;
        let weight = if is_given { 3 } else { 2 } + Length::from(self.style.large_print);
        let stroke = (weight * (100 + self.cell()) / 130).max(self.minimums.line);
        pictures::draw(marks, digit, Square { side, ..on.moved(margin, margin) }, stroke, is_given);
    }

    fn pictures(self, marks: &mut Vec<Mark>, grid: Grid<Wide>, are_given: bool) {
        let first = Square { side: self.cell(), ..self.square };
        for (cell, digit) in grid.entries() {
            let [right, down] = [cell.column(), cell.row()].map(|it| it as Length);
            self.picture(
                marks,
                digit,
                first.moved(right * first.side, down * first.side),
                are_given,
            );
        }
    }

    /// All but the digits, which `filled` cells will have.
    fn lines(self, marks: &mut Vec<Mark>, filled: CellSet<Wide>) {
        let (shade, lines) = houses::drawings(self);
        Drawing::add_all(marks, [shade]);
        self.among_constraints(marks, lines, filled);
    }

    /// The grid's `lines`, over thermometers and arrows, and under cages and dots.
    fn among_constraints(
        self,
        marks: &mut Vec<Mark>,
        lines: impl IntoIterator<Item = Drawing>,
        filled: CellSet<Wide>,
    ) {
        let strokes = if self.shows_constraints { self.rules.drawing() } else { Vec::new() };
        constraints::beneath(self, marks, &strokes, filled);
        Drawing::add_all(marks, lines);
        cages::draw(self, marks, &strokes);
        constraints::on_top(self, marks, &strokes);
    }

    fn cages(self) -> &'a [Cage<Wide>] {
        if self.shows_constraints { self.rules.cages() } else { &[] }
    }

    /// Type whose size is `percent` of a cell. In a cage it is smaller, and keeps clear of the sum.
    fn digits(self, grid: Grid<Wide>, weight: Weight, percent: Length) -> Vec<Mark> {
        let (percent, (right, down)) = match self.cages() {
            [] if self.is_crowded() => (percent * 7 / 8, (0, 0)),
            [] => (percent, (0, 0)),
            _ if self.style.large_print => (percent * 3 / 4, cages::large_shift(self.cell())),
            _ => (percent * 7 / 8, cages::digit_shift(self.cell())),
        };
        let taken = cages::enlargement(self);
        let smallest = self.minimums.type_size.max(self.smallest_digit);
        let size = (self.cell() * percent / 100 - taken).max(smallest);
        let down = cages::below_sums(self, size).unwrap_or(down + taken * 2 / 3);
        let caged = self.cages().iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells());
        let places =
            [(grid.filled() - caged, self.square), (caged, self.square.moved(right, down))];
        let across = self.across() as usize;
        let at =
            |(cells, square)| Digits { square, across, grid: grid.keeping(cells), size, weight };
        places.into_iter().flat_map(|place| self.set(at(place))).collect()
    }

    fn set(self, digits: Digits) -> Vec<Mark> {
        let Digits { grid, size, weight, .. } = digits;
        // Those past 9 are words, since a mark of digits has one figure a cell.
        let mut marks = Vec::new();
        for (y, cells) in digits.rows() {
            marks.extend(cells.filter(|(_, digit)| digit.get() > 9).map(|(x, digit)| {
                let words = match self.style.letters {
                    true => char::from(b'A' + digit.get() - 10).into(),
                    false => digit.get().to_string(),
                };
                Mark::Text(Text { weight, align: Align::Centre, ..Text::new(words, x, y, size) })
            }));
        }
        let grid =
            grid.keeping(grid.entries().filter(|it| it.1.get() <= 9).map(|it| it.0).collect());
        marks.extend(
            (grid != Grid::EMPTY).then(|| Mark::Digits(Box::new(Digits { grid, ..digits }))),
        );
        marks
    }

    /// Whether a cell must hold two figures, or a circle round its digit.
    fn is_crowded(self) -> bool {
        let has_two_figures = self.rules.size() > 9 && !self.style.letters;
        has_two_figures || (self.shows_constraints && !self.rules.constraints().is_empty())
    }

    /// How many cells a side has.
    fn across(self) -> i32 {
        self.rules.geometry().side() as i32
    }

    fn cell(self) -> Length {
        self.square.side / self.across()
    }

    /// An empty drawing over the grid, in units of which a cell has `cell`.
    fn drawing(self, cell: i32, ink: Ink) -> Drawing {
        Drawing { square: self.square, span: cell * self.across(), ink, steps: Vec::new() }
    }
}
