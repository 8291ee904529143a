//! An arrow: the digits along it add up to the one in its circle, and may repeat.

use crate::rules::{Fill, Point, Primitive, Stroke};
use crate::{Cell, Width};

const CIRCLE: i32 = 24;
/// How far the tip goes past the middle of the last cell.
const REACH: i32 = 12;
const BARB: i32 = 14;

pub fn lower<W: Width>(path: &[Cell<W>]) -> Primitive<W> {
    Primitive::Sum(path[1..].iter().copied().collect(), path[0].into(), 0)
}

pub fn draw<W: Width>(path: &[Cell<W>]) -> Vec<Stroke> {
    let mut shaft = Vec::from_iter(path.iter().copied().map(Stroke::centre));
    let heading = |to: usize| (shaft[to].0 - shaft[to - 1].0, shaft[to].1 - shaft[to - 1].1);
    let (circle, last) = (shaft[0], shaft.len() - 1);
    let (setting_out, (x, y)) = (heading(1), heading(last));
    let tip = moved(shaft[last], (x, y), REACH);
    (shaft[0], shaft[last]) = (moved(circle, setting_out, CIRCLE), tip);
    // Each barb points back, an eighth of a turn off the shaft.
    let head = vec![moved(tip, (y - x, -x - y), BARB), tip, moved(tip, (-x - y, x - y), BARB)];
    vec![Stroke::Circle(circle, CIRCLE, Fill::Clear), Stroke::Line(shaft), Stroke::Line(head)]
}

/// The heading is along a row, a column or a diagonal.
fn moved((x, y): Point, (right, down): Point, distance: i32) -> Point {
    let each_way = if right == 0 || down == 0 { distance } else { distance * 71 / 100 };
    (x + right.signum() * each_way, y + down.signum() * each_way)
}
