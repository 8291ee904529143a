//! Numbered puzzles: one name gives one puzzle, for ever.

mod error;
mod name;
mod number;

pub use error::NameError;
pub use name::{Name, Series};
pub use number::Number;

use crate::making::{Made, Order};
use crate::{Grid, Kind, Rules, Sudoku, Technique};
use std::sync::LazyLock;

/// How many attempts [`Name::generate`] makes before it settles for another level.
pub const ATTEMPT_LIMIT: u32 = 100_000;

/// A generated puzzle of any kind. It has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered {
    /// Its name.
    pub name: Name,
    /// The puzzle as the player gets it.
    pub sudoku: Sudoku,
    /// The finished grid.
    pub solution: Grid,
    /// How many attempts the search made.
    pub attempts: u32,
    /// Whether the search met its limit, so that this is not what the level promises.
    pub is_fallback: bool,
}

impl Name {
    /// The puzzle with this name.
    pub fn generate(self) -> Numbered {
        self.generate_within(ATTEMPT_LIMIT)
    }

    /// The same search, cut short after `attempts` (at least one is made).
    ///
    /// If the limit is reached the result is the nearest puzzle found, which is
    /// not this name's puzzle. It lets tests see what [`ATTEMPT_LIMIT`] would do.
    pub fn generate_within(self, attempts: u32) -> Numbered {
        let Made { rules, solution, givens, attempts, is_fallback } = self.kind().make(Order {
            kind_key: self.kind().key(),
            level: self.level(),
            symmetry: self.symmetry(),
            edition: self.edition(),
            number: self.number().get(),
            attempt_limit: attempts.max(1),
        });
        let sudoku = Sudoku::new(rules, solution.keeping(givens));
        Numbered { name: self, sudoku, solution, attempts, is_fallback }
    }
}

impl Technique {
    /// Whether it [suits](Self::suits) the numbered puzzles of a kind.
    pub fn applies_to(self, kind: Kind) -> bool {
        static SAMPLES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
            let easiest = |&kind: &Kind| Series::all().find(|series| series.kind() == kind);
            let puzzles = Kind::ALL.iter().filter_map(easiest).map(|it| it.name(Number::MIN));
            puzzles.map(|name| name.generate().sudoku.rules).collect()
        });
        SAMPLES.get(kind as usize).is_some_and(|rules| self.suits(rules))
    }
}
