//! What a page is made of: a few kinds of mark, at fixed places.

use super::{Drawing, Length, Logo, QrCode, Square, WIDTH};
use sudoku_press_generator::{Cell, Digit, Grid, Wide};

/// One side of a sheet of paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The height of the printed area.
    pub height: Length,
    /// What is printed, in reading order.
    pub marks: Vec<Mark>,
}

/// Something printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// One line of words.
    Text(Text),
    /// The lines or shades of a grid.
    Drawing(Drawing),
    /// Digits in the cells of a grid.
    Digits(Box<Digits>),
    /// A link to scan, and the square that it fills.
    Code(QrCode, Square),
    /// The logo, in the top left corner.
    Logo(Logo),
    /// A line to write on.
    Rule {
        /// Where it starts.
        left: Length,
        /// Where it ends.
        right: Length,
        /// How far down it is.
        y: Length,
        /// Its thickness.
        stroke: Length,
    },
    /// A group with a look of its own.
    #[cfg(feature = "book")]
    Styled(super::Look, Vec<Mark>),
    /// A picture that fills the frame from the first point to the second, and is cropped to it.
    /// It is never in a group.
    #[cfg(feature = "book")]
    Image(std::sync::Arc<super::Image>, [super::Point; 2]),
}

impl Drawing {
    /// Adds to `marks` those of `drawings` that draw anything.
    pub(crate) fn add_all(marks: &mut Vec<Mark>, drawings: impl IntoIterator<Item = Self>) {
        marks.extend(drawings.into_iter().filter(|it| !it.steps.is_empty()).map(Mark::Drawing));
    }
}

/// The digits of a grid, each in the middle of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits {
    /// The outline of the grid.
    pub square: Square,
    /// How many cells a side has.
    pub across: usize,
    /// What to print. No digit is above 9.
    pub grid: Grid<Wide>,
    /// The size of the type.
    pub size: Length,
    /// The weight of the type.
    pub weight: Weight,
}

impl Digits {
    /// Each row's baseline, with the centre and the digit of its filled cells.
    pub fn rows(&self) -> impl Iterator<Item = (Length, impl Iterator<Item = (Length, Digit)>)> {
        let Square { x, y, side } = self.square;
        let halves = 2 * self.across as Length;
        let middle = move |index: usize| (2 * index as Length + 1) * side / halves;
        // Digits stand 0.7 of the type size tall.
        let half_height = self.size * 35 / 100;
        (0..self.across).map(move |row| {
            let filled =
                move |column| Some((x + middle(column), self.grid.get(Cell::at(row, column)?)?));
            (y + middle(row) + half_height, (0..self.across).filter_map(filled))
        })
    }
}

/// How heavy type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// Regular.
    Regular,
    /// Bold.
    Bold,
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// The left end.
    Left,
    /// The middle.
    Centre,
    /// The right end.
    Right,
}

/// One line of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The words, not escaped in any way.
    pub words: String,
    /// Where the aligned end stands.
    pub x: Length,
    /// The baseline.
    pub y: Length,
    /// Which end that is.
    pub align: Align,
    /// The size of the type.
    pub size: Length,
    /// The weight of the type.
    pub weight: Weight,
    /// The most width that it may take.
    pub room: Length,
}

impl Text {
    /// Regular type that starts at `x`.
    pub(crate) fn new(words: String, x: Length, y: Length, size: Length) -> Self {
        Self { words, x, y, align: Align::Left, size, weight: Weight::Regular, room: WIDTH }
    }

    pub(crate) fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(super) fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// The same text, in smaller type if it needs that to fit `room`.
    pub(super) fn within(self, room: Length) -> Self {
        let size = self.size.min(room * 100 / self.hundredths_of_an_em().max(1));
        Self { size, room, ..self }
    }

    /// A generous guess at the width, since a browser picks its own font.
    pub(super) fn width(&self) -> Length {
        self.hundredths_of_an_em() * self.size / 100
    }

    fn hundredths_of_an_em(&self) -> Length {
        let is_regular = self.weight == Weight::Regular;
        let width = |character| match character {
            '\u{300}'..='\u{36f}' | '\u{2068}' | '\u{2069}' => 0,
            ' ' | '\u{a0}' | '\u{202f}' | '.' | ',' | '\'' | '’' | 'I' | 'i' | 'j' | 'l' => 28,
            ':' | '-' | '·' | '(' | ')' | '!' | 'f' | 't' => 34,
            'r' => 39,
            'c' | 's' | 'z' if is_regular => 50,
            'w' if is_regular => 74,
            'm' if is_regular => 88,
            'a'..='z' | '0'..='9' if is_regular => 57,
            'M' | 'W' | 'm' | 'w' | '%' | '@' | 'Æ' | 'æ' | 'Œ' | 'œ' => 100,
            'Ж' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' | 'ж' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => {
                100
            }
            'A'..='Z' | '&' | 'À'..='Þ' | 'Α'..='Ω' | 'Ѐ'..='Я' => 78,
            '\u{2000}'.. => 100,
            _ => 61,
        };
        self.words.chars().map(width).sum()
    }
}
