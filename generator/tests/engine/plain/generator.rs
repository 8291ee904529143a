//! The search, word for word as `docs/puzzle-numbers.md` states it, with no short cut.

use super::rungs::{end, finishes, struck, unsolved};
use super::{Values, fitting};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sudoku_press_generator::{Level, PuzzleId, Symmetry};

pub fn generate(id: PuzzleId) -> Values {
    let level = Level::ALL.iter().position(|&level| level == id.level).unwrap() as u32;
    let asymmetric = id.symmetry == Symmetry::Asymmetric;
    let key = [1, level, asymmetric.into(), id.number.get(), 0, 0, 0, 0].map(u32::to_le_bytes);
    let mut stream = ChaCha8Rng::from_seed(key.concat().try_into().unwrap());
    let mut draw = |bound: usize| ((u64::from(stream.next_u32()) * bound as u64) >> 32) as usize;

    let solution = fill([0; 81], 0, &mut draw).unwrap();
    let group = |cell| if asymmetric { vec![cell] } else { vec![cell, 80 - cell] };
    let groups = (0..if asymmetric { 81 } else { 41 }).map(group).collect();
    let mut search = Search { solution, groups, level: id.level };
    loop {
        for last in (1..search.groups.len()).rev() {
            search.groups.swap(last, draw(last + 1));
        }
        if let Some(puzzle) = search.attempt() {
            return puzzle;
        }
    }
}

fn fill(mut values: Values, cell: usize, draw: &mut impl FnMut(usize) -> usize) -> Option<Values> {
    if cell == 81 {
        return Some(values);
    }
    let mut options = fitting(&values, cell);
    while !options.is_empty() {
        values[cell] = options.remove(draw(options.len()));
        if let Some(full) = fill(values, cell + 1, draw) {
            return Some(full);
        }
    }
    None
}

fn count(puzzle: &Values) -> usize {
    puzzle.iter().filter(|&&digit| digit != 0).count()
}

fn without(mut puzzle: Values, group: &[usize]) -> Values {
    group.iter().for_each(|&cell| puzzle[cell] = 0);
    puzzle
}

struct Search {
    solution: Values,
    groups: Vec<Vec<usize>>,
    level: Level,
}

impl Search {
    fn attempt(&self) -> Option<Values> {
        let scout = match self.level {
            Level::Easy => return Some(self.trim(self.solution, 37)).filter(|p| count(p) <= 38),
            Level::Medium => Level::Easy,
            Level::Hard | Level::Expert => Level::Medium,
        };
        let mut puzzle = self.solution;
        for group in &self.groups {
            let trial = without(puzzle, group);
            if count(&puzzle) <= 24 {
                break;
            } else if finishes(&trial, scout) {
                puzzle = trial;
            } else if struck(&end(&trial, scout), self.level) != end(&trial, scout)
                && let Some(found) = self.give_back(trial)
            {
                return Some(self.trim(found, 24));
            }
        }
        None
    }

    fn give_back(&self, mut trial: Values) -> Option<Values> {
        if !self.is_promising(&trial) {
            return None;
        }
        for group in &self.groups {
            let open = unsolved(&end(&trial, self.level));
            let mut eased = trial;
            group.iter().for_each(|&cell| eased[cell] = self.solution[cell]);
            if group.iter().any(|cell| open.contains(cell)) && self.is_promising(&eased) {
                trial = eased;
            }
        }
        finishes(&trial, self.level).then_some(trial)
    }

    fn is_promising(&self, puzzle: &Values) -> bool {
        let below = end(puzzle, Level::ALL[self.level as usize - 1]);
        let at = end(puzzle, self.level);
        if self.level == Level::Expert { below != at } else { unsolved(&below) != unsolved(&at) }
    }

    fn trim(&self, puzzle: Values, enough: usize) -> Values {
        self.groups.iter().fold(puzzle, |puzzle, group| {
            let trial = without(puzzle, group);
            if count(&puzzle) > enough && finishes(&trial, self.level) { trial } else { puzzle }
        })
    }
}
