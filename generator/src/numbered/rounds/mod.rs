//! From a name to its puzzle, for all but the classic game's main levels.
//!
//! `docs/puzzle-numbers.md` states the steps, which are frozen.

mod cages;
mod dig;
mod grids;
mod recipe;
mod regions;

use super::random::Random;
use super::{Name, Numbered, groups};
use crate::{CellSet, Grid, Rules, Sudoku};
use dig::Dig;
use recipe::{Method, Recipe};

/// Some grids have few puzzles of a level, or none, so each gets only this many attempts.
const ATTEMPTS_A_ROUND: u32 = 32;

pub fn search(name: Name, limit: u32) -> Numbered {
    let recipe = Recipe::of(name.kind(), name.level());
    let mut random = Random::for_puzzle(name);
    let mut groups = groups(name.kind().size(), name.symmetry());
    let mut attempts = 0;
    loop {
        let (rules, solution) = grids::draw(name, &mut random);
        let mut round = Round { recipe: &recipe, rules, solution, random: &mut random };
        for _ in 0..ATTEMPTS_A_ROUND {
            attempts += 1;
            let (givens, is_fallback) = match round.attempt(&mut groups) {
                Some(givens) => (givens, false),
                None if attempts == limit => (round.dig().trim(&groups), true),
                None => continue,
            };
            let sudoku = Sudoku::new(round.rules, solution.keeping(givens));
            return Numbered { name, sudoku, solution, attempts, is_fallback };
        }
    }
}

/// The attempts on one full grid.
struct Round<'a> {
    recipe: &'a Recipe,
    /// With the cages of the latest attempt, if there are any.
    rules: Rules,
    solution: Grid,
    random: &'a mut Random,
}

impl Round<'_> {
    /// The givens, if it succeeds.
    fn attempt(&mut self, groups: &mut [CellSet]) -> Option<CellSet> {
        self.random.shuffle(groups);
        let givens = match self.recipe.method {
            Method::Trim => self.dig().trim(groups),
            Method::Strip => self.dig().strip(groups)?,
            Method::Cage(sizes) => {
                self.rules = cages::draw(&self.solution, sizes, self.random)?;
                cages::givens(&self.rules, groups, self.recipe.fewest_givens)?
            }
        };
        self.dig().is_at_level(givens).then_some(givens)
    }

    fn dig(&self) -> Dig<'_> {
        Dig::new(self.recipe, &self.rules, &self.solution)
    }
}
