//! For each kind in the book: its rule, the shapes that the rule speaks of, and a worked step.

use super::example::{Example, Reason};
use super::flow::Flow;
use super::markdown::Breaks;
use super::ruler::Face;
use super::shapes::{Frame, in_digits};
use super::sizes::{Extent, Print, Purpose, whole_side};
use crate::sheet::{Drawing, Family, Ink, Length, Mark, Square, Wording};
use crate::sheet::{houses_to_show, loops};
use sudoku_press_generator::{Cell, Digit, House, Kind, Rules, Wide};

/// Between the two grids of an example.
const GAP: Length = 60;
/// Keeps the outer half of a grid's frame inside the printed area.
const INSET: Length = 8;
const DARKER: Ink = Ink::Tint(32);

/// `notes` are the keys of the tips that only this book needs.
pub fn how_to_solve(flow: &mut Flow, examples: &[&Example], notes: &[&str], wording: &Wording) {
    let (body, size) = (flow.body(), flow.area.type_size);
    let heading = flow.ruler.heading(size * 5 / 4);
    let mut known = Vec::new();
    for (place, example) in examples.iter().enumerate() {
        let (rules, kind) = (&example.rules, example.rules.kind());
        let mut houses = houses_to_show(rules);
        // Each shape is drawn once in a book.
        houses.retain(|house| !known.contains(&house.kind()));
        known.extend(houses.iter().map(|house| house.kind()));
        let rule = |flow: &mut Flow| {
            if examples.len() > 1 || kind != Kind::Classic {
                flow.text(&wording.named("kinds", kind.name()), heading);
                flow.top += size / 4;
            }
            flow.text(&wording.rule(kind, flow.area.print.style(kind)), body);
            flow.top += size * 3 / 4;
            diagrams(flow, rules, &houses, wording);
        };
        let step = |flow: &mut Flow| {
            grids(flow, example, wording);
            flow.text(&sentence(example, wording), body);
        };
        let heights = [flow.height_of(rule), flow.height_of(step)];
        // A kind keeps to one page if it can, but the first must follow the chapter's heading.
        if place > 0 {
            flow.keep_together(heights[0] + heights[1]);
        }
        rule(flow);
        if heights[1] <= flow.area.height {
            flow.keep_together(heights[1]);
        }
        step(flow);
        flow.top += size * 3 / 2;
    }

    let keys = ["book.tip_scan", "book.tip_notes", "book.tip_logic"].into_iter();
    let tips = keys.chain(notes.iter().copied()).map(|key| format!("- {}\n", wording.get(key)));
    let tips = format!("## {}\n\n{}", wording.get("book.tips"), String::from_iter(tips));
    let write = |flow: &mut Flow| flow.prose(&tips, body, Breaks::Kept);
    flow.keep_together(flow.height_of(write));
    write(flow);
}

/// A row of small grids, each with one shape that holds every digit once, and its name beside it.
fn diagrams(flow: &mut Flow, rules: &Rules<Wide>, houses: &[House<Wide>], wording: &Wording) {
    if houses.is_empty() {
        return;
    }
    let face = flow.ruler.regular(flow.area.type_size * 5 / 6);
    let pitch = flow.area.width / houses.len().max(3) as Length;
    let side = whole_side((pitch * 4 / 5).min(flow.area.type_size * 6), Extent::of(rules).across);
    flow.keep_together(side + face.size / 3 + face.leading());
    let top = flow.top;
    flow.top += side + face.size / 3;
    let y = flow.next_line(face);
    let first = (flow.area.width - pitch * (houses.len() as Length - 1)) / 2;
    for (&house, x) in houses.iter().zip((first..).step_by(pitch as usize)) {
        let square = Square { x: x - side / 2, y: top, side };
        Print::ORDINARY.figure(rules, square, Purpose::Example).diagram(&mut flow.marks, house);
        let label = wording.named("sheet_houses", house.kind().name());
        let label = flow.ruler.shortened(&label, face, pitch - face.size / 3);
        flow.marks.extend(flow.ruler.centred(&label, face, x, y));
    }
    flow.top += flow.area.type_size * 3 / 4;
}

/// The example with its step marked, and beside it the solution if the page is wide enough.
fn grids(flow: &mut Flow, example: &Example, wording: &Wording) {
    let (Example { rules, shown, solution, .. }, print) = (example, flow.area.print);
    let (cells, width) = (Extent::of(rules).across, flow.area.width - 2 * INSET);
    let smallest = print.smallest_cell(Extent::of(rules), Purpose::Example);
    // Sums, lines and dots need more than the least cell to teach anything.
    let roomy = if rules.constraints().is_empty() { smallest } else { smallest.max(80) };
    let is_pair = whole_side((width - GAP) / 2, cells) >= roomy * cells;
    let room = if is_pair { (width - GAP) / 2 } else { width };
    let wished = (cells * (roomy * 5 / 4).max(flow.area.width / 22)).max(flow.area.type_size * 10);
    let side = whole_side(room.min(wished).min(flow.area.height * 3 / 4), cells);
    let side = side.max(smallest * cells);

    let face = flow.ruler.heading(flow.area.type_size * 5 / 6);
    flow.keep_together(face.leading() + side + 2 * INSET);
    let (y, top) = (flow.next_line(face), flow.top + INSET);
    let left = (flow.area.width - if is_pair { 2 * side + GAP } else { side }) / 2;
    let [first, second] = [left, left + side + GAP].map(|x| Square { x, y: top, side });
    let label = |key, x| face.starting(&flow.ruler.shortened(&wording.get(key), face, side), x, y);

    let mut marks = Vec::from_iter(label("book.example", first.x));
    marks.push(in_digits(|marks| {
        print.figure(rules, first, Purpose::Example).puzzle(marks, *shown);
        // Where the rules have shades of their own, the step's is darker and lies on them.
        let (ink, place) = if has_shades(example) { (DARKER, 1) } else { (Ink::SHADE, 0) };
        let mut shade = Drawing { square: first, span: side, ink, steps: Vec::new() };
        loops(example.shaded, side / cells, 0).for_each(|corners| shade.ring(corners));
        marks.insert(place, Mark::Drawing(shade));
    }));
    annotate(&mut marks, flow, example, first);
    if is_pair {
        marks.extend(label("book.example_solved", second.x));
        let figure = print.figure(rules, second, Purpose::Example);
        marks.push(in_digits(|marks| figure.key(marks, *shown, *solution)));
    }
    flow.marks.extend(marks);
    flow.top = top + side + flow.area.type_size * 3 / 4;
}

fn has_shades(example: &Example) -> bool {
    !example.rules.extra_houses().is_empty()
}

/// A question mark in the cell to fill, and a ring round each digit that the step rests on.
fn annotate(marks: &mut Vec<Mark>, flow: &Flow, example: &Example, square: Square) {
    let cell = square.side / Extent::of(&example.rules).across;
    let frame = |at: Cell<Wide>| {
        let (x, y) =
            (square.x + at.column() as Length * cell, square.y + at.row() as Length * cell);
        Frame { x, y, width: cell, height: cell }
    };
    let has_sums = !example.rules.cages().is_empty();
    let size = cell * if has_sums { 52 } else { 70 } / 100;
    let face = Face { family: Family::Digit, ..flow.ruler.bold(size) };
    let (x, y) = frame(example.target).middle();
    let drop = face.size * 35 / 100 + if has_sums { cell / 6 } else { 0 };
    marks.extend(flow.ruler.centred("?", face, x, y + drop));
    if let Reason::OnePlace(holders) = example.reason {
        let rings = holders.iter().map(|at| frame(at).inset(cell / 14));
        marks.extend(rings.map(|ring| ring.drawn(ring.width / 2, Ink::Line(4))));
    }
}

fn sentence(example: &Example, wording: &Wording) -> String {
    let number = |digit: &Digit| digit.get().to_string();
    let digit = number(&example.digit);
    let Reason::Constraint(left, place) = &example.reason else {
        let look = if has_shades(example) { "book_steps.darker" } else { "book_steps.shaded" };
        return [look, "book_steps.one_place"]
            .map(|key| wording.fill(key, &[("digit", &digit)]))
            .join(" ");
    };
    let constraint = &example.rules.constraints()[*place];
    let mut others = Vec::from_iter(left.iter().map(number));
    let last = others.pop().unwrap_or_default();
    let sum = constraint.sum().unwrap_or_default().to_string();
    let values =
        [("digit", &*digit), ("others", &others.join(", ")), ("last", &last), ("sum", &sum)];
    let own = ["book_steps.", constraint.name()].concat();
    let reason = if wording.get(&own) == own { "book_steps.any_rule" } else { &own };
    ["book_steps.left", reason].map(|key| wording.fill(key, &values)).join(" ")
}
