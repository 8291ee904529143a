//! The proof of a step that argues link by link: what it supposes, and what follows from that.

use super::demand::Demand;
use crate::{Candidate, Candidates, Cell, CellSet, Digit, House, Narrow, Width};

/// How a step argues.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Proof<W: Width = Narrow> {
    /// The pattern is seen whole, and nothing is supposed.
    #[default]
    Pattern,
    /// If the first node is false the last is true, so what clashes with both is false.
    Chain(Case<W>),
    /// A case for each option of the choice. They all end with the same candidate false.
    Branches(Choice<W>, Vec<Case<W>>),
    /// What is supposed leaves the choice with no option, so it is false.
    Net(Case<W>, Choice<W>),
}

/// A supposition, and then the inferences that follow from it.
pub type Case<W> = Vec<Inference<W>>;

/// The claim that a digit is in one of some cells: a candidate, a group of places where two houses
/// cross, or the digit's places in an almost locked set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<W: Width = Narrow> {
    /// Where. They all see each other.
    pub cells: CellSet<W>,
    /// What.
    pub digit: Digit,
}

/// Candidates of which one must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<W: Width = Narrow> {
    /// The digits of a cell.
    Digits(Cell<W>),
    /// The places for a digit in a house.
    Places(House<W>, Digit),
}

/// One link of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference<W: Width = Narrow> {
    /// What it is about.
    pub node: Node<W>,
    /// Whether the node is true.
    pub holds: bool,
    /// Why.
    pub ground: Ground<W>,
    /// The earlier inferences that it follows from, by their places in the case.
    pub premises: Vec<usize>,
}

/// Why an inference follows from its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground<W: Width = Narrow> {
    /// It has none: the case begins here.
    Supposed,
    /// It is false, since a true node shares its cell, or has its digit and sees it.
    Clash,
    /// It is true, since the rest of the choice is false.
    Left(Choice<W>),
    /// It is true, since this almost locked set has lost another digit and so needs all the rest.
    Set(CellSet<W>),
    /// It is false, since a sum or another constraint could not be met with it.
    Unfit(Demand<W>),
}

impl<W: Width> Proof<W> {
    /// Its cases. A chain or a net has one, and a pattern none.
    pub fn cases(&self) -> &[Case<W>] {
        match self {
            Self::Pattern => &[],
            Self::Chain(case) | Self::Net(case, _) => std::slice::from_ref(case),
            Self::Branches(_, cases) => cases,
        }
    }

    /// The choice that gives the cases, or that is left with no option.
    pub fn choice(&self) -> Option<Choice<W>> {
        match *self {
            Self::Branches(choice, _) | Self::Net(_, choice) => Some(choice),
            _ => None,
        }
    }

    /// The nodes that decide the matter: the ends of a chain, the last true node of each of its
    /// branches, or what a net supposes.
    pub fn ends(&self) -> Vec<Node<W>> {
        let last_true = self.cases().iter().filter_map(|case| case.iter().rfind(|it| it.holds));
        let first = self.inferences().take(1);
        match self {
            Self::Chain(_) => first.chain(last_true).map(|it| it.node).collect(),
            Self::Net(..) => first.map(|it| it.node).collect(),
            _ => last_true.map(|it| it.node).collect(),
        }
    }

    /// The count of links in all its cases. One link of a net is a digit that it places, together
    /// with the clashes that force the digit; the dead end is one more.
    pub fn links(&self) -> usize {
        let told = self.inferences().filter(|one| self.tells(one)).count();
        told - self.cases().len() + usize::from(matches!(self, Self::Net(..)))
    }

    /// Whether `inference` is told by itself, and not as a part of the next link.
    pub(crate) fn tells(&self, inference: &Inference<W>) -> bool {
        !(matches!(self, Self::Net(..)) && inference.ground == Ground::Clash)
    }

    pub(crate) fn inferences(&self) -> impl Iterator<Item = &Inference<W>> {
        self.cases().iter().flatten()
    }
}

impl<W: Width> Node<W> {
    /// The candidate that it is, if it has one cell.
    pub fn only(self) -> Option<Candidate<W>> {
        Some(Candidate { cell: self.cells.only()?, digit: self.digit })
    }

    /// The candidates of which it claims one.
    pub fn candidates(self) -> impl Iterator<Item = Candidate<W>> + Clone {
        self.cells.iter().map(move |cell| Candidate { cell, digit: self.digit })
    }
}

impl<W: Width> From<Candidate<W>> for Node<W> {
    fn from(Candidate { cell, digit }: Candidate<W>) -> Self {
        Self { cells: cell.into(), digit }
    }
}

impl<W: Width> Choice<W> {
    /// The candidates to choose from.
    pub fn options(self, position: &Candidates<W>) -> Vec<Candidate<W>> {
        match self {
            Self::Digits(cell) => position.within(cell.into(), W::DIGITS),
            Self::Places(house, digit) => position.within(house.cells(), digit.into()),
        }
    }

    /// The cell or the house.
    pub fn cells(self) -> CellSet<W> {
        match self {
            Self::Digits(cell) => cell.into(),
            Self::Places(house, _) => house.cells(),
        }
    }
}
