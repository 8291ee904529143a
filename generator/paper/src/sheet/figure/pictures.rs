//! Pictures in place of the digits 1 to 6, for children who do not read yet.

use crate::sheet::{Drawing, Ink, Length, Mark, Square, Step};
use sudoku_press_generator::{Digit, Kind};

/// A line for each digit: a name, then an SVG path of `M`, `L`, `C` and `Z` with a space after
/// every word. Each outline is like no other. The game draws its pictures from this file too.
const OUTLINES: &str = include_str!("pictures.txt");
/// The side of the square that they are drawn in.
const SPAN: i32 = 240;

/// Whether there is a picture for each of the kind's digits.
pub fn has_pictures(kind: Kind) -> bool {
    kind.size() <= OUTLINES.lines().count()
}

/// The picture for `digit`, filling `square`, with a line at least `stroke` thick on the page.
pub fn draw(marks: &mut Vec<Mark>, digit: Digit, square: Square, stroke: Length, is_shaded: bool) {
    let steps = steps(OUTLINES.lines().nth(digit.index()).unwrap_or_default());
    let drawing = |ink| Mark::Drawing(Drawing { square, span: SPAN, ink, steps: steps.clone() });
    marks.extend(is_shaded.then(|| drawing(Ink::SHADE)));
    marks.push(drawing(Ink::Line((stroke * SPAN - 1) / square.side.max(1) + 1)));
}

fn steps(outline: &str) -> Vec<Step> {
    let mut words = outline.split(' ').skip(1);
    let next_step = || {
        let command = words.next()?;
        let mut point = || Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?));
        match command {
            "M" => Some(Step::Move(point()?)),
            "L" => Some(Step::Line(point()?)),
            "C" => Some(Step::Curve(point()?, point()?, point()?)),
            "Z" => Some(Step::Close),
            _ => None,
        }
    };
    std::iter::from_fn(next_step).collect()
}

#[test]
fn every_outline_is_read_to_its_end() {
    for outline in OUTLINES.lines() {
        assert_eq!(steps(outline).len(), outline.matches(char::is_uppercase).count(), "{outline}");
    }
}
