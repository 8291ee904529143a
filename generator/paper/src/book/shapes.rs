//! Filled shapes, and groups of marks with a colour, a place or an angle.

use crate::sheet::{Colour, Drawing, Family, Ink, Length, Look, Mark, Point, Step};

pub const WHITE: Colour = Colour([255; 3]);

/// A rectangle on a page.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub x: Length,
    pub y: Length,
    pub width: Length,
    pub height: Length,
}

impl Frame {
    pub fn around((x, y): Point, width: Length, height: Length) -> Self {
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }

    /// A negative `margin` makes it larger.
    pub fn inset(self, margin: Length) -> Self {
        let Self { x, y, width, height } = self;
        Self {
            x: x + margin,
            y: y + margin,
            width: width - 2 * margin,
            height: height - 2 * margin,
        }
    }

    pub fn corners(self) -> [Point; 2] {
        [(self.x, self.y), (self.x + self.width, self.y + self.height)]
    }

    pub fn middle(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Its outline in `ink`, with corners of this `radius`. Half its side makes a square a circle.
    pub fn drawn(self, radius: Length, ink: Ink) -> Mark {
        let [(left, top), (right, foot)] = self.corners();
        let mut drawing = Drawing::on_page(ink);
        // Each corner, with the directions in which the line comes to it and leaves it.
        let turns = [
            ((right, top), (1, 0), (0, 1)),
            ((right, foot), (0, 1), (-1, 0)),
            ((left, foot), (-1, 0), (0, -1)),
            ((left, top), (0, -1), (1, 0)),
        ];
        drawing.steps.push(Step::Move((left + radius, top)));
        for ((x, y), coming, leaving) in turns {
            let along = |(right, down): Point, by: Length| (x + right * by, y + down * by);
            drawing.steps.push(Step::Line(along(coming, -radius)));
            // Handles at this distance from the corner make a curve a quarter of a circle.
            let handle = (radius * 448 + 500) / 1000;
            let curve =
                Step::Curve(along(coming, -handle), along(leaving, handle), along(leaving, radius));
            drawing.steps.extend((radius > 0).then_some(curve));
        }
        drawing.steps.push(Step::Close);
        Mark::Drawing(drawing)
    }

    pub fn filled(self, radius: Length, colour: Colour) -> Mark {
        coloured(colour, [self.drawn(radius, Ink::Solid)])
    }
}

pub fn coloured(colour: Colour, marks: impl IntoIterator<Item = Mark>) -> Mark {
    Mark::Styled(Look::Colour(colour), marks.into_iter().collect())
}

/// `marks`, with their origin `at` a place and their line of writing along `(right, down)` thousandths.
pub fn turned(at: Point, (right, down): Point, marks: Vec<Mark>) -> Mark {
    Mark::Styled(Look::Placed { at, axes: [(right, down), (-down, right)] }, marks)
}

pub fn placed(at: Point, marks: Vec<Mark>) -> Mark {
    turned(at, (1000, 0), marks)
}

/// The marks that `draw` adds, in the font of a grid's digits.
pub fn in_digits(draw: impl FnOnce(&mut Vec<Mark>)) -> Mark {
    let mut marks = Vec::new();
    draw(&mut marks);
    Mark::Styled(Look::Family(Family::Digit), marks)
}
