//! Thermometers, arrows, dots and marks, from the strokes of a puzzle's rules.
//!
//! A copier may drop any grey, so whatever is grey also has a black rim or core. That black stops
//! short of a printed digit, where the grey alone goes on.

use super::Figure;
use crate::sheet::{Align, Drawing, Ink, Length, Mark, Point, Text};
use sudoku_press_generator::{Cell, CellSet, Fill, Stroke, Wide};

/// A drawing's units for each of a stroke's, so that thin lines have their true thickness.
const FINE: i32 = 5;
/// Percentages of black: a thermometer that pencil shows on, and a shaft behind a digit.
const GREY: u8 = 20;
const SHAFT_GREY: u8 = 35;
/// How near black comes to the middle of a cell with a digit, in a stroke's units.
const CLEARANCE: i32 = 21;
/// How many pieces a straight line is cut into, to find those that are clear of digits.
const PIECES: i32 = 20;

/// What goes under the grid's lines. `filled` are the cells that will show a digit.
pub fn beneath(figure: Figure, marks: &mut Vec<Mark>, strokes: &[Stroke], filled: CellSet<Wide>) {
    let (rim, band) = (rim(figure), Stroke::BAND * FINE);
    let shaft = rim * 3 / 2;
    // Half of a rim lies under the grey, which joins a bulb to its tube.
    let mut rims = drawing(figure, Ink::Line(2 * rim));
    let mut band_rims = drawing(figure, Ink::Round { stroke: band + 2 * rim, percent: 100 });
    let mut greys = drawing(figure, Ink::Tint(GREY));
    let mut bands = drawing(figure, Ink::Round { stroke: band, percent: GREY });
    let mut grey_shafts = drawing(figure, Ink::Round { stroke: shaft, percent: SHAFT_GREY });
    let mut shafts = drawing(figure, Ink::Round { stroke: shaft, percent: 100 });
    for stroke in strokes {
        match *stroke {
            Stroke::Band(ref points) => trace([&mut bands, &mut band_rims], points, filled),
            Stroke::Line(ref points) => trace([&mut grey_shafts, &mut shafts], points, filled),
            Stroke::Circle(centre, radius, Fill::Clear) => {
                shafts.circle(fine(centre), radius * FINE);
            }
            Stroke::Circle(centre, radius, Fill::Grey) => {
                for it in [&mut rims, &mut greys] {
                    it.circle(fine(centre), radius * FINE);
                }
            }
            Stroke::Square((x, y), reach) => {
                let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
                let corners = corners.map(|(right, down)| (x + right * reach, y + down * reach));
                for it in [&mut rims, &mut greys] {
                    it.ring(corners.map(fine));
                }
            }
            _ => {}
        }
    }
    Drawing::add_all(marks, [rims, band_rims, greys, bands, grey_shafts, shafts]);
}

/// What sits on the grid's lines, and hides them.
pub fn on_top(figure: Figure, marks: &mut Vec<Mark>, strokes: &[Stroke]) {
    let mut whites = drawing(figure, Ink::Tint(0));
    let mut blacks = drawing(figure, Ink::Solid);
    let mut rims = drawing(figure, Ink::Line(rim(figure)));
    let mut letters = Vec::new();
    for stroke in strokes {
        match *stroke {
            Stroke::Circle(centre, radius, fill @ (Fill::White | Fill::Black)) => {
                let inside = if fill == Fill::White { &mut whites } else { &mut blacks };
                for it in [inside, &mut rims] {
                    it.circle(fine(centre), radius * FINE);
                }
            }
            Stroke::Letter(centre, letter) => {
                let letter = mark(figure, centre, letter);
                whites.circle(fine(centre), in_units(figure, letter.size * 48 / 100));
                letters.push(Mark::Text(letter));
            }
            _ => {}
        }
    }
    Drawing::add_all(marks, [whites, blacks, rims]);
    marks.extend(letters);
}

/// An X or a V.
fn mark(figure: Figure, (right, down): Point, letter: char) -> Text {
    let size = (figure.cell() * 36 / 100).max(figure.minimums.type_size);
    let x = figure.square.x + right * figure.cell() / Stroke::CELL;
    let y = figure.square.y + down * figure.cell() / Stroke::CELL + size * 35 / 100;
    Text { align: Align::Centre, ..Text::new(letter.into(), x, y, size).bold() }
}

/// Draws a line whole in grey, and in black wherever it is clear of the digits.
fn trace([grey, black]: [&mut Drawing; 2], points: &[Point], filled: CellSet<Wide>) {
    grey.line(points.iter().copied().map(fine));
    for ends in points.windows(2) {
        let ((x, y), (to_x, to_y)) = (ends[0], ends[1]);
        let along = |piece: i32| (x + (to_x - x) * piece / PIECES, y + (to_y - y) * piece / PIECES);
        let places = Vec::from_iter((0..=PIECES).map(along));
        for clear in places.split(|&place| is_near_digit(place, filled)) {
            if let [first, .., last] = *clear {
                black.line([first, last].map(fine));
            }
        }
    }
}

fn is_near_digit((x, y): Point, filled: CellSet<Wide>) -> bool {
    let cell = Cell::at((y / Stroke::CELL) as usize, (x / Stroke::CELL) as usize);
    let [right, down] = [x, y].map(|it| it % Stroke::CELL - Stroke::CELL / 2);
    cell.is_some_and(|cell| filled.contains(cell))
        && right * right + down * down < CLEARANCE * CLEARANCE
}

/// The thickness of a black rim, in a drawing's units.
fn rim(figure: Figure) -> i32 {
    let natural = Stroke::CELL * FINE / if figure.style.large_print { 36 } else { 60 };
    natural.max(in_units(figure, figure.minimums.line))
}

/// Rounded up, so that no line is thinner than was asked.
fn in_units(figure: Figure, length: Length) -> i32 {
    (length * Stroke::CELL * FINE - 1) / figure.cell().max(1) + 1
}

fn drawing(figure: Figure, ink: Ink) -> Drawing {
    figure.drawing(Stroke::CELL * FINE, ink)
}

fn fine((x, y): Point) -> Point {
    (x * FINE, y * FINE)
}
