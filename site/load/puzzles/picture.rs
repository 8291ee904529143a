//! A small picture of a puzzle, as inline SVG. It needs no stylesheet, and takes the text's colour.

use sudoku_press_generator::{Cell, CellSet, Sudoku, Wide, outline};

/// The side of a cell, in the picture's units. Lighthouse reads those as pixels, and wants no
/// type under 12.
const CELL: i32 = 40;
/// How far a cage's outline stands inside its cells.
const CAGE_INSET: i32 = 6;
/// The width of a figure in a cage's sum.
const SUM_FIGURE: i32 = 8;

/// It is decoration: the words beside it must say which puzzle it is.
pub fn picture(sudoku: &Sudoku<Wide>) -> String {
    let rules = &sudoku.rules;
    let side = rules.geometry().side() as i32 * CELL;
    // The same weight on screen, whatever the count of cells.
    let (heavy, light) = (f64::from(side) / 80.0, f64::from(side) / 200.0);
    let lines = (CELL..side).step_by(CELL as usize);
    let lines: String = lines.map(|at| format!("M{at} 0v{side}M0 {at}h{side}")).collect();
    let shaded = outlines(rules.extra_houses().iter().map(|house| house.cells()), 0);
    let blocks = outlines(rules.blocks().iter().map(|house| house.cells()), 0);
    let cages = outlines(rules.cages().iter().map(|cage| cage.cells()), CAGE_INSET);

    let givens = sudoku.givens.entries().map(|(cell, digit)| {
        let (x, y) = corner(cell);
        (x + CELL / 2, y + CELL * 3 / 4, char::from(b"123456789ABCDEFG"[digit.index()]))
    });
    // A cell this small has no room for both a given and a sum.
    let open = rules.cages().iter().filter(|cage| sudoku.givens.get(cage.head()).is_none());
    let sums = open.flat_map(|cage| {
        let ((x, y), figures) = (corner(cage.head()), cage.sum().to_string().into_bytes());
        (0..).zip(figures).map(move |(n, figure)| (x + 12 + n * SUM_FIGURE, y + 20, figure.into()))
    });
    let frame = side + 8;
    [
        format!(r#"<svg class="picture" viewBox="-4 -4 {frame} {frame}" aria-hidden="true" "#),
        r#"fill="none" stroke="currentColor" text-anchor="middle">"#.to_owned(),
        path(&shaded, r#"fill="currentColor" stroke="none" opacity=".2""#),
        path(&lines, &format!(r#"stroke-width="{light}" opacity=".3""#)),
        // Dashes would be lost at this size.
        path(&cages, r#"stroke-width="2.4" opacity=".6""#),
        path(&blocks, &format!(r#"stroke-width="{heavy}""#)),
        text(givens, 28),
        text(sums, 14),
        "</svg>".to_owned(),
    ]
    .concat()
}

/// The top left of a cell.
fn corner(cell: Cell<Wide>) -> (i32, i32) {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

fn outlines(shapes: impl Iterator<Item = CellSet<Wide>>, inset: i32) -> String {
    let mut data = String::new();
    for corners in shapes.flat_map(outline) {
        for (index, corner) in corners.iter().enumerate() {
            let x = corner.x * CELL + corner.inward.0 * inset;
            let y = corner.y * CELL + corner.inward.1 * inset;
            // A loop heads right from its start, and then turns at every corner.
            data += &match index {
                0 => format!("M{x} {y}"),
                _ if index % 2 == 1 => format!("H{x}"),
                _ => format!("V{y}"),
            };
        }
        data.push('z');
    }
    data
}

fn path(data: &str, attributes: &str) -> String {
    if data.is_empty() { String::new() } else { format!(r#"<path {attributes} d="{data}"/>"#) }
}

/// One element that puts each figure at its own point.
fn text(figures: impl Iterator<Item = (i32, i32, char)>, size: u32) -> String {
    let (xs, ys, figures): (Vec<_>, Vec<_>, String) =
        figures.map(|(x, y, figure)| (x.to_string(), y.to_string(), figure)).collect();
    if figures.is_empty() {
        return String::new();
    }
    let (xs, ys, ink) = (xs.join(" "), ys.join(" "), r#"fill="currentColor" stroke="none""#);
    format!(r#"<text {ink} font-size="{size}" x="{xs}" y="{ys}">{figures}</text>"#)
}
