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

/// `watch` sees the position before each run of singles, and before each other step with that step.
pub fn assess<W: Compiled>(
    mut position: Candidates<W>,
    mut watch: impl FnMut(&Candidates<W>, Option<&Deduction<W>>),
) -> Assessment {
    let mut hardest = None;
    loop {
        watch(&position, None);
        hardest = hardest.max(W::place_singles(&mut position));
        let Some(step) = next_step(&position) else { break };
        watch(&position, Some(&step));
        step.apply(&mut position);
        hardest = hardest.max(Some(step.technique));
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
