//! Shares the space between header and footer among the grids of a page.
//!
//! A QR code goes wherever it leaves the larger grid:
//!
//! ```text
//! Hard 004217        ▛▜        Hard 004217  symmetric
//! symmetric          ▙▟        ┏━━━━━━━━━━━━━━━━━━━━┓ ▛▜
//! ┏━━━━━━━━━━━━━━━━━━━┓        ┃                    ┃ ▙▟
//!         above                        beside
//! ```

use super::paragraph::LARGE_PRINT;
use super::tiles::Tray;
use super::{Length, PerPage, Square, WIDTH};
use std::ops::Range;

const COLUMN_GAP: Length = 80;
const ROW_GAP: Length = 56;
/// Keeps the outer half of a heavy line inside the printed area.
const INSET: Length = 5;
const LARGE_PRINT_INSET: Length = 11;
/// Room for the writing of the youngest. In a larger cell, a row is hard to take in at a glance.
const LARGEST_CELL: Length = 350;
const SMALLEST_CELL: Length = 20;
/// The least cell that takes a pencilled digit, and the least whose tiles can be cut out.
const PENCIL_CELL: Length = 60;
const TILE_CELL: Length = 110;
/// The least that takes two pencilled figures, and the notes of sixteen digits.
const WIDE_PENCIL_CELL: Length = 80;
/// The least cells of a key that can be read, with one figure and with two.
const KEY_CELL: Length = 38;
const WIDE_KEY_CELL: Length = 48;
/// The least cells of large print: for a puzzle's digits of 24 points, and for a key's of 16.
const LARGE_CELL: Length = 92;
const LARGE_KEY_CELL: Length = 82;
/// The same for numbers of two figures, or digits among circles and dots, in a puzzle.
const LARGE_WIDE_CELL: Length = 108;
/// The same under a cage's sum of 16 points.
const LARGE_CAGE_CELL: Length = 126;
const LARGE_CAGE_KEY_CELL: Length = 104;

/// The place of one grid and of what goes with it.
#[derive(Clone, Copy)]
pub struct Slot {
    pub grid: Square,
    pub code: Option<Square>,
    pub tray: Option<Tray>,
    /// The size of the caption's type.
    pub caption: Length,
    /// The height above the grid that the caption may fill.
    pub headroom: Length,
}

/// What each slot of a page must hold.
#[derive(Clone, Copy)]
pub struct Needs {
    /// How many cells a side of the grid has.
    pub across: usize,
    pub code: bool,
    /// How many tiles to cut out.
    pub tiles: usize,
    pub large_print: bool,
    pub is_key: bool,
    /// Whether digits share their cells with the sums of cages.
    pub has_sums: bool,
    pub has_two_figures: bool,
    pub has_constraints: bool,
    /// How many lines a caption takes beyond its first.
    pub more_lines: Length,
}

/// Whether the cells of this layout are large enough for their use.
pub fn are_roomy(layout: PerPage, space: Range<Length>, needs: Needs) -> bool {
    let least = match needs {
        Needs { tiles: 1.., .. } => TILE_CELL,
        Needs { large_print: false, is_key: true, has_two_figures: true, .. } => WIDE_KEY_CELL,
        Needs { large_print: false, is_key: true, .. } => KEY_CELL,
        Needs { large_print: false, has_two_figures: true, .. } => WIDE_PENCIL_CELL,
        Needs { large_print: false, .. } => PENCIL_CELL,
        Needs { has_two_figures: true, is_key: false, .. }
        | Needs { has_constraints: true, has_sums: false, is_key: false, .. } => LARGE_WIDE_CELL,
        Needs { has_sums: false, is_key: false, .. } => LARGE_CELL,
        Needs { has_sums: false, is_key: true, .. } => LARGE_KEY_CELL,
        Needs { has_sums: true, is_key: false, .. } => LARGE_CAGE_CELL,
        Needs { has_sums: true, is_key: true, .. } => LARGE_CAGE_KEY_CELL,
    };
    slots(layout, space, needs).take(1).all(|Slot { grid, tray, .. }| {
        grid.side >= least * needs.across as Length && tray.is_some() == (needs.tiles > 0)
    })
}

/// The slots of a page that may use the heights in `space`, in reading order.
pub fn slots(layout: PerPage, space: Range<Length>, needs: Needs) -> impl Iterator<Item = Slot> {
    let (columns, rows, caption, code) = match layout {
        PerPage::One => (1, 1, 56, 190),
        PerPage::Two => (1, 2, 44, 170),
        PerPage::Four => (2, 2, 40, 140),
        PerPage::Six => (2, 3, 35, 140),
    };
    let (inset, caption) = if needs.large_print {
        (LARGE_PRINT_INSET, (caption * 8 / 5).clamp(LARGE_PRINT, 72))
    } else {
        (INSET, caption)
    };
    let room = Room {
        width: (WIDTH - 2 * inset - (columns - 1) * COLUMN_GAP) / columns,
        height: (space.end - space.start - (rows - 1) * ROW_GAP) / rows,
        across: needs.across as Length,
        caption,
        more_lines: needs.more_lines * caption * 3 / 2,
        code: needs.code.then_some(code),
    };
    let first = room.with_tiles(needs.tiles).unwrap_or_else(|| room.with_grid(columns == 1));

    (0..columns * rows).map(move |index| {
        let x = inset + index % columns * (room.width + COLUMN_GAP);
        let y = space.start + index / columns * (room.height + ROW_GAP);
        Slot {
            grid: first.grid.moved(x, y),
            code: first.code.map(|code| code.moved(x, y)),
            tray: first.tray.map(|tray| tray.moved(x, y)),
            ..first
        }
    })
}

/// One slot's share of the page, measured from its own corner.
#[derive(Clone, Copy)]
struct Room {
    width: Length,
    height: Length,
    across: Length,
    caption: Length,
    /// The height that a caption has beyond the usual.
    more_lines: Length,
    /// The side of its code.
    code: Option<Length>,
}

impl Room {
    fn with_grid(self, is_alone_in_row: bool) -> Slot {
        let Self { width, height, across, caption, code, .. } = self;
        let (code_and_gap, largest) = (self.code_and_gap(), across * LARGEST_CELL);
        let side = |above: Length, beside: Length| {
            (width - beside).min(height - above).min(largest) / (2 * across) * (2 * across)
        };
        let (under_code, by_code) =
            (side(self.height_with_code(), 0), side(self.caption_height(), code_and_gap));
        let is_above = code.is_some() && (under_code == largest || under_code > by_code);
        let (above, beside) = if is_above {
            (self.height_with_code(), 0)
        } else {
            (self.caption_height(), code_and_gap)
        };
        let side = side(above, beside);

        // A lone column centres the grid itself, and lets its code hang in the margin.
        let x = if is_alone_in_row { (width - side) / 2 } else { (width - side - beside) / 2 };
        let (x, y) = (x.min(width - side - beside), (height - above - side) / 4 + above);
        let corner = if is_above { (x + side, y - code_and_gap) } else { (x + side + beside, y) };
        let code = code.map(|side| Square { x: corner.0 - side, y: corner.1, side });
        Slot { grid: Square { x, y, side }, code, tray: None, caption, headroom: above }
    }

    /// The largest grid that leaves room for `count` tiles, if there are any.
    fn with_tiles(self, count: usize) -> Option<Slot> {
        let above = self.height_with_code().max(self.caption_height());
        let cells = (SMALLEST_CELL / 2..=LARGEST_CELL / 2).rev().map(|half| half * 2);
        let fit =
            |cell| Tray::with_grid((self.width, self.height - above), (self.across, cell), count);
        let (grid, tray) = cells.filter(|_| count > 0).find_map(fit)?;
        let y = self.more_lines;
        let code = self.code.map(|side| Square { x: grid.x + grid.side - side, y, side });
        let (grid, tray) = (grid.moved(0, above), Some(tray.moved(0, above)));
        Some(Slot { grid, code, tray, caption: self.caption, headroom: above })
    }

    /// Scanners want clear paper round a code, four modules wide. Two lines of caption fit beside it.
    fn code_and_gap(self) -> Length {
        self.code.map_or(0, |code| (code + code / 6).max(self.caption * 13 / 5))
    }

    fn height_with_code(self) -> Length {
        self.code_and_gap() + self.more_lines
    }

    fn caption_height(self) -> Length {
        self.caption * 3 / 2 + self.more_lines
    }
}
