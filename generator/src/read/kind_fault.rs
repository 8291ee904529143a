//! Why something could not be read as a puzzle of another kind than Classic.

use crate::{Kind, RulesError};
use std::fmt;

/// What is wrong with a puzzle's kind, size or layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindFault {
    /// It has the size of this kind, which nothing names. A size is never guessed.
    Unnamed(Kind),
    /// A puzzle of this kind has this many cells.
    CellCount(Kind, usize),
    /// A row of this kind has this many cells.
    RowLength(Kind, usize),
    /// This character stands where a cell of this kind should.
    Character(Kind, char),
    /// The field in this column of a sheet, from 1, is not a cell of this kind.
    Column(Kind, usize),
    /// The regions or cages are missing or unsound.
    Rules(RulesError),
    /// A puzzle's JSON is damaged, or the crate was built without its `json` feature.
    Json,
    /// This field of a puzzle's JSON is missing or has another form.
    Field(&'static str),
}

impl fmt::Display for KindFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unnamed(kind) => write!(
                f,
                "this looks like a {kind}; read it with --kind {kind}, or as JSON with its `kind`"
            ),
            Self::CellCount(kind, count) => {
                write!(f, "a {kind} puzzle has {} cells, and this has {count}", kind.size().pow(2))
            }
            Self::RowLength(kind, count) => {
                write!(f, "a row of a {kind} puzzle has {} cells, and this has {count}", kind.size())
            }
            Self::Character(kind, character) => write!(
                f,
                "{character:?} is not a cell of a {kind} puzzle; a cell is 1 to {}, or . or 0 if it is empty",
                kind.size()
            ),
            Self::Column(kind, column) => write!(
                f,
                "column {column} does not hold a cell of a {kind} puzzle; a cell is 1 to {}, or . or 0 if it is empty",
                kind.size()
            ),
            Self::Rules(error) => error.fmt(f),
            Self::Json if cfg!(feature = "json") => f.write_str(
                "this JSON of a puzzle with a kind, regions or cages is damaged; check its commas, quotes and brackets",
            ),
            Self::Json => f.write_str("a kind, regions or cages in JSON need the `json` feature"),
            Self::Field("cages") => f.write_str(
                r#"`cages` must be a list of objects like {"sum": 12, "cells": [[1, 1], [1, 2]]}, with rows and columns from 1 to 9, and no cell twice"#,
            ),
            Self::Field(name) => write!(f, "`{name}` must be text or a list, with an entry for each cell"),
        }
    }
}
