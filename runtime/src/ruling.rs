//! Shows a variant's rules: its boxes, regions, shades, cages, lines and dots as SVG to lay over the
//! board's cells, and the list of those that need words.
//!
//! A prebuilt page and the live game both come here. The stylesheet gives the colours.

use sudoku_press_generator::teaching::stroke_svg;
use sudoku_press_generator::{
    Cell, CellSet, Corner, Fill, Kind, Point, Rules, Stroke, Width, outline,
};

const CELL: i32 = Stroke::CELL;
/// How far inside its cells a cage is drawn.
const CAGE_INSET: i32 = 5;
/// Where a sum's baseline starts in its cell.
const SUM_AT: Point = (4, 13);
/// The room for one figure of a sum.
const FIGURE_WIDTH: i32 = 10;

type Outline = [Vec<Corner>];

/// The drawing. It is empty for the classic game, whose boxes the stylesheet rules by itself.
///
/// Dots and letters are a second SVG, since they must lie over the frame of a selected cell.
pub fn ruling<W: Width>(rules: &Rules<W>) -> String {
    if rules.kind() == Kind::Classic {
        return String::new();
    }
    ruling_around(rules, &Vec::from_iter(rules.blocks().iter().map(|it| it.cells())))
}

/// The same with heavy lines around `blocks`, for a Jigsaw that has only some of its regions yet.
pub fn ruling_around<W: Width>(rules: &Rules<W>, blocks: &[CellSet<W>]) -> String {
    let side = rules.geometry().side();
    let [mut shades, mut diagonals, mut greys, mut lines, mut cages, mut signs] =
        [const { String::new() }; _];
    for stroke in rules.drawing() {
        match &stroke {
            // One path shades them all, or a cell in two would be darker.
            Stroke::Shade(loops) => shades += &closed(loops),
            // Its length is in cells, so that the stylesheet's dashes can keep clear of the digits.
            Stroke::Diagonal(ends) => {
                let commands = line(ends);
                diagonals +=
                    &format!(r#"<path class="through" pathLength="{side}" d="{commands}"/>"#);
            }
            Stroke::Cage(loops, sum) => cages += &cage(loops, *sum),
            _ if stroke.is_on_top() => signs += &stroke_svg(&stroke),
            Stroke::Line(_) | Stroke::Circle(.., Fill::Clear) => lines += &stroke_svg(&stroke),
            _ => greys += &stroke_svg(&stroke),
        }
    }
    if !greys.is_empty() {
        greys = format!(r#"<g class="greys">{greys}</g>"#);
    }
    let square: CellSet<W> =
        (0..side * side).filter_map(|at| Cell::at(at / side, at % side)).collect();
    let gaps = path("gap", &closed(&outline(square - rules.cells())));
    let blocks: String = blocks.iter().map(|&it| closed(&outline(it))).collect();
    let body =
        [gaps, path("extra", &shades), diagonals, greys, lines, path("block", &blocks), cages];
    svg("ruling", side, &body.concat()) + &svg("ruling signs", side, &signs)
}

/// The keys of the sentences that state a mixed puzzle's rules. Any other kind has one of its own.
pub fn listed_rules<W: Width>(rules: &Rules<W>) -> Vec<&'static str> {
    if rules.kind() == Kind::Mixed { rules.additions() } else { Vec::new() }
}

/// The line of a cage stops short of its sum, so the sum is clear on any background.
fn cage(loops: &Outline, sum: Option<u32>) -> String {
    let (left, top) = (loops[0][0].x * CELL, loops[0][0].y * CELL);
    let (x, y) = (left + SUM_AT.0, top + SUM_AT.1);
    let sum = sum.map(|sum| sum.to_string());
    let mut commands = String::new();
    for (index, corners) in loops.iter().enumerate() {
        let mut points = points(corners, CAGE_INSET);
        if let (0, Some(sum)) = (index, &sum) {
            points[0].0 = x + FIGURE_WIDTH * sum.len() as i32 + 2;
            points.push((left + CAGE_INSET, y + 4));
            commands += &line(&points);
        } else {
            commands += &(line(&points) + "z");
        }
    }
    let text = sum.map(|sum| format!(r#"<text x="{x}" y="{y}">{sum}</text>"#)).unwrap_or_default();
    format!(r#"<g class="cage"><path d="{commands}"/>{text}</g>"#)
}

fn points(corners: &[Corner], inset: i32) -> Vec<Point> {
    let point = |corner: &Corner| {
        (corner.x * CELL + corner.inward.0 * inset, corner.y * CELL + corner.inward.1 * inset)
    };
    corners.iter().map(point).collect()
}

fn closed(loops: &Outline) -> String {
    loops.iter().map(|corners| line(&points(corners, 0)) + "z").collect()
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

fn svg(class: &str, cells: usize, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    let side = cells as i32 * CELL;
    format!(r#"<svg class="{class}" viewBox="0 0 {side} {side}" aria-hidden="true">{body}</svg>"#)
}
