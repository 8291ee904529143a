//! One step of a solve, as data. It feeds the rating, the explanation and the diagram.

use crate::{Candidate, Candidates, DigitSet, Technique, Unit};

/// What one use of a technique proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The technique used.
    pub technique: Technique,
    /// The digit that can be filled in.
    pub place: Option<Candidate>,
    /// The candidates that can be struck out.
    pub remove: Vec<Candidate>,
    /// Why.
    pub evidence: Evidence,
}

/// The pattern behind a deduction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// The digits that the pattern is made of.
    pub digits: DigitSet,
    /// The candidates that form the pattern.
    pub pattern: Vec<Candidate>,
    /// The units where the pattern is found.
    pub base: Vec<Unit>,
    /// The other units that it acts on.
    pub cover: Vec<Unit>,
}

impl Deduction {
    /// Makes this step in `position`.
    pub fn apply(&self, position: &mut Candidates) {
        self.remove.iter().for_each(|&candidate| position.remove(candidate));
        self.place.into_iter().for_each(|candidate| position.place(candidate));
    }

    pub(crate) fn placing(technique: Technique, candidate: Candidate, base: Vec<Unit>) -> Self {
        let evidence = Evidence {
            digits: candidate.digit.into(),
            pattern: vec![candidate],
            base,
            ..Evidence::default()
        };
        Self { technique, place: Some(candidate), remove: Vec::new(), evidence }
    }

    /// A pattern that strikes nothing out is no step, so its evidence is never gathered.
    pub(crate) fn removing(
        technique: Technique,
        remove: Vec<Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Self> {
        (!remove.is_empty()).then(|| Self { technique, place: None, remove, evidence: evidence() })
    }
}
