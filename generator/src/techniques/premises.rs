//! What a step takes from its position, so that it can be tried in one with more candidates.

use super::proof::{Choice, Ground, Proof};
use crate::rules::cells_of;
use crate::{Candidates, CellSet, Deduction, DigitSet, Technique, Width};

/// For each digit, the cells where a step counts on its being no candidate.
pub struct Premises<W: Width>(W::ByDigit<CellSet<W>>);

impl<W: Width> Premises<W> {
    /// Those of `step`, which was found in `position`. They may be more than it needs, never fewer.
    pub fn of(step: &Deduction<W>, position: &Candidates<W>) -> Self {
        let mut read = Self(W::by_digit(|_| CellSet::EMPTY));
        match step.evidence.proof {
            Proof::Pattern => read.add_pattern(step, position),
            _ => read.add_proof(&step.evidence.proof, position),
        }
        Self(W::by_digit(|digit| read.0[digit.index()] - position.cells_for(digit)))
    }

    /// Whether the step is as good in `position`, which has every candidate that its own had.
    pub fn hold_in(&self, position: &Candidates<W>) -> bool {
        W::digits().all(|digit| (self.0[digit.index()] & position.cells_for(digit)).is_empty())
    }

    fn add_pattern(&mut self, step: &Deduction<W>, position: &Candidates<W>) {
        use Technique::*;
        let (evidence, everywhere) = (&step.evidence, position.rules().cells());
        let marked = [&evidence.pattern, &evidence.partner, &evidence.accent];
        let marked: CellSet<W> = marked.into_iter().flatten().map(|one| one.cell).collect();
        let [base, cover] =
            [&evidence.found_in, &evidence.acts_on].map(|it| cells_of(it.iter().copied()));
        let caged = evidence.cages.first().map(|cage| cage.cells());
        let summed = evidence.leftover.as_ref().map(|it| it.cells).or(caged);
        // A rule of the whole grid has no cells of its own.
        let constrained = evidence.constraint.map(|it| position.rules().constraints()[it].cells());
        let constrained = constrained.filter(|cells| !cells.is_empty());
        let none = CellSet::EMPTY;
        // The cells whose candidates it lists, and those where it lists the places of its digits.
        let (listed, searched) = match step.technique {
            Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad => (none, base),
            XWing | Swordfish | Jellyfish | Skyscraper | TwoStringKite => (none, base),
            FinnedXWing | FinnedSwordfish | FinnedJellyfish | EmptyRectangle => (none, base),
            Colouring => (none, everywhere),
            NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing | AlsXz => (marked, none),
            WWing | UniqueRectangle => (marked, base | cover),
            WindowOverlap | SharedBox => (none, base),
            Thermometer | ArrowSum | DotsAndMarks => (constrained.unwrap_or(everywhere), none),
            _ => (summed.unwrap_or(everywhere), none),
        };
        self.add(listed, W::DIGITS);
        self.add(searched, evidence.digits);
    }

    fn add_proof(&mut self, proof: &Proof<W>, position: &Candidates<W>) {
        for ground in proof.inferences().map(|it| it.ground).chain(proof.choice().map(Ground::Left))
        {
            match ground {
                Ground::Supposed | Ground::Clash => {}
                Ground::Left(Choice::Digits(cell)) => self.add(cell.into(), W::DIGITS),
                Ground::Left(Choice::Places(house, digit)) => self.add(house.cells(), digit.into()),
                Ground::Set(cells) => self.add(cells, W::DIGITS),
                Ground::Unfit(demand) => self.add(demand.cells(position.rules()), W::DIGITS),
            }
        }
    }

    fn add(&mut self, cells: CellSet<W>, digits: DigitSet) {
        digits.iter().for_each(|digit| self.0[digit.index()] |= cells);
    }
}
