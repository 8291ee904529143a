//! The puzzle engine of Sudoku Press: a solver, a rater that works as a person
//! would, and a generator that gives every name one puzzle for ever.
//!
//! ```
//! use sudoku_press_generator::{Name, Rating, Solutions};
//!
//! let name: Name = "killer-hard-004217".parse()?;
//! let puzzle = name.generate();
//!
//! assert_eq!(puzzle.sudoku.solve()?, Solutions::One(puzzle.solution));
//! assert_eq!(puzzle.sudoku.rate().rating, Rating::Hard);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a numbered puzzle | [`Name::generate`] |
//! | Describe a puzzle from elsewhere | [`Sudoku`], with its [`Rules`] |
//! | Solve it, and learn whether it is proper | [`Sudoku::solve`] |
//! | Rate it by the hardest [`Technique`] that it needs | [`Sudoku::rate`], [`Level::of`] |
//! | Follow the reasoning, a [`Deduction`] at a time | [`Sudoku::steps`], or [`next_step`] from any [`Candidates`] |
//!
//! Solve a puzzle from elsewhere before rating it, since the
//! rater counts on there being exactly one solution:
//!
//! ```
//! use sudoku_press_generator::{Grid, Rating, Solutions, Sudoku};
//!
//! let givens: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let sudoku = Sudoku::from(givens);
//! assert!(matches!(sudoku.solve()?, Solutions::One(_)));
//!
//! assert_eq!(sudoku.rate().rating, Rating::Easy);
//! assert_eq!(sudoku.steps().filter_map(|step| step.place).count(), 51);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O and reads no clock or ambient randomness, so it gives
//! the same answers natively and in a browser.

mod board;
mod deduction;
mod numbered;
mod propagation;
mod rating;
mod rules;
mod rungs;
mod solver;
mod sudoku;
mod techniques;

// Shared by the site builder and the browser, but not part of this crate's stable interface.
pub mod flaw;
pub mod phrase;
pub mod teaching;

pub use board::{Cell, CellSet, Digit, DigitSet, Grid, ParseGridError};
pub use deduction::{Deduction, Evidence, Link};
pub use numbered::{ATTEMPT_LIMIT, Name, NameError, Number, Numbered, Series, Symmetry};
pub use rating::{Assessment, Level, Rating, next_step};
pub use rules::{
    Cage, Candidate, Candidates, Corner, House, HouseKind, Kind, Layout, Rules, RulesError, outline,
};
pub use rungs::GUESS_LIMIT;
pub use solver::{Solutions, solve};
pub use sudoku::{Sudoku, TooManyGuesses};
pub use techniques::Technique;
