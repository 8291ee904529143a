//! Which cells a puzzle has, where they are, and how many digits it takes.

/// One square grid of rows, columns and boxes, or several that overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// How many rows a box has.
    pub box_height: usize,
    /// How many columns it has.
    pub box_width: usize,
    /// The row and column of each grid's top left cell.
    pub corners: &'static [(usize, usize)],
}

impl Geometry {
    /// One 9×9 grid.
    pub const CLASSIC: Self = Self::with_boxes(3, 3);

    /// One grid, whose boxes have this height and width.
    pub const fn with_boxes(box_height: usize, box_width: usize) -> Self {
        Self { box_height, box_width, corners: &[(0, 0)] }
    }

    /// How many rows, columns and digits each grid has.
    pub const fn size(self) -> usize {
        self.box_height * self.box_width
    }

    /// The side of the square that holds all the grids.
    pub fn side(self) -> usize {
        self.corners.iter().map(|&(top, left)| top.max(left) + self.size()).max().unwrap_or(0)
    }
}
