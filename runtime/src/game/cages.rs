//! What a Killer's player is told of a cage. It follows from the digits on the board alone.

use super::Game;
use sudoku_press_generator::{Cage, Candidates, CellSet, DigitSet, Width};

/// How far a cage has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageState {
    /// What its empty cells must add up to. None if its own digits rule its sum out.
    pub left: Option<u32>,
    /// How many of its cells are empty.
    pub empty: usize,
    /// The sets of digits that make what is left, and can be written in with no repeat.
    pub combinations: Vec<DigitSet>,
}

impl<W: Width> Game<W> {
    /// The state of each of the rules' cages.
    pub fn cages(&self) -> Vec<CageState> {
        let digits = &self.position().digits;
        let position = Candidates::under(self.rules(), digits);
        let state = |cage: &Cage<W>| {
            let empty = cage.cells() & position.unsolved();
            let mut combinations: Vec<_> = cage.combinations_in(digits).collect();
            let left = cage.left_in(digits).filter(|_| !combinations.is_empty());
            combinations.retain(|&set| !set.is_empty() && fits(set, empty, &position));
            CageState { left, empty: empty.len(), combinations }
        };
        self.rules().cages().iter().map(state).collect()
    }

    /// What `cells` add up to, if the cages give it: of each cage's empty cells, they must hold all
    /// or none. The rule of 45 is left to the player.
    pub fn sum_of(&self, cells: CellSet<W>) -> Option<u32> {
        let digits = &self.position().digits;
        let written = cells.iter().filter_map(|cell| digits.get(cell));
        let mut sum = written.map(|digit| u32::from(digit.get())).sum();
        let mut open = cells - digits.filled();
        while let Some(cell) = open.first() {
            let cage = self.rules().cage_at(cell)?;
            let empty = cage.cells() - digits.filled();
            sum += cage.left_in(digits).filter(|_| empty.is_subset(open))?;
            open -= empty;
        }
        Some(sum)
    }
}

/// Whether each of `digits` can have one of `cells` to itself.
fn fits<W: Width>(digits: DigitSet, cells: CellSet<W>, position: &Candidates<W>) -> bool {
    digits.first().is_none_or(|digit| {
        let mut places = (position.cells_for(digit) & cells).iter();
        places.any(|cell| fits(digits - digit.into(), cells - cell.into(), position))
    })
}
