//! Shares a page among grids, in whichever way leaves them largest.
//!
//! ```text
//! Puzzle 12         Hard        Puzzle 12           Hard
//! ┏━━━━━━━━━━━━━━━━━━━━┓        ┏━━━━━━━━━━━━━━━━━━━━━━┓
//! ┗━━━━━━━━━━━━━━━━━━━━┛        ┗━━━━━━━━━━━━━━━━━━━━━━┛ ▛▜
//! Answer on page 90   ▛▜        Answer on…   hard-004217
//! hard-004217         ▙▟
//! ```

use super::press::MINIMUMS;
use super::trim::Area;
use crate::sheet::{Length, Part, Square};
use sudoku_press_generator::{Kind, Layout};

/// How many grids a page can hold.
pub const GRIDS_PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

const COLUMN_GAP: Length = 60;
const ROW_GAP: Length = 50;
/// Keeps the outer half of the heaviest frame inside the printed area.
const INSET: Length = 11;
const LARGEST_CELL: Length = 350;
/// Any smaller, and a cage's sum in the smallest type would touch the digit under it.
const SMALLEST_CAGED_CELL: Length = 60;
/// Room to write a digit.
const SMALLEST_PUZZLE_CELL: Length = 48;
/// Room for a digit in the smallest type.
const SMALLEST_KEY_CELL: Length = 38;
/// What a key gets unless more are asked for.
const EASY_KEY_CELL: Length = 50;
/// The width, in ems, of the longest permanent name, and of a pointer to a page.
const NOTE_EMS: Length = 12;

/// What each grid of a page needs.
#[derive(Clone, Copy)]
pub struct Needs {
    pub part: Part,
    pub kind: Kind,
    pub name: bool,
    pub code: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CodePlace {
    Nowhere,
    Below,
    Beside,
}

/// The places on a page of grids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    columns: Length,
    rows: Length,
    /// From one grid to the next, across and down.
    pitch: (Length, Length),
    first: Slot,
}

/// The place of one grid, and of what goes with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub grid: Square,
    pub code: Option<Square>,
    /// The size of the type above the grid.
    pub caption: Length,
    /// The size of the type below it.
    pub note: Length,
    /// The width that the notes may take.
    pub note_room: Length,
    /// Whether the name has a line of its own.
    pub is_stacked: bool,
}

impl Arrangement {
    /// For `wanted` grids or as many as can be printed; with no wish, as many as are easy to read.
    pub fn new(area: Area, needs: Needs, wanted: Option<usize>) -> Self {
        let smallest_cell = match (needs.part, wanted) {
            (Part::Puzzles, _) if needs.kind.layout() == Some(Layout::CAGES) => SMALLEST_CAGED_CELL,
            (Part::Puzzles, _) => SMALLEST_PUZZLE_CELL,
            (Part::Keys, Some(_)) => SMALLEST_KEY_CELL,
            (Part::Keys, None) => EASY_KEY_CELL,
        };
        let is_legible = |Self { first, .. }: &Self| {
            let notes = if needs.name && !first.is_stacked { 2 } else { 1 };
            first.grid.side >= smallest_cell * needs.kind.geometry().side() as Length
                && first.note_room >= notes * NOTE_EMS * first.note
        };
        let counts =
            GRIDS_PER_PAGE.into_iter().filter(|&count| wanted.is_none_or(|it| count <= it));
        let ways = counts.flat_map(|count| Self::every_way(area, needs, count as Length));
        let best = ways.filter(is_legible).max_by_key(|way| (way.count(), way.first.grid.side));
        best.unwrap_or_else(|| Self::one_way(area, needs, (1, 1), code_places(needs)[0], true))
    }

    /// Of two that give the same size, the later looks better.
    fn every_way(area: Area, needs: Needs, count: Length) -> impl Iterator<Item = Self> {
        let columns = (1..=count).rev().filter(move |columns| count % columns == 0);
        columns.flat_map(move |columns| {
            code_places(needs).iter().rev().flat_map(move |&code| {
                let stackings = [needs.name, needs.name && code == CodePlace::Below];
                stackings.map(|it| Self::one_way(area, needs, (columns, count / columns), code, it))
            })
        })
    }

    fn one_way(
        area: Area,
        needs: Needs,
        (columns, rows): (Length, Length),
        place: CodePlace,
        is_stacked: bool,
    ) -> Self {
        let width = (area.width - 2 * INSET - (columns - 1) * COLUMN_GAP) / columns;
        let height = (area.height - (rows - 1) * ROW_GAP) / rows;
        let caption = (20 + width.min(height) / 40).clamp(28, 60);
        let note = (caption * 3 / 5).max(MINIMUMS.type_size);
        let code = (width.min(height) / 7).clamp(140, 190);
        // Scanners want clear paper round a code, four modules wide.
        let code_and_gap = code + code / 6 + INSET;

        let (above, notes) = (caption * 3 / 2, note * if is_stacked { 3 } else { 2 });
        let (beside, below) = match place {
            CodePlace::Nowhere => (0, notes),
            CodePlace::Below => (0, code_and_gap),
            CodePlace::Beside => (code_and_gap, notes),
        };
        let across = needs.kind.geometry().side() as Length;
        let side = (width - beside).min(height - above - below).min(across * LARGEST_CELL);
        let side = side / (2 * across) * (2 * across);

        // Spare width is shared equally, around the grids and between them.
        let spare = (width - side - beside) * columns / (columns + 1);
        // A lone column centres the grid itself, if its code can hang beside it.
        let x = INSET + if columns == 1 { ((width - side) / 2).min(2 * spare) } else { spare };
        let y = above + (height - above - side - below) * 2 / 5;
        let corner = match place {
            CodePlace::Nowhere => None,
            CodePlace::Below => Some((x + side, y + side + below)),
            CodePlace::Beside => Some((x + side + beside, y + side)),
        };
        let first = Slot {
            grid: Square { x, y, side },
            code: corner.map(|(x, y)| Square { x: x - code, y: y - code, side: code }),
            caption,
            note,
            note_room: side - if place == CodePlace::Below { code_and_gap } else { 0 },
            is_stacked,
        };
        Self { columns, rows, pitch: (side + beside + spare + COLUMN_GAP, height + ROW_GAP), first }
    }

    pub fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// In reading order.
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        let Self { columns, rows, pitch, first } = self;
        (0..columns * rows).map(move |index| {
            let moved = |it: Square| it.moved(index % columns * pitch.0, index / columns * pitch.1);
            Slot { grid: moved(first.grid), code: first.code.map(moved), ..first }
        })
    }
}

fn code_places(needs: Needs) -> &'static [CodePlace] {
    if needs.code { &[CodePlace::Below, CodePlace::Beside] } else { &[CodePlace::Nowhere] }
}
