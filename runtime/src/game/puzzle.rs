//! Reads and solves the puzzle of a game.
//!
//! Every player loads the game, so what only a variant needs is behind the feature `variants`.
//! Without it, no puzzle but a classic one can be read. The tutor reads every kind of its width.

use super::solution;
use sudoku_press_generator::{Compiled, Grid, Kind, Narrow, Rules, Solutions, Sudoku, Wide, Width};

pub(super) const HAS_VARIANTS: bool =
    cfg!(any(feature = "custom", feature = "variants", feature = "tutor"));

/// A width at which a game can be played. The wide one has room for every kind.
pub trait Playable: Compiled {
    /// The rules with this text, which is empty for the classic game.
    fn read_rules(text: &str) -> Option<Rules<Self>>;
    /// The solution, if there is exactly one.
    fn only_solution(sudoku: &Sudoku<Self>) -> Option<Grid<Self>>;
}

impl Playable for Narrow {
    fn read_rules(text: &str) -> Option<Rules> {
        match text {
            "" => Some(Rules::classic()),
            _ if HAS_VARIANTS => text.parse().ok(),
            _ => None,
        }
    }

    fn only_solution(sudoku: &Sudoku) -> Option<Grid> {
        match is_variant(&sudoku.rules) {
            true => only(sudoku.solve_by_rungs().ok()?),
            false => solution::only_solution(sudoku),
        }
    }
}

impl Playable for Wide {
    fn read_rules(text: &str) -> Option<Rules<Self>> {
        if text.is_empty() { Kind::Classic.name() } else { text }.parse().ok()
    }

    fn only_solution(sudoku: &Sudoku<Self>) -> Option<Grid<Self>> {
        only(sudoku.solve().ok()?)
    }
}

/// The puzzle with a character of `givens` for each cell. Empty `rules` are the classic game's.
pub fn read<W: Playable>(givens: &str, rules: &str) -> Option<Sudoku<W>> {
    let rules = W::read_rules(rules)?;
    let givens = rules.read_grid(givens)?;
    Some(Sudoku::new(rules, givens))
}

/// `rules` as [`read`] takes them.
pub fn rules_text<W: Width>(rules: &Rules<W>) -> String {
    if is_variant(rules) { rules.to_string() } else { String::new() }
}

fn only<W: Width>(solutions: Solutions<W>) -> Option<Grid<W>> {
    if let Solutions::One(solution) = solutions { Some(solution) } else { None }
}

fn is_variant<W: Width>(rules: &Rules<W>) -> bool {
    HAS_VARIANTS && rules.kind() != Kind::Classic
}
