//! The pages that are mostly white: the title, the copyright, and the opening of each section.

use super::facts::Facts;
use super::flow::Flow;
use super::manuscript::Manuscript;
use super::markdown::{Breaks, blocks};
use super::shapes::{Frame, WHITE, coloured};
use super::sizes::THINNEST_LINE;
use crate::sheet::{Drawing, Ink, Length, Mark, Wording, joined};

/// A longer text is hard to read when it is centred.
const MOST_CENTRED_LINES: Length = 4;
/// A row of cells counts up to this many sections.
const MOST_COUNTED: usize = 9;

pub fn title_page(flow: &mut Flow, book: &Manuscript, wording: &Wording) {
    let (area, size, ruler) = (flow.area, flow.area.type_size, flow.ruler);
    let largest = ruler.heading(area.width.min(area.height) / 8);
    let facts = Facts::of(book.entries(), wording);
    let large = book.large_print.then(|| wording.get("book.large_print"));
    let facts = joined([facts.counted(), facts.level_range()].into_iter().chain(large));

    // However far a long title has shrunk, it stays the largest.
    let title_size =
        ruler.display(book.title.as_str(), largest, (area.width, area.height * 3 / 10)).1.size;
    let lesser = ruler.regular((size * 3 / 2).min(title_size * 3 / 4));
    let head = |flow: &mut Flow| {
        flow.display(book.title.as_str(), largest, area.height * 3 / 10);
        flow.top += size / 2;
        flow.display(book.subtitle.as_str(), lesser, area.height / 8);
    };
    let line = |flow: &mut Flow| _ = flow.display(&facts, ruler.regular(size), area.height / 12);
    let author = |flow: &mut Flow| _ = flow.display(book.author.as_str(), lesser, area.height / 9);
    let logo = book.logo_size((area.width / 2, area.height / 10));
    let logo_height = logo.map_or(0, |(_, height)| height + size);

    // What the words leave goes to the emblem and to four gaps.
    let words = flow.height_of(head) + flow.height_of(line) + flow.height_of(author);
    let spare = (area.height - words - logo_height - size).max(0);
    let cell = (area.width.min(area.height) / 12).min(spare / 6);
    let gap = (spare - 3 * cell) / 10;
    flow.top = gap * 3;
    head(flow);
    flow.top += gap * 2;
    if cell * 3 / 5 >= ruler.smallest {
        emblem(flow, cell);
    }
    flow.top += size;
    line(flow);
    flow.top += gap * 4;
    author(flow);
    if let Some((image, (width, height))) = book.logo.clone().zip(logo) {
        flow.keep_together(height);
        let frame = Frame { x: (area.width - width) / 2, y: area.height - height, width, height };
        flow.marks.push(Mark::Image(image, frame.corners()));
    }
}

/// One box of a grid, half solved.
fn emblem(flow: &mut Flow, cell: Length) {
    let labels = ["1", "", "7", "", "5", "", "3", "", "9"].map(String::from);
    cells(flow, cell, 3, &labels, 4);
}

/// A centred block of cells with these `labels`, in rows of `columns`. The one at `marked` is black.
fn cells(flow: &mut Flow, cell: Length, columns: Length, labels: &[String], marked: usize) {
    let (width, height) = (columns * cell, labels.len() as Length / columns * cell);
    flow.keep_together(height);
    let whole = Frame { x: (flow.area.width - width) / 2, y: flow.top, width, height };
    let mut lattice = Drawing::on_page(Ink::Line(THINNEST_LINE));
    for (label, place) in labels.iter().zip(0..) {
        let (x, y) = (whole.x + place % columns * cell, whole.y + place / columns * cell);
        lattice.line([(x + cell, y), (x + cell, y + cell), (x, y + cell)]);
        let face = flow.ruler.fitted(label, flow.ruler.heading(cell * 3 / 5), cell * 4 / 5);
        let label =
            flow.ruler.centred(label, face, x + cell / 2, y + cell / 2 + face.size * 35 / 100);
        if place as usize == marked {
            flow.marks.push(Frame { x, y, width: cell, height: cell }.drawn(0, Ink::Solid));
            flow.marks.push(coloured(WHITE, label));
        } else {
            flow.marks.extend(label);
        }
    }
    flow.marks.extend([Mark::Drawing(lattice), whole.drawn(0, Ink::Line(THINNEST_LINE * 3))]);
    flow.top += height;
}

/// Small type at the foot of the page. A book that gives none has its title and author there.
pub fn copyright_page(flow: &mut Flow, book: &Manuscript) {
    let face = flow.ruler.regular(flow.area.type_size * 4 / 5);
    let write = |flow: &mut Flow| {
        if book.copyright.trim().is_empty() {
            flow.text(book.title.as_str(), flow.ruler.bold(face.size));
            flow.text(book.author.as_str(), face);
        }
        flow.prose(&book.copyright, face, Breaks::Kept);
    };
    flow.top = (flow.area.height - flow.height_of(write)).max(0);
    write(flow);
}

/// A title, the `puzzles` that follow, and any `text`. A section's `place` is its own and the count.
pub fn opening_page(
    flow: &mut Flow,
    place: Option<(usize, usize)>,
    [title, puzzles, text]: [&str; 3],
) {
    let (area, size, body, ruler) = (flow.area, flow.area.type_size, flow.body(), flow.ruler);
    let text = blocks(text, Breaks::Unwrapped);
    let is_short = text.iter().all(|block| block.depth == 0)
        && flow.height_of(|flow| flow.blocks(&text, body, false))
            <= MOST_CENTRED_LINES * body.leading();
    flow.top = area.height / if is_short { 5 } else { 12 };
    let cell = (size * 3).min(130);
    match place {
        Some((place, count @ 2..=MOST_COUNTED))
            if count as Length * cell < area.width - cell / 4 =>
        {
            let numbers = Vec::from_iter((1..=count).map(|number| number.to_string()));
            cells(flow, cell, count as Length, &numbers, place);
        }
        Some((place, 2..)) => cells(flow, cell * 5 / 4, 1, &[(place + 1).to_string()], 0),
        _ => emblem(flow, (size * 2).min(100)),
    }
    flow.top += size * 2;
    flow.display(title, ruler.heading((size * 3).min(140)), area.height / 4);
    flow.top += size * 3 / 4;
    flow.keep_together(size * 3);
    flow.rule(size * 5, 6);
    flow.top += size;
    flow.display(puzzles, ruler.regular(size * 5 / 4), area.height / 8);
    flow.top += size * 2;
    flow.blocks(&text, body, is_short);
}
