//! Shares a page among grids, in whichever way leaves them largest.
//!
//! ```text
//! Puzzle 12         Hard        Puzzle 12           Hard
//! ┏━━━━━━━━━━━━━━━━━━━━┓        ┏━━━━━━━━━━━━━━━━━━━━━━┓
//! ┗━━━━━━━━━━━━━━━━━━━━┛        ┗━━━━━━━━━━━━━━━━━━━━━━┛ ▛▜
//! Answer on page 90   ▛▜        Answer on…   hard-004217
//! hard-004217         ▙▟
//! ```

use super::ruler::Ruler;
use super::sizes::{Extent, Purpose, whole_side};
use super::trim::Area;
use crate::sheet::{Length, Square};

/// How many grids a page can hold.
pub const GRIDS_PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

const COLUMN_GAP: Length = 60;
const ROW_GAP: Length = 50;
/// Keeps the outer half of the heaviest frame inside the printed area.
const INSET: Length = 11;
const LARGEST_CELL: Length = 350;
/// The width, in ems, of a pointer to a page, and of the shortest caption of an answer.
const POINTER_EMS: Length = 10;

/// What each grid of a page needs.
#[derive(Clone, Copy)]
pub struct Needs<'a> {
    pub ruler: &'a Ruler,
    /// The longest list of rules that is printed under a grid.
    pub additions: &'a str,
    pub purpose: Purpose,
    pub extent: Extent,
    /// The width of the name under it, in ems. It is 0 for none.
    pub name: Length,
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
    /// How far under the grid its list of rules starts.
    pub additions: Length,
    /// How far under the grid the lines for a date and a time are, if there is room for them.
    pub record: Option<Length>,
}

impl Arrangement {
    /// For `wanted` grids or as many as can be printed; with no wish, as many as are easy to read.
    /// If not even one can be, the error has the side that it needs and the side that there is.
    pub fn new(area: Area, needs: Needs, wanted: Option<usize>) -> Result<Self, (Length, Length)> {
        let Needs { purpose, extent, name, .. } = needs;
        let smallest = area.print.smallest_cell(extent, purpose) * extent.across;
        let good = match (purpose, wanted) {
            (Purpose::Answer, None) => area.print.easy_answer_cell(extent) * extent.across,
            _ => smallest,
        };
        let is_legible = |Self { first, .. }: &Self| {
            let ems = if first.is_stacked { POINTER_EMS.max(name) } else { POINTER_EMS + name };
            first.grid.side >= good && first.note_room >= ems * first.note
        };
        let counts =
            GRIDS_PER_PAGE.into_iter().filter(|&count| wanted.is_none_or(|it| count <= it));
        let ways = counts.flat_map(|count| Self::every_way(area, needs, count as Length));
        if let Some(best) =
            ways.filter(is_legible).max_by_key(|it| (it.count(), it.first.grid.side))
        {
            return Ok(best);
        }
        // The words under a lone grid can be cut short, and the grid cannot.
        let lone = Self::every_way(area, needs, 1)
            .max_by_key(|it| (it.first.grid.side, it.first.is_stacked));
        let side = lone.map_or(0, |it| it.first.grid.side);
        lone.filter(|_| side >= smallest).ok_or((smallest, side))
    }

    /// Of two that give the same size, the later looks better.
    fn every_way(area: Area, needs: Needs, count: Length) -> impl Iterator<Item = Self> {
        let columns = (1..=count).rev().filter(move |columns| count % columns == 0);
        columns.flat_map(move |columns| {
            code_places(needs).iter().rev().flat_map(move |&code| {
                let stackings = [needs.name > 0, needs.name > 0 && code == CodePlace::Below];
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
        let (smallest, is_puzzle) = (area.print.smallest_type(), needs.purpose == Purpose::Puzzle);
        let largest = if area.print.is_large { 76 } else { 60 };
        let caption = (smallest - 5 + width.min(height) / 40).clamp(smallest + 3, largest);
        let caption =
            if is_puzzle { caption } else { caption.min(area.type_size.max(smallest + 3)) };
        let note = (caption * 3 / 5).max(smallest);
        let code = (width.min(height) / 7).clamp(140, 190);
        // Scanners want clear paper round a code, four modules wide.
        let code_and_gap = code + code / 6 + INSET;

        let (above, notes) = (
            caption * 3 / 2,
            if is_puzzle { note * (2 + Length::from(is_stacked)) } else { INSET },
        );
        let (beside, below) = match place {
            CodePlace::Nowhere => (0, notes),
            CodePlace::Below => (0, code_and_gap.max(notes)),
            CodePlace::Beside => (code_and_gap, notes),
        };
        let across = needs.extent.across;
        let side_over = |below: Length| {
            let side = (width - beside).min(height - above - below).min(across * LARGEST_CELL);
            whole_side(side.max(0), across)
        };
        // The rules are as wide as the grid, which gives up its height to them.
        let (additions, face) = (below, needs.ruler.regular(note));
        let under = |lines: Length| additions + lines * face.leading() + lines.min(1) * note / 3;
        let holds = |&lines: &Length| {
            // A shorter list may break less well.
            let room = side_over(under(lines)) * 92 / 100;
            room == 0 || needs.ruler.lines(needs.additions, face, room).len() as Length <= lines
        };
        let below = under((0..height).find(holds).unwrap_or(0));
        let side = side_over(below);

        // Spare width is shared equally, around the grids and between them.
        let spare = (width - side - beside) * columns / (columns + 1);
        // A lone column centres the grid itself, if its code can hang beside it.
        let x = INSET + if columns == 1 { ((width - side) / 2).min(2 * spare) } else { spare };
        let mut left_over = height - above - side - below;
        let record =
            (is_puzzle && columns == 1 && left_over >= note * 5).then_some(below + note * 7 / 2);
        left_over -= record.map_or(0, |_| note * 4);
        let y = above + left_over * 2 / 5;
        let corner = match place {
            CodePlace::Nowhere => None,
            CodePlace::Below => Some((x + side, y + side + code_and_gap)),
            CodePlace::Beside => Some((x + side + beside, y + side)),
        };
        let first = Slot {
            grid: Square { x, y, side },
            code: corner.map(|(x, y)| Square { x: x - code, y: y - code, side: code }),
            caption,
            note,
            note_room: side - if place == CodePlace::Below { code_and_gap } else { 0 },
            is_stacked,
            additions,
            record,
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
