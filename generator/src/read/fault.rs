//! Why something could not be read as a puzzle.

use super::{DEEPEST_JSON, KindFault, LARGEST_JSON, LONGEST_LINE};
use crate::{Kind, RulesError};
use std::fmt;

/// A fault, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The cause.
    pub fault: Fault,
}

/// What is wrong. It displays in English; [`Fault::name`] is a key for other languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The whole input holds nothing like a puzzle.
    NoPuzzle,
    /// A line has a null byte. After a second null, the rest of the input is not read.
    NotText,
    /// A line is longer than [`LONGEST_LINE`].
    LongLine,
    /// A puzzle on one line has this many cells.
    CellCount(usize),
    /// A row of a grid has this many cells.
    RowLength(usize),
    /// A grid has this many rows.
    RowCount(usize),
    /// A grid has this many cells a side.
    OtherSize(usize),
    /// This character stands where a cell should.
    Character(char),
    /// The field in this column of a sheet, from 1, is not a cell.
    Field(usize),
    /// A spreadsheet has rounded 81 digits to a number.
    Rounded,
    /// A row of a table of puzzles has none.
    MissingPuzzle,
    /// One line holds this many puzzles.
    SeveralPuzzles(usize),
    /// Empty rows or columns let the grid lie in more than one place on a sheet.
    UnclearEdges,
    /// The puzzle is not classic, and something is wrong with its kind, size or layout.
    Kind(KindFault),
    /// A grid lists each cell's candidates, so its givens are not known.
    PencilMarks,
    /// JSON that holds cells is damaged, or has them in no known form.
    Json,
    /// JSON that cannot be read in parts is larger than [`LARGEST_JSON`].
    LargeJson,
    /// JSON is nested deeper than [`DEEPEST_JSON`].
    DeepJson,
}

impl From<KindFault> for Fault {
    fn from(fault: KindFault) -> Self {
        Self::Kind(fault)
    }
}

impl From<RulesError> for Fault {
    fn from(error: RulesError) -> Self {
        KindFault::Rules(error).into()
    }
}

impl Fault {
    /// The name in data, such as `row-length`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoPuzzle => "no-puzzle",
            Self::NotText => "not-text",
            Self::LongLine => "long-line",
            Self::CellCount(_) => "cell-count",
            Self::RowLength(_) => "row-length",
            Self::RowCount(_) => "row-count",
            Self::OtherSize(_) => "other-size",
            Self::Character(_) => "character",
            Self::Field(_) => "field",
            Self::Rounded => "rounded",
            Self::MissingPuzzle => "missing-puzzle",
            Self::SeveralPuzzles(_) => "several-puzzles",
            Self::UnclearEdges => "unclear-edges",
            Self::Kind(_) => "other-kind",
            Self::PencilMarks => "pencil-marks",
            Self::Json => "json",
            Self::LargeJson => "large-json",
            Self::DeepJson => "deep-json",
        }
    }

    /// The number that the message gives, if it gives one.
    pub const fn count(self) -> Option<usize> {
        match self {
            Self::LongLine => Some(LONGEST_LINE),
            Self::LargeJson => Some(LARGEST_JSON),
            Self::DeepJson => Some(DEEPEST_JSON),
            Self::CellCount(count)
            | Self::RowLength(count)
            | Self::RowCount(count)
            | Self::OtherSize(count)
            | Self::Field(count)
            | Self::SeveralPuzzles(count) => Some(count),
            _ => None,
        }
    }

    /// The same fault in a puzzle of `kind`, whose message may need another size than 9×9.
    pub(super) fn in_kind(self, kind: Kind) -> Self {
        Self::Kind(match self {
            _ if kind.size() == 9 => return self,
            Self::CellCount(count) => KindFault::CellCount(kind, count),
            Self::RowCount(count) => KindFault::CellCount(kind, count * kind.size()),
            Self::RowLength(count) => KindFault::RowLength(kind, count),
            Self::Character(character) => KindFault::Character(kind, character),
            Self::Field(column) => KindFault::Column(kind, column),
            _ => return self,
        })
    }

    pub(super) const fn at(self, line: usize) -> ReadError {
        ReadError { line, fault: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CELL: &str = "a cell is 1 to 9, or one of . 0 _ x * if it is empty";
        let s = if self.count() == Some(1) { "" } else { "s" };
        match self {
            Self::NoPuzzle => write!(f, "no puzzle found; give 81 cells on a line, or 9 rows of 9"),
            Self::NotText => write!(f, "this is not text; save it as plain text or CSV"),
            Self::LongLine => write!(f, "this line is past the limit of {LONGEST_LINE} bytes"),
            Self::CellCount(count) => write!(f, "this puzzle has {count} cell{s}, not 81"),
            Self::RowLength(count) => write!(f, "this row has {count} cell{s}, not 9"),
            Self::RowCount(count) => write!(f, "this grid has {count} row{s}, not 9"),
            Self::OtherSize(side) => match Kind::ALL.iter().find(|kind| kind.size() == *side) {
                Some(&kind) => KindFault::Unnamed(kind).fmt(f),
                None => {
                    write!(f, "this grid is {side}×{side}, and no kind of puzzle has that size")
                }
            },
            Self::Kind(fault) => fault.fmt(f),
            Self::Character(character) => write!(f, "{character:?} is not a cell; {CELL}"),
            Self::Field(column) => write!(f, "column {column} does not hold a cell; {CELL}"),
            Self::Rounded => write!(
                f,
                "a spreadsheet has rounded this puzzle to a number; import the original as text"
            ),
            Self::MissingPuzzle => write!(f, "this row of the table has no puzzle"),
            Self::SeveralPuzzles(count) => {
                write!(f, "this line has {count} puzzles; give each a line of its own")
            }
            Self::PencilMarks => write!(
                f,
                "this grid holds pencil marks, and a lone candidate cannot be told from a given; save only the givens"
            ),
            Self::Json => write!(
                f,
                "this JSON is damaged, or its grid is not a string, 9 rows of 9 or a list of 81 cells"
            ),
            Self::LargeJson => write!(
                f,
                "this JSON is past the limit of {LARGEST_JSON} bytes; write one object a line, with no list round them"
            ),
            Self::DeepJson => write!(f, "this JSON is nested more than {DEEPEST_JSON} deep"),
            Self::UnclearEdges => write!(
                f,
                "empty rows or columns hide where this grid begins; write 0 in its empty cells"
            ),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl std::error::Error for ReadError {}
