//! What a figure draws is held to its rules, at every size that a sheet can give it.

use super::Figure;
use crate::sheet::{Drawing, Ink, Length, Mark, Point, Square, Step, Style, Text};
use std::collections::BTreeSet;
use sudoku_press_generator::{Cell, CellSet, Kind, Level, Name, Number, Numbered, Wide};
use sudoku_press_generator::{Grid, Rules, Series, Symmetry};

/// From six on a browser's page, under every heading, to one on a page.
fn cell_sizes() -> impl Iterator<Item = Length> {
    (62..=198).step_by(2)
}

fn puzzle(name: &str) -> Numbered {
    name.parse::<Name>().unwrap().generate()
}

/// Each size in ordinary print, and in large print from the least that two on a page have.
fn sizes_and_styles() -> impl Iterator<Item = (Length, Style)> {
    let large = Style { large_print: true, ..Style::default() };
    let in_large = cell_sizes().filter(|&cell| cell >= 70).map(move |cell| (cell, large));
    cell_sizes().map(|cell| (cell, Style::default())).chain(in_large)
}

fn key(puzzle: &Numbered, cell: Length) -> Vec<Mark> {
    key_in(Style::default(), puzzle, cell)
}

fn key_in(style: Style, puzzle: &Numbered, cell: Length) -> Vec<Mark> {
    let (rules, mut marks) = (&puzzle.sudoku.widened().rules, Vec::new());
    let square = Square { x: 0, y: 0, side: cell * rules.geometry().side() as Length };
    Figure { style, ..Figure::new(rules, square) }.key(
        &mut marks,
        puzzle.sudoku.givens(),
        puzzle.solution,
    );
    marks
}

fn drawings(marks: &[Mark]) -> Vec<&Drawing> {
    marks.iter().filter_map(|it| if let Mark::Drawing(it) = it { Some(it) } else { None }).collect()
}

fn sums(marks: &[Mark]) -> Vec<&Text> {
    marks.iter().filter_map(|it| if let Mark::Text(it) = it { Some(it) } else { None }).collect()
}

fn segments(drawing: &Drawing) -> Vec<(Point, Point)> {
    let (mut start, mut pen, mut segments) = ((0, 0), (0, 0), Vec::new());
    for &step in &drawing.steps {
        match step {
            Step::Move(point) => (start, pen) = (point, point),
            Step::Curve(..) => panic!("a grid has only straight lines"),
            Step::Line(point) => segments.push((std::mem::replace(&mut pen, point), point)),
            Step::Close => segments.push((pen, start)),
        }
    }
    segments
}

/// Left, top, right and bottom on the page, of each straight stroke.
fn strokes(drawing: &Drawing) -> Vec<[f64; 4]> {
    let (Ink::Line(stroke) | Ink::Dashes { stroke, .. }) = drawing.ink else { return Vec::new() };
    let scale = f64::from(drawing.square.side) / f64::from(drawing.span);
    let edge = |at: i32, side: i32| (f64::from(at) + f64::from(side * stroke) / 2.0) * scale;
    let around = |((x, y), (to_x, to_y)): (Point, Point)| {
        [edge(x.min(to_x), -1), edge(y.min(to_y), -1), edge(x.max(to_x), 1), edge(y.max(to_y), 1)]
    };
    segments(drawing).into_iter().map(around).collect()
}

/// The clear paper between two rectangles.
fn clearance(a: [f64; 4], b: [f64; 4]) -> f64 {
    [b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3]].into_iter().fold(f64::MIN, f64::max)
}

/// The ink of `count` digits, by the measures of Arimo and Arial.
fn ink_of_digits(left: f64, baseline: Length, size: Length, count: usize) -> [f64; 4] {
    let (baseline, size) = (f64::from(baseline), f64::from(size));
    let right = left + size * (0.556 * count as f64 - 0.03);
    [left + size * 0.03, baseline - size * 0.7, right, baseline + size * 0.01]
}

/// The neighbouring cells that have a stroke of `drawing` between their middles.
fn parted(
    drawing: &Drawing,
    cells: CellSet<Wide>,
    cell: Length,
) -> BTreeSet<(Cell<Wide>, Cell<Wide>)> {
    let middle = |position: usize| f64::from(position as Length * cell + cell / 2);
    let strokes = strokes(drawing);
    let is_crossed = |&(a, b): &(Cell<Wide>, Cell<Wide>)| {
        let way = [a.column(), a.row(), b.column(), b.row()].map(middle);
        strokes.iter().any(|&stroke| clearance(way, stroke) < 0.0)
    };
    neighbours(cells).filter(is_crossed).collect()
}

fn neighbours(cells: CellSet<Wide>) -> impl Iterator<Item = (Cell<Wide>, Cell<Wide>)> {
    cells.iter().flat_map(move |a| {
        let (row, column) = (a.row(), a.column());
        let next = [Cell::at(row, column + 1), Cell::at(row + 1, column)].into_iter().flatten();
        next.filter(move |&b| cells.contains(b)).map(move |b| (a, b))
    })
}

#[test]
fn heavy_lines_part_the_blocks_and_dashes_the_cages_and_nothing_else() {
    for (&kind, number) in Kind::ALL.iter().flat_map(|kind| (1..=2).map(move |it| (kind, it))) {
        let series = Series::new(kind, Level::Easy, Symmetry::Symmetric).unwrap();
        let puzzle = series.name(Number::new(number).unwrap()).generate();
        let (rules, marks) = (&puzzle.sudoku.widened().rules, key(&puzzle, 198));
        let in_different = |parts: Vec<CellSet<Wide>>| -> BTreeSet<_> {
            let differ = |&(a, b): &_| parts.iter().any(|it| it.contains(a) != it.contains(b));
            neighbours(rules.cells()).filter(differ).collect()
        };
        let parted_by = |is_wanted: fn(Ink) -> bool| -> BTreeSet<_> {
            // Rims and dots are drawn in finer units than the grid.
            let is_rim = |it: &Drawing| matches!(it.ink, Ink::Line(_)) && it.span != it.square.side;
            let wanted = drawings(&marks).into_iter().filter(|it| is_wanted(it.ink) && !is_rim(it));
            wanted.flat_map(|it| parted(it, rules.cells(), 198)).collect()
        };
        let blocks = in_different(rules.blocks().iter().map(|it| it.cells()).collect());
        let cages = in_different(rules.cages().iter().map(|it| it.cells()).collect());
        assert_eq!(parted_by(|ink| matches!(ink, Ink::Line(7..))), blocks, "{}", puzzle.name);
        assert_eq!(parted_by(|ink| matches!(ink, Ink::Dashes { .. })), cages, "{}", puzzle.name);
    }
}

#[test]
fn every_sum_is_in_its_first_cell_and_touches_no_line_or_digit() {
    let puzzles = ["killer-easy-1", "killer-medium-1"].map(puzzle);
    for (puzzle, (cell, style)) in
        puzzles.iter().flat_map(|it| sizes_and_styles().map(move |each| (it, each)))
    {
        let sudoku = puzzle.sudoku.widened();
        let (cages, marks) = (sudoku.rules.cages(), key_in(style, puzzle, cell));
        let mut others: Vec<_> = drawings(&marks).into_iter().flat_map(strokes).collect();
        for mark in &marks {
            let Mark::Digits(digits) = mark else { continue };
            for (y, row) in digits.rows() {
                let left = |centre| f64::from(centre) - f64::from(digits.size) * 0.278;
                others.extend(row.map(|(x, _)| ink_of_digits(left(x), y, digits.size, 1)));
            }
        }
        assert_eq!(sums(&marks).len(), cages.len());
        for (sum, cage) in sums(&marks).into_iter().zip(cages) {
            assert_eq!(sum.words, cage.sum().to_string());
            let home = Cell::at((sum.y / cell) as usize, (sum.x / cell) as usize);
            assert_eq!(home, Some(cage.head()));
            let ink = ink_of_digits(sum.x.into(), sum.y, sum.size, sum.words.len());
            let least = others.iter().map(|&other| clearance(ink, other)).fold(f64::MAX, f64::min);
            assert!(least >= 1.0, "{least} round {} in a cell of {cell}, {style:?}", sum.words);
        }
    }
}

#[test]
fn from_the_cells_of_a_picture_up_a_digit_is_far_enough_below_a_sum_for_a_taller_font() {
    let puzzle = puzzle("killer-easy-1");
    for cell in cell_sizes().filter(|&cell| cell >= 80) {
        let marks = key(&puzzle, cell);
        for mark in &marks {
            let Mark::Digits(digits) = mark else { continue };
            let top = digits.rows().next().unwrap().0 - digits.size * 7 / 10;
            assert!(top - sums(&marks)[0].y % cell >= 5, "in a cell of {cell}");
        }
    }
}

#[test]
fn a_cage_keeps_clear_of_the_grid_and_turns_in_the_middle_of_a_dash() {
    let puzzle = puzzle("killer-medium-1");
    for (cell, style) in sizes_and_styles() {
        let marks = key_in(style, &puzzle, cell);
        let [_, blocks, cages] = drawings(&marks)[..] else { panic!("three drawings") };
        let Ink::Dashes { dash, gap, .. } = cages.ink else { panic!("dashes") };
        for ((x, y), (to_x, to_y)) in segments(cages) {
            assert!(x == to_x || y == to_y);
            assert_eq!((to_x - x + to_y - y) % (dash + gap), 0);
        }
        let heavy = strokes(blocks);
        for stroke in strokes(cages) {
            // A cage crosses a box's line at right angles, and must not run along one.
            let is_level = |it: [f64; 4]| it[2] - it[0] > it[3] - it[1];
            for &line in heavy.iter().filter(|&&line| is_level(line) == is_level(stroke)) {
                assert!(clearance(stroke, line) >= 3.0, "in a cell of {cell}, {style:?}");
            }
        }
    }
}

#[test]
fn a_diagram_shows_the_blocks_and_drops_cell_lines_that_would_run_together() {
    for (name, count) in [("4x4-easy-1", 3), ("easy-1", 2), ("jigsaw-easy-1", 2)] {
        let (rules, mut marks) = (puzzle(name).sudoku.widened().rules, Vec::new());
        Figure::new(&rules, Square { x: 0, y: 0, side: 144 }).diagram(&mut marks, rules.rows()[0]);
        let drawings = drawings(&marks);
        assert_eq!(drawings.len(), count, "{name}");
        let outlines = drawings[count - 2].steps.iter().filter(|&&step| step == Step::Close);
        assert_eq!(outlines.count(), rules.size(), "{name}");
    }
}

#[test]
fn diagonals_are_traced_in_black_through_every_corner_and_no_digit() {
    let marks = key(&puzzle("diagonal-easy-1"), 66);
    let [shade, _, tracing, _] = drawings(&marks)[..] else { panic!("four drawings") };
    assert_eq!((shade.ink, tracing.ink), (Ink::SHADE, Ink::Line(3)));
    let strokes = segments(tracing);
    assert_eq!(strokes.len(), 20);
    for (x, y) in strokes.into_iter().flat_map(|(from, to)| [from, to]) {
        assert!(x == y || x + y == 9 * 66);
        assert!((x % 66 - 33).abs() > 66 / 4);
    }
}

/// A puzzle under `rules`, with `digits` first in its top row.
fn drawn(rules: &str, digits: &str) -> Vec<Mark> {
    let (rules, mut marks) = (rules.parse::<Rules<Wide>>().unwrap(), Vec::new());
    let givens = rules.read_grid(&format!("{digits:.<81}")).unwrap();
    Figure::new(&rules, Square { x: 0, y: 0, side: 9 * 120 }).puzzle(&mut marks, givens);
    marks
}

#[test]
fn every_drawn_rule_shows_differently_once_a_copier_has_dropped_the_greys() {
    let parts = ["c1112", "c1112s3", "o11", "e11", "t1112", "a1112", "w1112", "b1112", "x1112"];
    let is_grey = |mark: &Mark| {
        let Mark::Drawing(drawing) = mark else { return false };
        matches!(drawing.ink, Ink::Tint(_) | Ink::Round { percent: ..100, .. })
    };
    let mut copies: Vec<Vec<Mark>> = Vec::new();
    for part in parts.into_iter().chain(["v1112", "windows", "rising", "antiking"]) {
        let mut copy = drawn(&format!("mixed:{part}"), "");
        copy.retain(|mark| !is_grey(mark));
        assert!(!copies.contains(&copy), "{part}");
        copies.push(copy);
    }
}

#[test]
fn a_black_line_breaks_for_a_digit_and_the_grey_goes_on() {
    let pieces = |digits, wanted: fn(u8) -> bool| {
        let marks = drawn("thermo:t111213", digits);
        let is_wanted =
            |it: &&Drawing| matches!(it.ink, Ink::Round { percent, .. } if wanted(percent));
        segments(drawings(&marks).into_iter().find(is_wanted).unwrap())
    };
    let middle = |pieces: Vec<(Point, Point)>| pieces[1].0.0 - pieces[0].1.0;
    assert_eq!(middle(pieces("", |it| it == 100)), 0);
    assert!(middle(pieces(".5", |it| it == 100)) >= 200);
    assert_eq!(middle(pieces(".5", |it| it < 100)), 0);
}

#[test]
fn no_line_crosses_the_gaps_of_a_samurai() {
    let rules = "samurai".parse::<Rules<Wide>>().unwrap();
    let mut marks = Vec::new();
    Figure::new(&rules, Square { x: 0, y: 0, side: 21 * 80 }).puzzle(&mut marks, Grid::EMPTY);
    let gap = [9.2, 0.0, 11.8, 5.8].map(|it| it * 80.0);
    assert!(drawings(&marks).into_iter().flat_map(strokes).all(|it| clearance(gap, it) > 0.0));
}
