//! Solves as a person would, always with the easiest step there is.

use crate::techniques::place_singles;
use crate::{Assessment, Candidates, Deduction, Rating, Technique};

/// The easiest deduction in `position`, which must have exactly one solution.
pub fn next_step(position: &Candidates) -> Option<Deduction> {
    if position.unsolved().is_empty() {
        return None;
    }
    Technique::LADDER.iter().find_map(|technique| technique.find(position))
}

pub fn steps_from(mut position: Candidates) -> impl Iterator<Item = Deduction> {
    std::iter::from_fn(move || next_step(&position).inspect(|step| step.apply(&mut position)))
}

pub fn rate_from(mut position: Candidates) -> Assessment {
    let mut hardest = place_singles(&mut position);
    while let Some(step) = next_step(&position) {
        step.apply(&mut position);
        hardest = hardest.max(Some(step.technique)).max(place_singles(&mut position));
    }
    if !position.unsolved().is_empty() {
        return Assessment { rating: Rating::BeyondExpert, technique: None };
    }
    Assessment { rating: hardest.map_or(Rating::Easy, Technique::rating), technique: hardest }
}
