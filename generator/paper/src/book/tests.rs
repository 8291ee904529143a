//! What a printer asks of every mark, at the extremes of trim, count and text.

use super::arrangement::{Arrangement, Needs};
use super::press::{GUTTERS, figure};
use super::ruler::{Face, Ruler};
use super::*;
use crate::pdf::POINTS_PER_UNIT;
use crate::sheet::{
    Align, Drawing, Entry, Identity, Ink, Length, Mark, Part, Square, Step, Text, Title, Weight,
    Wording,
};
use sudoku_press_generator::{Kind, Name};

const TRIMS: [(f64, f64); 6] = [
    (100.0, 135.0),
    (100.0, 420.0),
    (305.0, 135.0),
    (305.0, 420.0),
    (152.4, 228.6),
    (215.9, 279.4),
];

/// Left, top, right and bottom.
type Bounds = [Length; 4];

fn entry(kind: Kind) -> Entry {
    format!("{kind}-easy-1").parse::<Name>().unwrap().generate().into()
}

/// Every kind, and every text as long and as wide as it may be.
fn crowded_manuscript() -> Manuscript {
    let (wide, wordy) =
        (Title::shortened(&"W".repeat(100)), Title::shortened(&"Wide word ".repeat(10)));
    let prose = format!("{}\n\n{}", "Some words to fill a page. ".repeat(60), "m".repeat(300));
    let own = Identity::Own { label: wide.clone(), page: None };
    let entries = Kind::ALL.iter().map(|&kind| entry(kind));
    let entries = entries.chain([Entry { identity: own, ..entry(Kind::Classic) }]);
    let entries = Vec::from_iter(entries.flat_map(|entry| vec![entry; 4]));
    let section = Section { title: wide.clone(), text: prose.clone(), per_page: 1, entries };
    let short = Section {
        title: wordy.clone(),
        text: "Short".into(),
        per_page: 1,
        entries: vec![entry(Kind::Classic)],
    };
    Manuscript {
        title: wide.clone(),
        subtitle: wordy,
        author: wide,
        copyright: prose.clone(),
        introduction: prose,
        names: true,
        sections: [section].into_iter().chain(vec![short; 8]).collect(),
        ..Manuscript::default()
    }
}

fn text_bounds(text: &Text, ruler: &Ruler) -> Bounds {
    let face = if text.weight == Weight::Bold { Face::bold } else { Face::regular };
    let width = ruler.width(&text.words, face(text.size));
    let left = text.x - if text.align == Align::Right { width } else { 0 };
    [left, text.y - text.size * 7 / 10, left + width, text.y]
}

fn square_bounds(Square { x, y, side }: Square) -> Bounds {
    [x, y, x + side, y + side]
}

/// Where the pen goes in a drawing.
fn points(mark: &Mark) -> Vec<Bounds> {
    let Mark::Drawing(Drawing { square, span, steps, .. }) = mark else { return Vec::new() };
    let point = |step: &Step| {
        let (Step::Move((x, y)) | Step::Line((x, y))) = *step else { return None };
        let (x, y) = (square.x + x * square.side / span, square.y + y * square.side / span);
        Some([x, y, x, y])
    };
    steps.iter().filter_map(point).collect()
}

fn union(a: Bounds, b: Bounds) -> Bounds {
    [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn assert_heavy_enough(mark: &Mark) {
    let (length, least) = match mark {
        Mark::Text(text) => (text.size as f32, 7.0),
        Mark::Digits(digits) => (digits.size as f32, 7.0),
        Mark::Rule { stroke, .. } => (*stroke as f32, 0.75),
        Mark::Drawing(drawing) => match drawing.ink {
            Ink::Line(stroke) | Ink::Dashes { stroke, .. } => {
                ((stroke * drawing.square.side) as f32 / drawing.span as f32, 0.75)
            }
            Ink::Shade => return,
        },
        Mark::Code(..) | Mark::Logo(_) => return,
    };
    assert!(length * POINTS_PER_UNIT >= least, "{mark:?}");
}

fn assert_printable(manuscript: &Manuscript) {
    let (wording, ruler) = (Wording::default(), Ruler::new(&[]).unwrap());
    let book = Book::new(manuscript, &wording, &[]).unwrap();
    let (width, height) = manuscript.trim.points();
    let leaves = Vec::from_iter((0..book.page_count()).map(|index| book.leaf(index)));
    assert!(leaves.len().is_multiple_of(2));
    assert!(leaves.windows(2).all(|two| two.iter().any(|leaf| !leaf.marks.is_empty())));
    for (leaf, number) in leaves.iter().zip(1..) {
        leaf.marks.iter().for_each(assert_heavy_enough);
        // A grid's own lines and sums belong inside it, so one box stands for them all.
        let is_alike = |a: &Mark, b: &Mark| match (a, b) {
            (Mark::Drawing(a), Mark::Drawing(b)) => a.square == b.square,
            _ => false,
        };
        let is_sum = |mark: &&Mark| matches!(mark, Mark::Text(text) if text.room == crate::WIDTH);
        let marks = Vec::from_iter(leaf.marks.iter().filter(|mark| !is_sum(mark)));
        let boxes = marks.chunk_by(|a, b| is_alike(a, b)).filter_map(|alike| match alike[0] {
            Mark::Text(text) => Some(text_bounds(text, &ruler)),
            Mark::Code(_, square) => Some(square_bounds(*square)),
            _ => alike.iter().flat_map(|mark| points(mark)).reduce(union),
        });
        let boxes = Vec::from_iter(boxes);
        let place = format!("page {number} of {:?}", manuscript.trim);
        let (left, right) = if number % 2 == 1 { (27.0, 18.0) } else { (18.0, 27.0) };
        for (index, &bounds) in boxes.iter().enumerate() {
            let [x0, y0, x1, y1] = bounds.map(|it| it as f32 * POINTS_PER_UNIT);
            let (x, y) = leaf.origin;
            assert!(x + x0 >= left && x + x1 <= width - right, "{bounds:?} on {place}");
            assert!(y - y0 <= height - 18.0 && y - y1 >= 22.0, "{bounds:?} on {place}");
            let met = boxes[..index].iter().find(|&&other| overlap(bounds, other));
            assert_eq!(met, None, "{bounds:?} on {place}");
        }
    }
}

#[test]
fn every_mark_is_heavy_enough_inside_the_margins_and_clear_of_the_others() {
    let mut manuscript = crowded_manuscript();
    for (width, height) in TRIMS {
        manuscript.trim = Trim::new(width, height).unwrap();
        for (count, has_codes) in [(1, true), (2, true), (4, false), (12, true), (12, false)] {
            manuscript.sections[0].per_page = count;
            manuscript.answers_per_page = Some(count);
            manuscript.site = has_codes.then(|| "https://example.org/".into());
            assert_printable(&manuscript);
        }
    }
}

#[test]
fn no_sum_touches_a_digit_in_any_killer_that_a_book_can_hold() {
    let (Entry { sudoku, solution, .. }, ruler) = (entry(Kind::Killer), Ruler::new(&[]).unwrap());
    let trims = (100..=305).map(|width| Trim::new(width.into(), 135.0).unwrap());
    for area in trims.flat_map(|trim| GUTTERS.map(|(_, gutter)| trim.area(gutter))) {
        let needs = Needs { part: Part::Puzzles, kind: Kind::Killer, name: true, code: true };
        let slot = Arrangement::new(area, needs, Some(12)).slots().next().unwrap();
        assert!(slot.grid.side >= 540);
    }
    let sudoku = sudoku.widened();
    for cell in (60..=120).step_by(2) {
        let mut marks = Vec::new();
        figure(&sudoku.rules, Square { x: 0, y: 0, side: 9 * cell }).key(
            &mut marks,
            sudoku.givens,
            solution,
        );
        marks.iter().for_each(assert_heavy_enough);
        let (mut sums, mut digits) = (Vec::new(), Vec::new());
        for mark in &marks {
            match mark {
                Mark::Text(sum) => sums.push(text_bounds(sum, &ruler)),
                Mark::Digits(grid) => {
                    let (half, tall) = (grid.size * 28 / 100, grid.size * 7 / 10);
                    for (y, row) in grid.rows() {
                        digits.extend(row.map(|(x, _)| [x - half, y - tall, x + half, y]));
                    }
                }
                _ => {}
            }
        }
        assert_eq!((sums.len(), digits.len()), (sudoku.rules.cages().len(), 81));
        assert!(sums.iter().all(|&sum| !digits.iter().any(|&it| overlap(sum, it))), "{cell}");
    }
}

#[test]
fn long_words_are_broken_or_cut_short_and_titles_are_balanced() {
    let (ruler, face) = (Ruler::new(&[]).unwrap(), Face::regular(100));
    // Each figure is 55.6 wide, and an ellipsis 100.
    assert_eq!(ruler.lines("1 2 3456789", face, 230), ["1 2 3", "4567", "89"]);
    assert_eq!(ruler.shortened("1234", face, 230), "1234");
    assert_eq!(ruler.shortened("12345", face, 230), "12…");
    assert_eq!(ruler.shortened("12345", face, 90), "");
    assert_eq!(ruler.display("11 22 33 44", face, (420, 1000)).0, ["11 22", "33 44"]);
}
