//! The SVG elements of a diagram. They carry classes, and a stylesheet gives the colours.

use crate::{Candidate, Cell, CellSet, Digit, Link, Unit};

/// The side of a cell, in the drawing's own units.
const CELL: i32 = 60;
/// The side of the board.
pub const BOARD: i32 = 9 * CELL;
/// The distance between neighbouring candidates of a cell.
const SLOT: i32 = 18;
/// The radius of the mark around a candidate.
const MARK: i32 = 10;

type Point = (i32, i32);

fn centre(cell: Cell) -> Point {
    let middle = |unit: Unit| unit.position() as i32 * CELL + CELL / 2;
    (middle(cell.column()), middle(cell.row()))
}

fn slot(Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), index) = (centre(cell), digit.index() as i32);
    (x + (index % 3 - 1) * SLOT, y + (index / 3 - 1) * SLOT)
}

fn text(class: &str, (x, y): Point, value: usize) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}" dy=".35em">{value}</text>"#)
}

fn path(class: &str, commands: &str) -> String {
    format!(r#"<path class="{class}" d="{commands}"/>"#)
}

fn circle(class: &str, (x, y): Point, radius: i32) -> String {
    format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#)
}

fn rectangle(class: &str, (left, top): Point, (right, bottom): Point, margin: i32) -> String {
    let (x, y) = (left - margin, top - margin);
    let (width, height) = (right + margin - x, bottom + margin - y);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="3"/>"#)
}

/// The lines of the board, with the rows and columns numbered outside it.
pub fn ruling() -> String {
    let lines = |step: usize| -> String {
        (0..=BOARD).step_by(step).map(|at| format!("M0 {at}H{BOARD}M{at} 0V{BOARD}")).collect()
    };
    let labels = (0..9).flat_map(|n| {
        let along = n * CELL + CELL / 2;
        [(along, -14), (-14, along)].map(|point| text("label", point, n as usize + 1))
    });
    let rules = [path("thin", &lines(CELL as usize)), path("thick", &lines(3 * CELL as usize))];
    rules.into_iter().chain(labels).collect()
}

/// A rectangle just inside a row, column, box or single cell.
pub fn area(class: &str, cells: CellSet) -> String {
    let corners = cells.first().zip(cells.iter().last());
    corners.map_or_else(String::new, |(first, last)| {
        rectangle(class, centre(first), centre(last), CELL / 2 - 2)
    })
}

pub fn large_digit(class: &str, cell: Cell, digit: Digit) -> String {
    text(class, centre(cell), digit.get().into())
}

pub fn small_digit(class: &str, candidate: Candidate) -> String {
    text(class, slot(candidate), candidate.digit.get().into())
}

pub fn ring(class: &str, cell: Cell) -> String {
    circle(class, centre(cell), CELL * 2 / 5)
}

pub fn disc(class: &str, candidate: Candidate) -> String {
    circle(class, slot(candidate), MARK)
}

pub fn square(class: &str, candidate: Candidate) -> String {
    rectangle(class, slot(candidate), slot(candidate), MARK - 1)
}

/// A stroke through a candidate.
pub fn strike(candidate: Candidate) -> String {
    let (x, y) = slot(candidate);
    path("strike", &format!("M{} {}l{} {}", x - MARK, y + MARK, 2 * MARK, -2 * MARK))
}

/// A small cross in a cell where a digit cannot go.
pub fn cross(cell: Cell) -> String {
    let (x, y) = centre(cell);
    path("blocked", &format!("M{} {}l16 16m0-16l-16 16", x - 8, y - 8))
}

/// A line from the ring around `from` to the cross in `to`.
pub fn sight_line(from: Cell, to: Cell) -> String {
    let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
    let start = |at: i32, to: i32| at + (to - at).signum() * CELL * 2 / 5;
    path("sight", &format!("M{} {}L{to_x} {to_y}", start(x, to_x), start(y, to_y)))
}

/// A link bows a little, or it would run through the other candidates of its line.
pub fn link(Link { from, to, strong }: Link) -> String {
    let ((x, y), (to_x, to_y)) = (slot(from), slot(to));
    let bow = |span: i32| (span / 5).clamp(-CELL / 2, CELL / 2);
    let (via_x, via_y) = ((x + to_x) / 2 + bow(to_y - y), (y + to_y) / 2 - bow(to_x - x));
    let class = if strong { "link" } else { "link weak" };
    path(class, &format!("M{x} {y}Q{via_x} {via_y} {to_x} {to_y}"))
}
