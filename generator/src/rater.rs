//! Solves as a person would, always with the easiest step there is.

use crate::{Candidates, Compiled, Deduction, Level, Rating, Technique};

/// What the rater makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The class of the puzzle.
    pub rating: Rating,
    /// The hardest technique needed. None if the grid is full, or beyond Expert.
    pub technique: Option<Technique>,
}

/// The easiest deduction in `position`, which must have exactly one solution.
pub fn next_step<W: Compiled>(position: &Candidates<W>) -> Option<Deduction<W>> {
    position.unsolved().first()?;
    Technique::LADDER.iter().find_map(|technique| technique.find(position))
}

pub fn assess<W: Compiled>(mut position: Candidates<W>) -> Assessment {
    let mut hardest = W::place_singles(&mut position);
    while let Some(step) = next_step(&position) {
        step.apply(&mut position);
        hardest = hardest.max(Some(step.technique)).max(W::place_singles(&mut position));
    }
    if !position.unsolved().is_empty() {
        return Assessment { rating: Rating::BeyondExpert, technique: None };
    }
    Assessment { rating: hardest.map_or(Rating::Easy, Technique::rating), technique: hardest }
}

impl Level {
    /// The level of a puzzle whose hardest step is `technique`, if its givens play no part.
    pub fn needing(technique: Technique) -> Self {
        match technique.rating() {
            Rating::Easy => Self::Easy,
            Rating::Medium => Self::Medium,
            Rating::Hard => Self::Hard,
            _ if technique == Technique::XWing => Self::Expert,
            _ if technique <= Technique::WWing => Self::Master,
            _ => Self::Extreme,
        }
    }
}
