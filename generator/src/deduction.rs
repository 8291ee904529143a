//! One step of a solve, as data. It feeds the rating, the explanation and the diagram.

use crate::rules::Leftover;
use crate::{Cage, Candidate, Candidates, DigitSet, House, Technique};

/// What one use of a technique proves.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The houses where the pattern is found.
    pub found_in: Vec<House>,
    /// The other houses that it acts on.
    pub acts_on: Vec<House>,
    /// The cages whose sums the argument uses.
    pub cages: Vec<Cage>,
    /// The sets of digits that can still fill the empty cells of the one cage.
    pub combinations: Vec<DigitSet>,
    /// The cells whose sum the rule of 45 gives.
    pub(crate) leftover: Option<Leftover>,
    /// Which argument applies, for a technique that has several, such as `type_4`.
    pub(crate) variant: Option<&'static str>,
}

/// What the truth of one candidate says about another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub(crate) fn placing(technique: Technique, candidate: Candidate, evidence: Evidence) -> Self {
        let (digits, pattern) = (candidate.digit.into(), vec![candidate]);
        let evidence = Evidence { digits, pattern, ..evidence };
        Self { technique, place: Some(candidate), remove: Vec::new(), evidence }
    }

    /// A pattern that strikes nothing out is no step, so its evidence is never gathered.
    pub(crate) fn removing(
        technique: Technique,
        remove: Vec<Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Self> {
        let evidence = (!remove.is_empty()).then(evidence)?;
        Some(Self { technique, place: None, remove, evidence })
    }
}
