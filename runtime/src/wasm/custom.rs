//! Reading, checking and rating a player's own puzzle. Answers are lists of texts.

use sudoku_press_generator::flaw::{Flaw, examine, suspects, unsettled};
use sudoku_press_generator::{Cell, CellSet, Grid, Kind, Level, Sudoku, Technique};
use sudoku_press_reader::{Item, Reader};
use wasm_bindgen::prelude::wasm_bindgen;

/// Four texts for each item of the input: its line, and then either its givens, nothing and its
/// label, or nothing, the name of its fault and the number or character that the message quotes.
#[wasm_bindgen(js_name = readAll)]
pub fn read_all(text: &str) -> Vec<String> {
    let texts = |item: Item| match item {
        Ok(found) if found.sudoku.kind() != Kind::Classic => {
            [found.line.to_string(), String::new(), "other-kind".into(), String::new()]
        }
        Ok(found) => {
            let label = found.label.unwrap_or_default();
            [found.line.to_string(), found.sudoku.cells(), String::new(), label]
        }
        Err(error) => {
            let (name, quoted) = error.fault.key();
            [error.line.to_string(), String::new(), name.into(), quoted]
        }
    };
    let mut reader = Reader::of_kind(Kind::Classic);
    reader.push_text(text).into_iter().chain(reader.finish()).flat_map(texts).collect()
}

/// What is found of a grid.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Verdict {
    /// `proper`, or the key of a message in the `custom` strings.
    pub kind: String,
    /// The rating of a proper puzzle.
    pub rating: String,
    /// Its level, if the rater can finish it.
    pub level: Option<String>,
    /// Its hardest technique, if the rater can finish it.
    pub technique: Option<String>,
    /// The cells to mark.
    pub cells: Vec<u8>,
    /// The cell that the message names.
    pub cell: Option<u8>,
    /// The row, column or box that it names, from 1.
    pub unit: usize,
    /// The digits that it names.
    pub digits: Vec<u8>,
}

/// Checks and rates a grid. Nothing, if the text is not one.
#[wasm_bindgen]
pub fn check(givens: &str) -> Option<Verdict> {
    let givens: Grid = givens.parse().ok()?;
    let index = |cell: Cell| cell.index() as u8;
    let marking = |kind: &str, cells: CellSet| Verdict {
        kind: kind.into(),
        cells: cells.iter().map(index).collect(),
        ..Verdict::default()
    };
    let sudoku = Sudoku::from(givens);
    Some(match examine(&sudoku) {
        Ok(_) => {
            let assessment = sudoku.rate();
            Verdict {
                rating: assessment.rating.name().into(),
                level: Level::of(&sudoku, assessment).map(|level| level.name().into()),
                technique: assessment.technique.map(Technique::name).map(String::from),
                ..marking("proper", CellSet::EMPTY)
            }
        }
        Err(Flaw::Repeat(digit, unit)) => Verdict {
            unit: unit.position() + 1,
            digits: vec![digit.get()],
            ..marking(&["repeat_", unit.kind().name()].concat(), sudoku.rules.conflicts(&givens))
        },
        Err(Flaw::NoDigitFits(cell)) => Verdict {
            cell: Some(index(cell)),
            ..marking("no_digit_fits", sudoku.rules.peers(cell) & givens.filled())
        },
        Err(
            Flaw::Unsolvable
            | Flaw::RepeatInCage(..)
            | Flaw::WrongSum(_)
            | Flaw::Broken(..)
            | Flaw::Undecided,
        ) => marking("unsolvable", suspects(&givens)),
        Err(Flaw::Ambiguous(..)) if givens == Grid::EMPTY => marking("no_givens", CellSet::EMPTY),
        Err(Flaw::Ambiguous(cell, digits, _)) => Verdict {
            cell: Some(index(cell)),
            digits: digits.map(|digit| digit.get()).to_vec(),
            ..marking("ambiguous", unsettled(&givens))
        },
        Err(Flaw::Full) => marking("full", CellSet::EMPTY),
    })
}
