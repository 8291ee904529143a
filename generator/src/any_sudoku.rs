//! A puzzle of either width, as it travels from a name or a file to whatever shows it.

use crate::flaw::examine;
use crate::{Assessment, Grid, Kind, Level, Rules, Solutions, Sudoku, TooManyGuesses, Wide};
use std::fmt;

/// A [`Sudoku`] of whichever [`Width`](crate::Width) its kind needs.
///
/// The wide sheet has room for any grid, so that is where its methods give and take grids. For more
/// than they do, use [`at_its_width!`](crate::at_its_width), or [`widened`](Self::widened) to draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnySudoku {
    /// Up to 9×9.
    Narrow(Sudoku),
    /// A 16×16 or a Samurai. It is boxed so that a list of the others stays small.
    Wide(Box<Sudoku<Wide>>),
}

/// Runs the same code on the [`Sudoku`] in an `&AnySudoku`, whatever its width.
///
/// ```
/// use sudoku_press_generator::{Name, at_its_width};
///
/// let puzzle = "samurai-easy-1".parse::<Name>()?.generate();
/// assert_eq!(at_its_width!(&puzzle.sudoku, |sudoku| sudoku.rules.houses().len()), 131);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[macro_export]
macro_rules! at_its_width {
    ($any:expr, |$sudoku:ident| $work:expr) => {
        match $any {
            $crate::AnySudoku::Narrow($sudoku) => $work,
            $crate::AnySudoku::Wide(boxed) => {
                let $sudoku = &**boxed;
                $work
            }
        }
    };
}

impl AnySudoku {
    /// The puzzle with this text of its [`Rules`], and a character of `cells` for each cell.
    pub fn read(rules: &str, cells: &str) -> Option<Self> {
        match rules.parse::<Rules>() {
            Ok(rules) => rules.read_grid(cells).map(|givens| Sudoku::new(rules, givens).into()),
            Err(_) => {
                let rules = Rules::of_any(Kind::named(rules)?).ok()?;
                rules.read_grid(cells).map(|givens| Sudoku::new(rules, givens).into())
            }
        }
    }

    /// The puzzle, unless it needs the wide sheet.
    pub fn narrow(&self) -> Option<&Sudoku> {
        if let Self::Narrow(sudoku) = self { Some(sudoku) } else { None }
    }

    /// The puzzle on the wide sheet. That takes some microseconds and 25 KB if it has a layout.
    pub fn widened(&self) -> Sudoku<Wide> {
        match self {
            Self::Narrow(sudoku) => Sudoku::new(sudoku.rules.widened(), self.givens()),
            Self::Wide(sudoku) => (**sudoku).clone(),
        }
    }

    /// The kind of its rules.
    pub fn kind(&self) -> Kind {
        at_its_width!(self, |it| it.rules.kind())
    }

    /// Its [`Rules`] as text.
    pub fn rules_text(&self) -> String {
        at_its_width!(self, |it| it.rules.to_string())
    }

    /// The digits that it starts with.
    pub fn givens(&self) -> Grid<Wide> {
        at_its_width!(self, |it| it.givens.at_width())
    }

    /// How many those are.
    pub fn given_count(&self) -> usize {
        at_its_width!(self, |it| it.givens.filled().len())
    }

    /// See [`Sudoku::cells`].
    pub fn cells(&self) -> String {
        at_its_width!(self, |it| it.cells())
    }

    /// See [`Rules::write_grid`].
    pub fn write_grid(&self, grid: &Grid<Wide>) -> String {
        at_its_width!(self, |it| it.rules.write_grid(&grid.at_width()))
    }

    /// See [`Rules::read_grid`].
    pub fn read_grid(&self, text: &str) -> Option<Grid<Wide>> {
        at_its_width!(self, |it| Some(it.rules.read_grid(text)?.at_width()))
    }

    /// See [`Sudoku::solve`].
    pub fn solve(&self) -> Result<Solutions<Wide>, TooManyGuesses> {
        Ok(at_its_width!(self, |it| match it.solve()? {
            Solutions::None => Solutions::None,
            Solutions::One(only) => Solutions::One(only.at_width()),
            Solutions::Many(two) => Solutions::Many(two.map(|grid| grid.at_width())),
        }))
    }

    /// Its solution if it is a proper puzzle, or else its [`Flaw`](crate::flaw::Flaw) in words.
    pub fn examine(&self) -> Result<Grid<Wide>, String> {
        at_its_width!(self, |it| Ok(examine(it).map_err(|flaw| flaw.to_string())?.at_width()))
    }

    /// See [`Sudoku::rate`].
    pub fn rate(&self) -> Assessment {
        at_its_width!(self, |it| it.rate())
    }

    /// See [`Sudoku::rate_with_effort`].
    pub fn rate_with_effort(&self) -> (Assessment, Option<u32>) {
        at_its_width!(self, |it| it.rate_with_effort())
    }

    /// See [`Level::of`].
    pub fn level(&self, assessment: Assessment) -> Option<Level> {
        at_its_width!(self, |it| Level::of(it, assessment))
    }
}

impl From<Sudoku> for AnySudoku {
    fn from(sudoku: Sudoku) -> Self {
        Self::Narrow(sudoku)
    }
}

impl From<Sudoku<Wide>> for AnySudoku {
    fn from(sudoku: Sudoku<Wide>) -> Self {
        Self::Wide(Box::new(sudoku))
    }
}

impl fmt::Display for AnySudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        at_its_width!(self, |it| fmt::Display::fmt(it, f))
    }
}
