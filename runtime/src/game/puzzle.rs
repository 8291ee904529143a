//! Reads and solves the puzzle of a game.
//!
//! Every player loads the game, so what only a variant needs is behind the feature `variants`.
//! Without it, no puzzle but a classic one can be read. The tutor reads every kind.

use super::solution;
use sudoku_press_generator::{Grid, Kind, Rules, Solutions, Sudoku};

const HAS_VARIANTS: bool = cfg!(any(feature = "variants", feature = "tutor"));

/// The puzzle with a character of `givens` for each cell. Empty `rules` are the classic game's.
pub fn read(givens: &str, rules: &str) -> Option<Sudoku> {
    let rules = match rules {
        "" => Rules::classic(),
        _ if HAS_VARIANTS => rules.parse().ok()?,
        _ => return None,
    };
    let givens = rules.read_grid(givens)?;
    Some(Sudoku::new(rules, givens))
}

/// `rules` as [`read`] takes them.
pub fn rules_text(rules: &Rules) -> String {
    if is_variant(rules) { rules.to_string() } else { String::new() }
}

/// The solution, if there is exactly one.
pub(super) fn only_solution(sudoku: &Sudoku) -> Option<Grid> {
    if !is_variant(&sudoku.rules) {
        return solution::only_solution(sudoku);
    }
    let Ok(Solutions::One(solution)) = sudoku.solve_by_rungs() else { return None };
    Some(solution)
}

fn is_variant(rules: &Rules) -> bool {
    HAS_VARIANTS && rules.kind() != Kind::Classic
}
