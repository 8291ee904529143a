//! One step of a solve, as data. It feeds the rating, the explanation and the diagram.

use super::proof::Proof;
use crate::rules::Leftover;
use crate::{Cage, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House};
use crate::{Narrow, Technique, Width};

/// What one use of a technique proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction<W: Width = Narrow> {
    /// The technique used.
    pub technique: Technique,
    /// The digit that can be filled in.
    pub place: Option<Candidate<W>>,
    /// The candidates that can be struck out.
    pub remove: Vec<Candidate<W>>,
    /// Why.
    pub evidence: Evidence<W>,
}

/// The pattern behind a deduction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence<W: Width = Narrow> {
    /// The digits that the argument turns on.
    pub digits: DigitSet,
    /// The candidates that form the pattern. The wording of a step relies on their order.
    pub pattern: Vec<Candidate<W>>,
    /// A second group that the pattern is played against, such as the other colour.
    pub partner: Vec<Candidate<W>>,
    /// The candidates that decide the matter: fins, the tips of a wing, the ends of a chain.
    pub accent: Vec<Candidate<W>>,
    /// The links that are drawn between the candidates of a pattern.
    pub links: Vec<Link<W>>,
    /// The argument of a chain or a forcing step, link by link.
    pub proof: Proof<W>,
    /// The houses where the pattern is found.
    pub found_in: Vec<House<W>>,
    /// The other houses that it acts on.
    pub acts_on: Vec<House<W>>,
    /// The cages whose sums the argument uses.
    pub cages: Vec<Cage<W>>,
    /// The sets of digits that can still fill the empty cells of the one cage.
    pub combinations: Vec<DigitSet>,
    /// The constraint that the argument uses, if it is no cage: its place among those of the rules.
    pub constraint: Option<usize>,
    /// The cell of that constraint that the argument starts from, and the digits that it has there.
    pub(crate) anchor: Option<(Cell<W>, DigitSet)>,
    /// Ways to fill an arrow's shaft, from the circle to the tip.
    pub(crate) ways: Vec<Vec<Digit>>,
    /// The cells whose sum the rule of 45 gives.
    pub(crate) leftover: Option<Leftover<W>>,
    /// Which argument applies, for a technique that has several, such as `type_4`.
    pub(crate) variant: Option<&'static str>,
}

/// What the truth of one candidate says about another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<W: Width = Narrow> {
    /// Where the inference starts.
    pub from: Candidate<W>,
    /// Where it leads.
    pub to: Candidate<W>,
    /// A strong link says that one of the two is true; a weak one, that they are not both true.
    pub strong: bool,
}

impl<W: Width> Evidence<W> {
    /// The pattern is the candidates of `cells` that are among their `kept` choices.
    pub(super) fn keeping(position: &Candidates<W>, cells: CellSet<W>, kept: &[DigitSet]) -> Self {
        let lost = position.all_but(cells, kept);
        let mut pattern = position.within(cells, W::DIGITS);
        pattern.retain(|candidate| !lost.contains(candidate));
        Self { digits: pattern.iter().map(|it| it.digit).collect(), pattern, ..Self::default() }
    }
}

impl<W: Width> Link<W> {
    /// The links along `nodes`: strong, weak, strong and so on.
    pub(crate) fn alternating(nodes: &[Candidate<W>]) -> Vec<Self> {
        let pairs = nodes.windows(2).enumerate();
        pairs.map(|(n, pair)| Self { from: pair[0], to: pair[1], strong: n % 2 == 0 }).collect()
    }
}

impl<W: Width> Deduction<W> {
    /// Makes this step in `position`.
    pub fn apply(&self, position: &mut Candidates<W>) {
        self.remove.iter().for_each(|&candidate| position.remove(candidate));
        self.place.into_iter().for_each(|candidate| position.place(candidate));
    }
}
