//! How to play, in a box above the puzzles, for someone who has never tried.
//!
//! ```text
//! ┌──────────────────────────────────────────────┐
//! │ How to play              ▛▀▀▜  ▛▖ ▜  ▛▖ ▜    │
//! │ Fill the grid so that…   ▙  ▟  ▙▘ ▟  ▙  ▟    │
//! │ …from 1 to 9.            Row  Column  Box    │
//! │ Start where there are few gaps, and work out │
//! └──────────────────────────────────────────────┘
//! ```

use super::figure::{Figure, THIN};
use super::paragraph::{LARGE_PRINT, leading, paragraph, wrapped};
use super::{Drawing, Ink, Length, Mark, Square, Text, WIDTH, Wording};
use sudoku_press_generator::{House, Rules, Wide};

const STROKE: Length = 4;
const PADDING: Length = 36;
const FULL_WIDTH: Length = WIDTH - 2 * PADDING;
/// Every size of grid divides it into half cells.
const DIAGRAM: Length = 144;
const DIAGRAM_GAP: Length = 36;
const WIDEST_LABEL: Length = 290;
/// The side of a cell in the drawing of a cage.
const CAGE_CELL: Length = 100;
/// The same in large print, where its sum has 16 points.
const LARGE_CAGE_CELL: Length = 180;
/// In ordinary print, a rule or a tip that would take more lines of the full width gets smaller type.
const MOST_LINES: usize = 3;

/// One of each shape that holds every digit once.
pub fn houses_to_show(rules: &Rules<Wide>) -> Vec<House<Wide>> {
    let houses = [rules.rows(), rules.columns(), rules.blocks(), rules.extra_houses()];
    houses.into_iter().filter_map(|alike| alike.first().copied()).collect()
}

/// Draws the box across the page from `top`, with a rule and a tip, and gives its lower edge.
pub fn draw(
    marks: &mut Vec<Mark>,
    top: Length,
    rules: &Rules<Wide>,
    sentences: [String; 2],
    large_print: bool,
    wording: &Wording,
) -> Length {
    let (size, label_size, cage_cell) = match large_print {
        true => (LARGE_PRINT, LARGE_PRINT, LARGE_CAGE_CELL),
        false => (36, 30, CAGE_CELL),
    };
    let mut legend = Vec::new();
    let (legend_left, legend_baseline) =
        draw_legend(&mut legend, top + PADDING, rules, (label_size, cage_cell), wording);
    let beside = legend_left - DIAGRAM_GAP - PADDING;
    let room_at = |baseline: Length| {
        if baseline - size * 3 / 4 >= legend_baseline + label_size / 4 {
            FULL_WIDTH
        } else {
            beside
        }
    };

    let mut baseline = top + PADDING + size;
    let heading = Text::new(wording.get("sheet.how_to_play"), PADDING, baseline, size * 7 / 6);
    marks.push(Mark::Text(heading.bold().within(beside)));
    for words in sentences {
        let first = Text::new(words, PADDING, baseline + leading(size) + size / 4, size);
        let most = if large_print { usize::MAX } else { MOST_LINES };
        for line in flowing(&first, most, room_at) {
            baseline = line.y;
            marks.push(Mark::Text(line));
        }
    }
    marks.extend(legend);

    let bottom = baseline.max(legend_baseline) + PADDING;
    let mut frame = Drawing::on_page(Ink::Line(STROKE));
    let (left, right, top) = (STROKE / 2, WIDTH - STROKE / 2, top + STROKE / 2);
    frame.ring([(left, top), (right, top), (right, bottom), (left, bottom)]);
    marks.push(Mark::Drawing(frame));
    bottom
}

/// `text` in lines that are each as wide as there is room for at their baseline.
fn flowing(text: &Text, most: usize, room_at: impl Fn(Length) -> Length) -> Vec<Text> {
    let size = paragraph(text, FULL_WIDTH, most).first().map_or(text.size, |it| it.size);
    let (mut rest, mut lines) = (Text { size, ..text.clone() }, Vec::new());
    while let Some(line) = wrapped(&rest, room_at(rest.y)).into_iter().next() {
        rest.words = rest.words.get(line.words.len()..).unwrap_or_default().trim_start().into();
        rest.y += leading(size);
        lines.push(line);
    }
    lines
}

/// A labelled drawing of each shape in the rule, in a row that ends at the right.
/// Gives its left edge and the baseline of its labels.
fn draw_legend(
    marks: &mut Vec<Mark>,
    y: Length,
    rules: &Rules<Wide>,
    (size, cage_cell): (Length, Length),
    wording: &Wording,
) -> (Length, Length) {
    let cage = rules.cages().first().map(|_| None);
    let foot = y + if cage.is_some() { DIAGRAM.max(cage_cell) } else { DIAGRAM };
    let (y, baseline) = (foot - DIAGRAM, foot + leading(size));
    let shapes = houses_to_show(rules).into_iter().map(Some).chain(cage);
    let labelled = Vec::from_iter(shapes.map(|house| {
        let (name, side) = house.map_or(("cage", 2 * cage_cell), |it| (it.kind().name(), DIAGRAM));
        let label = Text::new(wording.named("sheet_houses", name), 0, baseline, size);
        let label = label.within(WIDEST_LABEL);
        (house, side.max(label.width()) + DIAGRAM_GAP, label)
    }));
    let left = WIDTH - labelled.iter().map(|(_, pitch, _)| pitch).sum::<Length>();
    let mut x = left;
    for (house, pitch, label) in labelled {
        match house {
            Some(house) => Figure::new(rules, Square { x, y, side: DIAGRAM }).diagram(marks, house),
            None => draw_cage(marks, (x, foot - cage_cell), cage_cell),
        }
        marks.push(Mark::Text(Text { x, ..label }));
        x += pitch;
    }
    (left, baseline)
}

/// The cage of the tip: two cells that add up to 3.
fn draw_cage(marks: &mut Vec<Mark>, (x, y): (Length, Length), side: Length) {
    let (width, height, inset) = (2 * side, side, side / 10);
    let square = Square { x, y, side: width };
    let drawing = |ink| Drawing { square, span: width, ink, steps: Vec::new() };
    let mut cells = drawing(Ink::Line(THIN));
    cells.ring([(0, 0), (width, 0), (width, height), (0, height)]);
    cells.line([(side, 0), (side, height)]);
    let mut cage = drawing(Ink::Dashes { stroke: THIN + 1, dash: 6, gap: 4 });
    let (right, bottom, opening) = (width - inset, height - inset, 4 * inset);
    cage.line([
        (opening, inset),
        (right, inset),
        (right, bottom),
        (inset, bottom),
        (inset, opening),
    ]);
    marks.extend([cells, cage].map(Mark::Drawing));

    let sum = Text::new("3".into(), x + inset, y + 3 * inset, side * 32 / 100).bold();
    let digit = |digit: &str, cell: Length| {
        Text::new(digit.into(), x + cell * side + side * 3 / 8, y + 7 * inset, side * 54 / 100)
    };
    marks.extend([sum, digit("1", 0), digit("2", 1)].map(Mark::Text));
}
