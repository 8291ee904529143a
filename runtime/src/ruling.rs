//! Draws a variant's boxes, regions, diagonals and cages as SVG, to lay over the board's cells.
//!
//! A prebuilt page and the live game both come here. The stylesheet gives the colours.

use sudoku_press_generator::{Cage, Cell, CellSet, Corner, House, Kind, Rules, Width, outline};

/// The side of a cell, in the drawing's own units.
const CELL: i32 = 60;
/// How far inside its cells a cage is drawn.
const CAGE_INSET: i32 = 5;
/// Where a sum's baseline starts in its cell.
const SUM_AT: Point = (4, 13);
/// The room for one figure of a sum.
const FIGURE_WIDTH: i32 = 10;

type Point = (i32, i32);

/// The drawing. It is empty for the classic game, whose boxes the stylesheet rules by itself.
pub fn ruling<W: Width>(rules: &Rules<W>) -> String {
    if rules.kind() == Kind::Classic {
        return String::new();
    }
    // One path shades them all, or a cell in two would be darker.
    let extra: String = rules.extra_houses().iter().map(|house| closed(house.cells())).collect();
    let lines: String = rules.extra_houses().iter().filter_map(line_through).collect();
    let blocks: String = rules.blocks().iter().map(|block| closed(block.cells())).collect();
    let cages: String = rules.cages().iter().map(cage).collect();
    let side = rules.geometry().side() as i32 * CELL;
    let body = [path("extra", &extra), lines, path("block", &blocks), cages].concat();
    format!(r#"<svg class="ruling" viewBox="0 0 {side} {side}" aria-hidden="true">{body}</svg>"#)
}

/// A stroke from end to end of a house that is a line. Its length is in cells, so that the
/// stylesheet's dashes can keep clear of the digits.
fn line_through<W: Width>(house: &House<W>) -> Option<String> {
    let cells = Some(house.cells()).filter(|_| house.kind().is_line())?;
    let (from, to) = (centre(cells.first()?), centre(cells.last()?));
    let further = |at: i32, other: i32| at + (at - other).signum() * CELL / 2;
    let beyond = |end: Point, other: Point| (further(end.0, other.0), further(end.1, other.1));
    let commands = line(&[beyond(from, to), beyond(to, from)]);
    Some(format!(r#"<path class="through" pathLength="{}" d="{commands}"/>"#, cells.len()))
}

/// The line of a cage stops short of its sum, so the sum is clear on any background.
fn cage<W: Width>(cage: &Cage<W>) -> String {
    let (left, top) = corner(cage.head());
    let (x, y) = (left + SUM_AT.0, top + SUM_AT.1);
    let sum = cage.sum().to_string();
    let mut commands = String::new();
    for (index, mut points) in loops(cage.cells(), CAGE_INSET).into_iter().enumerate() {
        if index == 0 {
            points[0].0 = x + FIGURE_WIDTH * sum.len() as i32 + 2;
            points.push((left + CAGE_INSET, y + 4));
        }
        commands += &line(&points);
        commands += if index == 0 { "" } else { "z" };
    }
    format!(r#"<g class="cage"><path d="{commands}"/><text x="{x}" y="{y}">{sum}</text></g>"#)
}

fn loops<W: Width>(cells: CellSet<W>, inset: i32) -> Vec<Vec<Point>> {
    let point = |corner: Corner| {
        (corner.x * CELL + corner.inward.0 * inset, corner.y * CELL + corner.inward.1 * inset)
    };
    outline(cells).into_iter().map(|corners| corners.into_iter().map(point).collect()).collect()
}

fn closed<W: Width>(cells: CellSet<W>) -> String {
    loops(cells, 0).iter().map(|points| line(points) + "z").collect()
}

fn line(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    format!("M{}", points.join(" "))
}

fn path(class: &str, commands: &str) -> String {
    if commands.is_empty() {
        String::new()
    } else {
        format!(r#"<path class="{class}" d="{commands}"/>"#)
    }
}

fn corner<W: Width>(cell: Cell<W>) -> Point {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

fn centre<W: Width>(cell: Cell<W>) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}
