//! What shows a puzzle's rules on its grid, as plain shapes that know neither kind nor width.

use super::{Corner, House, outline};
use crate::{Cell, Width};

/// How far right and down of the sheet's corner, in units of which a cell has [`Stroke::CELL`].
pub type Point = (i32, i32);

/// One shape. Its drawer chooses the colours, and the thickness of thin lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A light shade inside this [`outline`].
    Shade(Vec<Vec<Corner>>),
    /// A faint line from one corner of the grid to the other.
    Diagonal([Point; 2]),
    /// A dashed line just inside this [`outline`], with any sum at its first corner.
    Cage(Vec<Vec<Corner>>, Option<u32>),
    /// A grey line, [`Stroke::BAND`] wide, with round ends and bends.
    Band(Vec<Point>),
    /// A thin line.
    Line(Vec<Point>),
    /// A circle with this centre and radius.
    Circle(Point, i32, Fill),
    /// A grey square with this centre, and this far from it to each side.
    Square(Point, i32),
    /// A small letter with this centre. It hides the grid's line behind it.
    Letter(Point, char),
}

/// What is inside a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// The grey of a band, with no rim.
    Grey,
    /// Nothing, inside a thin rim.
    Clear,
    /// White, inside a dark rim.
    White,
    /// Black.
    Black,
}

impl Stroke {
    /// The side of a cell.
    pub const CELL: i32 = 60;
    /// The width of a [`Stroke::Band`].
    pub const BAND: i32 = 18;

    /// Whether it is drawn after the grid's lines. The others go beneath them.
    pub fn is_on_top(&self) -> bool {
        use Fill::{Black, White};
        matches!(self, Self::Cage(..) | Self::Letter(..) | Self::Circle(.., White | Black))
    }

    /// The middle of `cell`.
    pub fn centre<W: Width>(cell: Cell<W>) -> Point {
        let middle = |line: usize| line as i32 * Self::CELL + Self::CELL / 2;
        (middle(cell.column()), middle(cell.row()))
    }

    /// The middle of the side that two cells share.
    pub(super) fn between<W: Width>(cells: &[Cell<W>]) -> Point {
        let [one, two] = [cells[0], cells[1]].map(Self::centre);
        ((one.0 + two.0) / 2, (one.1 + two.1) / 2)
    }

    /// What shows a house that is no row, column or block.
    pub(super) fn of_extra_house<W: Width>(house: House<W>) -> impl Iterator<Item = Self> {
        let side = house.cells().len() as i32 * Self::CELL;
        let ends = [[(0, 0), (side, side)], [(0, side), (side, 0)]];
        let line = house.kind().is_line().then(|| Self::Diagonal(ends[house.position()]));
        [Self::Shade(outline(house.cells()))].into_iter().chain(line)
    }
}
