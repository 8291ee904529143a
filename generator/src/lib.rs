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
//! | Put any rules together | [`Rules::assemble`], with [`Parts`] such as a [`Constraint`] |
//! | Hold a puzzle of any size | [`AnySudoku`] |
//! | Draw its rules | [`Rules::drawing`] |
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

mod any_sudoku;
mod board;
mod compiled;
mod effort;
pub mod flaw;
mod kinds;
mod level;
mod making;
mod numbered;
mod path;
pub mod phrase;
mod propagation;
mod rater;
mod rules;
mod rungs;
mod sudoku;
pub mod teaching;
mod techniques;

pub use any_sudoku::AnySudoku;
pub use board::{Cell, CellSet, Digit, DigitSet, Grid, Narrow, ParseGridError, Set, Wide, Width};
pub use compiled::Compiled;
pub use kinds::{Kind, Layout, Parts, RulesError};
pub use level::{Level, Rating};
pub use making::{Edition, Symmetry};
pub use numbered::{ATTEMPT_LIMIT, Name, NameError, Number, Numbered, NumberedAt, Series};
pub use propagation::solve;
pub use rater::{Assessment, next_step};
pub use rules::{Cage, Candidate, Candidates, Constraint, Corner, Geometry, House, HouseKind};
pub use rules::{Fill, Point, Rule, Rules, Shape, Stroke, outline};
pub use rungs::{GUESS_LIMIT, Solutions};
pub use sudoku::{Sudoku, TooManyGuesses};
pub use techniques::{Case, Choice, Demand, Ground, Inference, Node, Proof};
pub use techniques::{Deduction, Evidence, Link, Technique};
