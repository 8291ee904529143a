//! A small picture of a puzzle, as inline SVG. It needs no stylesheet, and takes the text's colour.

use sudoku_press_generator::{
    Cell, Corner, Fill, House, Point, Rules, Stroke, Sudoku, Wide, outline,
};

/// The side of a cell, in the picture's units. Lighthouse reads those as pixels, and wants no
/// type under 12.
const CELL: i32 = 40;
/// How far a cage's outline stands inside its cells.
const CAGE_INSET: i32 = 6;
/// The width of a figure in a given past 9, and in a cage's sum.
const FIGURE: i32 = 14;
const SUM_FIGURE: i32 = 8;
const SOLID: &str = r#"fill="currentColor" stroke="none""#;

/// It is decoration: the words beside it must say which puzzle it is.
pub fn picture(sudoku: &Sudoku<Wide>) -> String {
    let rules = &sudoku.rules;
    let side = rules.geometry().side() as i32 * CELL;
    // The same weight on screen whatever the count of cells, until lines would fill the cells.
    let (heavy, light) = (f64::from(side.min(560)) / 80.0, f64::from(side.min(560)) / 200.0);
    let strokes = rules.drawing();
    let shaded = outlines(rules.extra_houses());
    let blocks = outlines(rules.blocks());
    let cages = strokes.iter().flat_map(|stroke| match stroke {
        Stroke::Cage(outline, _) => &outline[..],
        _ => &[],
    });
    let cages: String = cages.map(|corners| ring(corners, CAGE_INSET)).collect();

    let type_size = if rules.size() > 9 { 24 } else { 28 };
    let givens = sudoku.givens.entries().flat_map(|(cell, digit)| {
        let ((x, y), figures) = (corner(cell), digit.get().to_string().into_bytes());
        let first = x + CELL / 2 - (figures.len() as i32 - 1) * FIGURE / 2;
        (0..).zip(figures).map(move |(n, it)| (first + n * FIGURE, y + CELL * 3 / 4, it.into()))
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
        path(&lattice(rules), &format!(r#"stroke-width="{light}" opacity=".3""#)),
        // Dashes would be lost at this size.
        path(&cages, r#"stroke-width="2.4" opacity=".6""#),
        path(&blocks, &format!(r#"stroke-width="{heavy}""#)),
        constraints(&strokes),
        text(givens, type_size),
        text(sums, 14),
        "</svg>".to_owned(),
    ]
    .concat()
}

/// The top left of a cell.
fn corner(cell: Cell<Wide>) -> (i32, i32) {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

/// The lines between the cells of each grid.
fn lattice(rules: &Rules<Wide>) -> String {
    let side = rules.size() as i32 * CELL;
    let of_grid = |&(row, column): &(usize, usize)| {
        let (x, y) = (column as i32 * CELL, row as i32 * CELL);
        let offsets = (CELL..side).step_by(CELL as usize);
        offsets.map(move |at| format!("M{} {y}v{side}M{x} {}h{side}", x + at, y + at))
    };
    rules.geometry().corners.iter().flat_map(of_grid).collect()
}

/// Thermometers, arrows, dots and marks. They are bolder than on a board, to show at this size.
fn constraints(strokes: &[Stroke]) -> String {
    let [mut bands, mut greys, mut lines, mut blacks] = [const { String::new() }; 4];
    let mut letters = Vec::new();
    for stroke in strokes {
        match *stroke {
            Stroke::Band(ref points) => bands += &through(points),
            Stroke::Line(ref points) => lines += &through(points),
            Stroke::Circle(centre, radius, Fill::Grey) => greys += &circle(centre, radius),
            Stroke::Circle(centre, radius, Fill::Clear) => lines += &circle(centre, radius),
            Stroke::Circle(centre, radius, Fill::White) => lines += &circle(centre, radius + 3),
            Stroke::Circle(centre, radius, Fill::Black) => blacks += &circle(centre, radius + 5),
            Stroke::Square((x, y), reach) => {
                let ((x, y), side) =
                    (scaled((x - reach, y - reach)), 2 * reach * CELL / Stroke::CELL);
                greys += &format!("M{x} {y}h{side}v{side}h-{side}z");
            }
            Stroke::Letter(centre, letter) => {
                let (x, y) = scaled(centre);
                letters.push((x, y + 7, letter));
            }
            Stroke::Shade(_) | Stroke::Diagonal(_) | Stroke::Cage(..) => {}
        }
    }
    let round = r#"stroke-width="14" stroke-linecap="round" stroke-linejoin="round""#;
    let grey = path(&bands, round) + &path(&greys, SOLID);
    // As one group, so that a tube does not darken its bulb.
    let grey = if grey.is_empty() { grey } else { format!(r#"<g opacity=".35">{grey}</g>"#) };
    let black = path(&lines, r#"stroke-width="3.5""#) + &path(&blacks, SOLID);
    grey + &black + &text(letters.into_iter(), 20)
}

fn scaled((x, y): Point) -> Point {
    (x * CELL / Stroke::CELL, y * CELL / Stroke::CELL)
}

fn through(points: &[Point]) -> String {
    let points = points.iter().copied().map(scaled).map(|(x, y)| format!("{x} {y}"));
    format!("M{}", Vec::from_iter(points).join(" "))
}

fn circle(centre: Point, radius: i32) -> String {
    let ((x, y), radius) = (scaled(centre), radius * CELL / Stroke::CELL);
    // One arc, which ends just short of its start.
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}

fn outlines(houses: &[House<Wide>]) -> String {
    houses
        .iter()
        .flat_map(|house| outline(house.cells()))
        .map(|corners| ring(&corners, 0))
        .collect()
}

fn ring(corners: &[Corner], inset: i32) -> String {
    let step = |(index, corner): (usize, &Corner)| {
        let x = corner.x * CELL + corner.inward.0 * inset;
        let y = corner.y * CELL + corner.inward.1 * inset;
        // A loop heads right from its start, and then turns at every corner.
        match index {
            0 => format!("M{x} {y}"),
            _ if index % 2 == 1 => format!("H{x}"),
            _ => format!("V{y}"),
        }
    };
    String::from_iter(corners.iter().enumerate().map(step)) + "z"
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
    let (xs, ys) = (xs.join(" "), ys.join(" "));
    format!(r#"<text {SOLID} font-size="{size}" x="{xs}" y="{ys}">{figures}</text>"#)
}
