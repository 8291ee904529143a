//! The rules of each kind that the book holds.

use super::Manuscript;
use super::flow::Flow;
use super::press::{MINIMUMS, figure};
use super::ruler::Face;
use crate::sheet::{CAGE_CELL, Length, Square, Style, Wording, draw_cage, houses_to_show};
use sudoku_press_generator::{Kind, Rules, Wide};

/// Every size of grid divides a multiple of it into whole cells.
const DIAGRAM_STEP: Length = 36;

pub fn how_to_play(flow: &mut Flow, book: &Manuscript, wording: &Wording) {
    let (body, size) = (flow.body(), flow.area.type_size);
    let first_of = |kind: &Kind| book.entries().find(|entry| entry.kind() == *kind);
    let firsts = Kind::ALL.iter().filter_map(first_of);
    let kinds = Vec::from_iter(firsts.map(|entry| entry.sudoku.widened().rules));
    let mut tips = Vec::new();
    for rules in &kinds {
        let mut text = wording.rule(rules.kind(), Style::default());
        let tip = wording.tip(rules, Style::default());
        if !tips.contains(&tip) {
            text = [&text, "\n\n", &tip].concat();
            tips.push(tip);
        }
        let (heading, side) = (Face::bold(size * 5 / 4), diagram_side(flow));
        flow.keep_together(heading.leading() + flow.height_of(&text, body) + side + size * 3);
        if kinds.len() > 1 || rules.kind() != Kind::Classic {
            flow.text(&wording.named("kinds", rules.kind().name()), heading);
            flow.top += size / 4;
        }
        flow.text(&text, body);
        flow.top += size * 2 / 3;
        diagrams(flow, rules, wording);
        flow.top += size * 3 / 2;
    }
    let has_code = |site| book.entries().any(|entry| entry.address(site, false).is_some());
    if book.site.as_deref().is_some_and(has_code) {
        flow.text(&wording.get("book.codes"), body);
    }
}

/// Four fit across the page.
fn diagram_side(flow: &Flow) -> Length {
    (flow.area.width / 5).min(flow.area.type_size * 6) / DIAGRAM_STEP * DIAGRAM_STEP
}

/// A row of small grids, each with one shape that holds every digit once, and any cage.
fn diagrams(flow: &mut Flow, rules: &Rules<Wide>, wording: &Wording) {
    let (side, face) = (diagram_side(flow), Face::regular(flow.area.type_size * 3 / 4));
    let pitch = (flow.area.width / 4).min(side * 3 / 2);
    flow.keep_together(side + face.size / 3 + face.leading());
    let top = flow.top;
    flow.top += side + face.size / 3;
    let y = flow.next_line(face);
    let cage = rules.cages().first().map(|_| None);
    for (house, place) in houses_to_show(rules).into_iter().map(Some).chain(cage).zip(0..) {
        let width = house.map_or(2 * CAGE_CELL, |_| side);
        let x = (MINIMUMS.line + place * pitch).min(flow.area.width - MINIMUMS.line - width);
        match house {
            Some(house) => {
                figure(rules, Square { x, y: top, side }).diagram(&mut flow.marks, house)
            }
            None => draw_cage(&mut flow.marks, x, top + side - CAGE_CELL, MINIMUMS.line),
        }
        let label = wording.named("sheet_houses", house.map_or("cage", |it| it.kind().name()));
        let label = flow.ruler.shortened(&label, face, pitch - face.size / 3);
        flow.marks.extend(face.starting(&label, x, y));
    }
}
