//! What the front and the back are both made of: stacks of centred words, and a grid on a card.

use super::palette::Palette;
use crate::book::facts::Facts;
use crate::book::manuscript::Manuscript;
use crate::book::ruler::{Face, Ruler};
use crate::book::shapes::{Frame, WHITE, coloured, in_digits, placed};
use crate::book::sizes::{Extent, Print, Purpose, whole_side};
use crate::sheet::{Colour, Drawing, Entry, Ink, Length, Mark, Square, Wording, loops};

pub struct Cover<'a> {
    pub book: &'a Manuscript,
    pub wording: &'a Wording,
    pub ruler: &'a Ruler,
    pub facts: Facts<'a>,
    pub palette: Palette,
    /// How far words keep from the trim and the folds.
    pub margin: Length,
}

/// Centred things, one under another, which are placed once their height is known.
pub struct Stack<'a> {
    ruler: &'a Ruler,
    pub width: Length,
    pub height: Length,
    marks: Vec<Mark>,
}

impl<'a> Stack<'a> {
    pub fn new(ruler: &'a Ruler, width: Length) -> Self {
        Self { ruler, width, height: 0, marks: Vec::new() }
    }

    /// Leaves `height` before whatever comes next, unless that is the first.
    pub fn gap(&mut self, height: Length) {
        self.height += if self.marks.is_empty() { 0 } else { height };
    }

    /// Adds `words` in type up to `largest`, within `height` if they can be. Gives the size that fitted.
    pub fn words(&mut self, words: &str, largest: Face, height: Length, colour: Colour) -> Length {
        let (lines, face) = self.ruler.display(words, largest, (self.width, height));
        for line in &lines {
            let line = self.ruler.centred(line, face, 0, self.height + face.size * 88 / 100);
            self.marks.push(coloured(colour, line));
            self.height += face.size * 112 / 100;
        }
        face.size
    }

    /// Adds a row of `labels` on rounded tabs, if they fit on one line.
    pub fn tabs(&mut self, labels: &[String], largest: Face, palette: Palette) -> bool {
        let width = |label: &String, face: Face| self.ruler.width(label, face) + face.size * 3 / 2;
        let row = |face: Face| {
            labels.iter().map(|it| width(it, face) + face.size / 3).sum::<Length>() - face.size / 3
        };
        let sizes = (self.ruler.smallest.max(largest.size * 2 / 3)..=largest.size).rev();
        let Some(face) =
            sizes.map(|size| Face { size, ..largest }).find(|&it| row(it) <= self.width)
        else {
            return false;
        };
        let (mut x, height) = (-row(face) / 2, face.size * 17 / 10);
        for label in labels {
            let tab = Frame { x, y: self.height, width: width(label, face), height };
            let label = self.ruler.centred(
                label,
                face,
                tab.middle().0,
                tab.middle().1 + face.size * 35 / 100,
            );
            self.marks.extend([
                tab.filled(height / 2, palette.accent),
                coloured(palette.on_accent, label),
            ]);
            x += tab.width + face.size / 3;
        }
        self.height += height;
        true
    }

    /// With the middle of its top edge at `x` and `y`.
    pub fn at(self, x: Length, y: Length) -> Mark {
        placed((x, y), self.marks)
    }
}

/// The least side of a card for `entry`.
pub fn smallest_card(entry: &Entry) -> Length {
    let extent = Extent::of_entry(entry);
    let purpose = if extent.has_constraints { Purpose::Example } else { Purpose::Answer };
    (Print::ORDINARY.smallest_cell(extent, purpose) + 2) * extent.across * 11 / 10
}

/// A puzzle on a white card of this `side`, with its middle at the origin.
pub fn card(entry: &Entry, side: Length, print: Print, palette: Palette) -> Vec<Mark> {
    let (sudoku, extent) = (entry.sudoku.widened(), Extent::of_entry(entry));
    let rules = &sudoku.rules;
    let grid = whole_side(side * 93 / 100, extent.across);
    let (square, cell) = (Square { x: -grid / 2, y: -grid / 2, side: grid }, grid / extent.across);
    // Every other box is tinted, unless the rules have shades of their own.
    let mut tint = Drawing { square, span: grid, ink: Ink::Solid, steps: Vec::new() };
    let geometry = rules.geometry();
    for block in
        rules.blocks().iter().filter(|_| rules.has_boxes() && rules.extra_houses().is_empty())
    {
        let place = block
            .cells()
            .iter()
            .next()
            .map(|it| it.row() / geometry.box_height + it.column() / geometry.box_width);
        if place.is_some_and(|place| place % 2 == 1) {
            loops(block.cells(), cell, 0).for_each(|corners| tint.ring(corners));
        }
    }
    let is_large = print.is_large && cell >= print.smallest_cell(extent, Purpose::Example);
    let mut figure = Print { is_large, ..print }.figure(rules, square, Purpose::Example);
    // Bold digits carry to a shop's thumbnail.
    figure.style.large_print |= cell >= 60 && !extent.has_constraints && rules.size() <= 9;
    let (drop, radius) = (side / 50, side / 40);
    vec![
        Frame::around((drop, drop), side, side).filled(radius, palette.shadow),
        Frame::around((0, 0), side, side).filled(radius, WHITE),
        coloured(palette.tint, (!tint.steps.is_empty()).then_some(Mark::Drawing(tint))),
        in_digits(|marks| figure.puzzle(marks, sudoku.givens)),
    ]
}
