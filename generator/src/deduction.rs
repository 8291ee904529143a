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
    /// The digits that the argument turns on.
    pub digits: DigitSet,
    /// The candidates that form the pattern. The wording of a step relies on their order.
    pub pattern: Vec<Candidate>,
    /// A second group that the pattern is played against, such as the other colour.
    pub partner: Vec<Candidate>,
    /// The candidates that decide the matter: fins, the tips of a wing, the ends of a chain.
    pub accent: Vec<Candidate>,
    /// The inferences that join the candidates. A chain's are in order.
    pub links: Vec<Link>,
    /// The units where the pattern is found.
    pub base: Vec<Unit>,
    /// The other units that it acts on.
    pub cover: Vec<Unit>,
    /// Which argument applies, for a technique that has several, such as `type_4`.
    pub(crate) variant: Option<&'static str>,
}

/// What the truth of one candidate says about another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where the inference starts.
    pub from: Candidate,
    /// Where it leads.
    pub to: Candidate,
    /// A strong link says that one of the two is true; a weak one, that they are not both true.
    pub strong: bool,
}

impl Link {
    /// The links along `nodes`: strong, weak, strong and so on.
    pub(crate) fn alternating(nodes: &[Candidate]) -> Vec<Self> {
        let pairs = nodes.windows(2).enumerate();
        pairs.map(|(n, pair)| Self { from: pair[0], to: pair[1], strong: n % 2 == 0 }).collect()
    }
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
