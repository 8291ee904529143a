//! Lines and shades, as both SVG and PDF can draw them.

use super::{Square, WIDTH};
use sudoku_press_generator::{CellSet, Corner, Wide, outline};

/// How far right and down of a drawing's corner, in the drawing's own units.
pub type Point = (i32, i32);

/// Lines in one ink.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Where it is on the page.
    pub square: Square,
    /// How many of its own units a side of that square has. Its ink is measured in them too.
    pub span: i32,
    /// How the steps show.
    pub ink: Ink,
    /// Where the pen goes.
    pub steps: Vec<Step>,
}

/// How a drawing shows on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A black line of this thickness.
    Line(i32),
    /// A broken black line, which starts in the middle of a dash.
    Dashes {
        /// Its thickness.
        stroke: i32,
        /// The length of a dash.
        dash: i32,
        /// The length between two.
        gap: i32,
    },
    /// A line with round ends and bends.
    Round {
        /// Its thickness.
        stroke: i32,
        /// How much black its grey has.
        percent: u8,
    },
    /// The inside is filled with this percentage of black. With none, it hides what is beneath.
    Tint(u8),
    /// The inside is black, or has the colour of its group.
    Solid,
}

impl Ink {
    /// Dark enough for a printing press to hold, and light enough for pencil to show on.
    pub const SHADE: Self = Self::Tint(12);
}

/// One move of the pen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Starts a line here.
    Move(Point),
    /// Goes on to here.
    Line(Point),
    /// Goes on to the last of these, by a Bézier curve that the first two steer.
    Curve(Point, Point, Point),
    /// Goes back to where the line started.
    Close,
}

impl Drawing {
    /// An empty drawing whose units and corner are those of the page.
    pub(crate) fn on_page(ink: Ink) -> Self {
        Self { square: Square { x: 0, y: 0, side: WIDTH }, span: WIDTH, ink, steps: Vec::new() }
    }

    /// Adds a line through `points`.
    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter();
        self.steps.extend(points.next().map(Step::Move));
        self.steps.extend(points.map(Step::Line));
    }

    /// Adds a line through `points` and back to the first.
    pub(crate) fn ring(&mut self, points: impl IntoIterator<Item = Point>) {
        self.line(points);
        self.steps.push(Step::Close);
    }

    /// Adds a circle, as four curves.
    pub(crate) fn circle(&mut self, (x, y): Point, radius: i32) {
        let handle = (radius * 552 + 500) / 1000;
        self.steps.push(Step::Move((x + radius, y)));
        for (right, down) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let at = |out: i32, on: i32| (x + right * out - down * on, y + down * out + right * on);
            self.steps.push(Step::Curve(at(radius, handle), at(handle, radius), at(0, radius)));
        }
        self.steps.push(Step::Close);
    }
}

/// The corners of each loop around `cells`, drawn `inset` inside cells whose side is `cell`.
pub(crate) fn loops(
    cells: CellSet<Wide>,
    cell: i32,
    inset: i32,
) -> impl Iterator<Item = Vec<Point>> {
    outline(cells).into_iter().map(move |corners| inset_loop(&corners, cell, inset))
}

/// The same for one loop of an outline.
pub(crate) fn inset_loop(corners: &[Corner], cell: i32, inset: i32) -> Vec<Point> {
    let point = |&Corner { x, y, inward, .. }: &Corner| {
        (x * cell + inward.0 * inset, y * cell + inward.1 * inset)
    };
    corners.iter().map(point).collect()
}
