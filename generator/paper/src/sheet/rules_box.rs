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

use super::examples::Example;
use super::figure::Figure;
use super::paragraph::{LARGE_PRINT, leading, paragraph, wrapped};
use super::{Drawing, Ink, Length, Mark, Square, Text, WIDTH, Wording};
use sudoku_press_generator::{House, Rules, Wide};

const STROKE: Length = 4;
const PADDING: Length = 36;
const FULL_WIDTH: Length = WIDTH - 2 * PADDING;
const DIAGRAM: Length = 144;
const DIAGRAM_GAP: Length = 36;
const WIDEST_LABEL: Length = 290;
/// The side of a cell in an example of a rule.
const EXAMPLE_CELL: Length = 100;
/// The same in large print, where a cage's sum has 16 points.
const LARGE_EXAMPLE_CELL: Length = 140;
/// The words beside the drawings need this much.
const WIDEST_LEGEND: Length = 1400;
/// In ordinary print, a rule or a tip that would take more lines of the full width gets smaller type.
const MOST_LINES: usize = 3;

/// One of each shape that holds every digit once.
pub fn houses_to_show(rules: &Rules<Wide>) -> Vec<House<Wide>> {
    let houses = [rules.rows(), rules.columns(), rules.blocks(), rules.extra_houses()];
    houses.into_iter().filter_map(|alike| alike.first().copied()).collect()
}

/// Draws the box across the page from `top`, with the rules and a tip, and gives its lower edge.
pub fn draw(
    marks: &mut Vec<Mark>,
    top: Length,
    rules: &Rules<Wide>,
    sentences: Vec<String>,
    large_print: bool,
    wording: &Wording,
) -> Length {
    let (size, label_size, example_cell) = match large_print {
        true => (LARGE_PRINT, LARGE_PRINT, LARGE_EXAMPLE_CELL),
        false => (36, 30, EXAMPLE_CELL),
    };
    let mut legend = Vec::new();
    let (legend_left, legend_baseline) =
        draw_legend(&mut legend, top + PADDING, rules, (label_size, example_cell), wording);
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

/// Lists a mixed puzzle's rules from `top`, one under another, and gives their lower edge.
pub fn list(
    marks: &mut Vec<Mark>,
    top: Length,
    sentences: Vec<String>,
    large_print: bool,
) -> Length {
    let size = if large_print { LARGE_PRINT } else { 34 };
    let mut baseline = top + size - leading(size);
    for words in sentences {
        let first = Text::new(words, size, baseline + leading(size), size);
        marks.push(Mark::Text(Text::new("•".into(), 0, first.y, size)));
        for line in wrapped(&first, WIDTH - size) {
            baseline = line.y;
            marks.push(Mark::Text(line));
        }
    }
    baseline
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
    (size, cell): (Length, Length),
    wording: &Wording,
) -> (Length, Length) {
    let foot = y + DIAGRAM;
    let baseline = foot + leading(size);
    let houses = houses_to_show(rules).into_iter().map(Shown::House);
    let labelled = houses.chain(Example::of(rules).map(Shown::Example)).map(|shown| {
        let (name, side) = match shown {
            Shown::House(house) => (house.kind().name(), DIAGRAM),
            Shown::Example(example) => (example.rule.name(), example.length() * cell),
        };
        let label = Text::new(wording.named("sheet_houses", name), 0, baseline, size);
        let label = label.within(WIDEST_LABEL.max(side));
        (shown, side.max(label.width()) + DIAGRAM_GAP, label)
    });
    let mut labelled = Vec::from_iter(labelled);
    let width = |all: &[(Shown, Length, Text)]| all.iter().map(|it| it.1).sum::<Length>();
    // Rows and columns are the shapes that least need showing.
    while width(&labelled) > WIDEST_LEGEND {
        labelled.remove(0);
    }
    let left = WIDTH - width(&labelled);
    let mut x = left;
    for (shown, pitch, label) in labelled {
        let square = Square { x, y, side: DIAGRAM };
        match shown {
            Shown::House(house) => Figure::new(rules, square).diagram(marks, house),
            Shown::Example(example) => example.draw(marks, (x, foot - cell), cell, size),
        }
        marks.push(Mark::Text(Text { x, ..label }));
        x += pitch;
    }
    (left, baseline)
}

/// What one drawing of the legend shows.
enum Shown {
    House(House<Wide>),
    Example(Example),
}
