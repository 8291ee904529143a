//! Fill a grid, dig it, and give back a given if it came out too hard.

use super::random::Random;
use super::{Level, Puzzle, PuzzleId, Symmetry};
use crate::{Candidate, Candidates, Cell, CellSet, Digit, Grid, Solutions, Technique, solve};

pub fn search(id: PuzzleId, limit: u32) -> Puzzle {
    let mut random = Random::for_puzzle(id);
    let mut attempts = 0;
    loop {
        attempts += 1;
        let solution = fill(&Candidates::new(&Grid::EMPTY), &mut random).unwrap_or(Grid::EMPTY);
        let mut groups: Vec<CellSet> = match id.symmetry {
            Symmetry::Symmetric => {
                Cell::all().take(41).map(|c| CellSet::from_iter([c, c.opposite()])).collect()
            }
            Symmetry::Asymmetric => Cell::all().map(CellSet::from).collect(),
        };
        random.shuffle(&mut groups);
        let fewest = if id.level == Level::Easy { 36 } else { 0 };
        let mut givens = CellSet::ALL;
        for &group in &groups {
            let rest = givens - group;
            if rest.len() >= fewest && matches!(solve(&solution.keeping(rest)), Solutions::One(_)) {
                givens = rest;
            }
        }
        let level = |givens| easiest_level(&solution.keeping(givens));
        let found = match level(givens) {
            Some(level) if level <= id.level => (level == id.level).then_some(givens),
            _ => groups.iter().map(|&group| givens | group).find(|&g| level(g) == Some(id.level)),
        };
        if found.is_some() || attempts == limit {
            let givens = solution.keeping(found.unwrap_or(givens));
            return Puzzle { id, givens, solution, attempts };
        }
    }
}

fn easiest_level(givens: &Grid) -> Option<Level> {
    let mut position = Candidates::new(givens);
    let mut hardest = Technique::NakedSingle;
    while !position.unsolved().is_empty() {
        let mut ladder = Technique::LADDER.iter().take_while(|&&t| t <= Technique::XWing);
        let step = ladder.find_map(|technique| technique.find(&position))?;
        hardest = hardest.max(step.technique);
        step.apply(&mut position);
    }
    Level::ALL.into_iter().find(|level| level.rating() == hardest.rating())
}

fn fill(position: &Candidates, random: &mut Random) -> Option<Grid> {
    let Some(cell) = position.unsolved().first() else { return Some(*position.grid()) };
    let mut digits: Vec<Digit> = position.digits_at(cell).iter().collect();
    random.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        fill(&next, random)
    })
}
