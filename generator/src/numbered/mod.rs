//! Numbered puzzles: one name gives one puzzle, for ever.

mod error;
mod name;
mod number;

pub use error::NameError;
pub use name::{Name, Series};
pub use number::Number;

use crate::making::{Made, Order};
use crate::{AnySudoku, Compiled, Grid, Kind, Narrow, Rules, Sudoku, Technique, Wide};
use std::sync::OnceLock;

/// How many attempts [`Name::generate`] makes before it settles for another level.
pub const ATTEMPT_LIMIT: u32 = 100_000;

/// A generated puzzle of any kind. It has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered<S = AnySudoku, G = Grid<Wide>> {
    /// Its name.
    pub name: Name,
    /// The puzzle as the player gets it.
    pub sudoku: S,
    /// The finished grid.
    pub solution: G,
    /// How many attempts the search made.
    pub attempts: u32,
    /// Whether the search met its limit, so that this is not what the level promises.
    pub is_fallback: bool,
}

/// A generated puzzle of one width.
pub type NumberedAt<W = Narrow> = Numbered<Sudoku<W>, Grid<W>>;

impl<W: Compiled> From<NumberedAt<W>> for Numbered
where
    Sudoku<W>: Into<AnySudoku>,
{
    fn from(Numbered { name, sudoku, solution, attempts, is_fallback }: NumberedAt<W>) -> Self {
        Self { name, sudoku: sudoku.into(), solution: solution.at_width(), attempts, is_fallback }
    }
}

impl Name {
    /// The puzzle with this name.
    pub fn generate(self) -> Numbered {
        self.generate_within(ATTEMPT_LIMIT)
    }

    /// The same, if its kind has the width `W`. A script that calls only this carries no other.
    pub fn generate_at<W: Compiled>(self) -> Option<NumberedAt<W>> {
        self.search(ATTEMPT_LIMIT)
    }

    /// The same search, cut short after `attempts` (at least one is made).
    ///
    /// If the limit is reached the result is the nearest puzzle found, which is
    /// not this name's puzzle. It lets tests see what [`ATTEMPT_LIMIT`] would do.
    pub fn generate_within(self, attempts: u32) -> Numbered {
        let narrow = self.search::<Narrow>(attempts).map(Numbered::from);
        let wide = || self.search::<Wide>(attempts).map(Numbered::from);
        narrow.or_else(wide).expect("every kind that has levels has a width")
    }

    fn search<W: Compiled>(self, attempts: u32) -> Option<NumberedAt<W>> {
        let order = Order {
            kind_key: self.kind().key(),
            level: self.level(),
            symmetry: self.symmetry(),
            edition: self.edition(),
            number: self.number().get(),
            attempt_limit: attempts.max(1),
        };
        let Made { rules, solution, givens, attempts, is_fallback } = W::make(self.kind(), order)?;
        let sudoku = Sudoku::new(rules, solution.keeping(givens));
        Some(Numbered { name: self, sudoku, solution, attempts, is_fallback })
    }
}

impl Technique {
    /// Whether it [suits](Self::suits) the numbered puzzles of a kind.
    pub fn applies_to(self, kind: Kind) -> bool {
        static SAMPLES: [OnceLock<Rules<Wide>>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
        let Some(easiest) = Series::all().find(|series| series.kind() == kind) else {
            return false;
        };
        let first = |_| easiest.name(Number::MIN).generate().sudoku.widened().rules;
        self.suits(SAMPLES[kind as usize].get_or_init(|| Rules::of_any(kind).unwrap_or_else(first)))
    }
}
