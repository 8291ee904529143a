//! The parts of a puzzle's rules: how they are checked, and which kind they make.

use crate::kinds::layout::{check_sum, in_reading_order, partition};
use crate::rules::Tables;
use crate::{Cage, Cell, CellSet, Constraint, Geometry, House, HouseKind, Kind, Layout};
use crate::{Rule, Rules, RulesError, Shape, Wide, Width};

/// What a puzzle adds to the classic rules. Their order does not matter, nor does a repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// None, or nine that stand in for the boxes.
    pub regions: Vec<CellSet>,
    /// More sets of nine cells that hold each digit once. [`HouseKind::usual`] has the common ones.
    pub extra_houses: Vec<CellSet>,
    /// All the rest.
    pub constraints: Vec<Constraint>,
}

impl Parts {
    /// The most extra houses.
    pub const MOST_HOUSES: usize = 27;
    /// The most constraints. A dot on every side and a cage in every cell would make 225.
    pub const MOST_CONSTRAINTS: usize = 400;

    fn check(&self) -> Result<(), RulesError> {
        if self.extra_houses.len() > Self::MOST_HOUSES {
            return Err(RulesError::TooMany("extra houses", Self::MOST_HOUSES));
        } else if self.constraints.len() > Self::MOST_CONSTRAINTS {
            return Err(RulesError::TooMany("cages, lines and marks", Self::MOST_CONSTRAINTS));
        } else if let Some(house) = self.extra_houses.iter().find(|house| house.len() != 9) {
            return Err(RulesError::HouseSize(house.first(), house.len()));
        } else if !self.regions.is_empty() {
            partition(Layout::REGIONS, &self.regions, 9)?;
        }
        self.constraints.iter().try_for_each(check_constraint)
    }

    /// The one form of these parts, so that the same rules always have the same text.
    fn tidied(mut self) -> Self {
        if Rules::classic().blocks().iter().all(|block| self.regions.contains(&block.cells())) {
            self.regions.clear();
        }
        let has = |rule| self.constraints.iter().any(|it| it.rule() == rule);
        let halves = [Rule::NonConsecutive, Rule::AllBlackDots];
        if has(Rule::AllDots) || halves.into_iter().all(has) {
            self.constraints.retain(|it| !halves.contains(&it.rule()));
            self.constraints.push(Constraint::new(Rule::AllDots, []));
        }
        let by_kind = |cells: &CellSet| (HouseKind::of_extra(*cells), Vec::from_iter(cells.iter()));
        Self {
            regions: in_reading_order(&self.regions, |cells| cells),
            extra_houses: sorted(self.extra_houses, by_kind),
            constraints: sorted(self.constraints, Constraint::clone),
        }
    }

    /// Whether they are just what a puzzle of `kind` has.
    fn are_those_of(&self, kind: Kind) -> bool {
        let cells = || Vec::from_iter(self.constraints.iter().map(Constraint::cells));
        kind.geometry() == Geometry::CLASSIC
            && self.regions.is_empty() != (kind.layout() == Some(Layout::REGIONS))
            && self.extra_houses == kind.extra_houses()
            && self.constraints.is_empty() == kind.rules().is_empty()
            && self.constraints.iter().all(|it| kind.rules().contains(&it.rule()))
            && (kind != Kind::Killer || partition(Layout::CAGES, &cells(), 1).is_ok())
    }

    /// They must be sound and tidy.
    pub(crate) fn tables<W: Width>(&self, kind: Kind) -> Tables<W> {
        let regions = self.regions.iter().map(|cells| (HouseKind::Region, cells.at_width()));
        let extra = self.extra_houses.iter().map(|&it| (HouseKind::of_extra(it), it.at_width()));
        let houses = Vec::from_iter(regions.chain(extra));
        let constraints = self.constraints.iter().map(Constraint::at_width).collect();
        Tables::new(kind.name(), kind.geometry(), &houses).constrained(constraints)
    }
}

impl Rules {
    /// The classic rules with `parts`. They are of the kind that has just such parts, or else mixed.
    ///
    /// ```
    /// use sudoku_press_generator::{Cell, Constraint, Kind, Parts, Rule, Rules};
    ///
    /// let mut parts = Parts::default();
    /// parts.constraints.push(Constraint::new(Rule::Thermometer, Cell::all().take(3)));
    /// assert_eq!(Rules::assemble(parts.clone())?.kind(), Kind::Thermo);
    ///
    /// parts.constraints.push(Constraint::new(Rule::AntiKnight, []));
    /// assert_eq!(Rules::assemble(parts)?.to_string(), "mixed:t111213-antiknight");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn assemble(parts: Parts) -> Result<Self, RulesError> {
        parts.check()?;
        let parts = parts.tidied();
        let kind =
            Kind::ALL.iter().copied().find(|&kind| parts.are_those_of(kind)).unwrap_or(Kind::Mixed);
        match Self::of(kind) {
            Err(_) if kind == Kind::Killer => Self::killer(parts.tables(kind).cages.as_slice()),
            Err(_) => Ok(Self::new(parts.tables(kind))),
            fixed => fixed,
        }
    }

    /// The same rules on the wide sheet, for code that is written for one width and shows any puzzle.
    pub fn widened(&self) -> Rules<Wide> {
        Rules::of_any(self.kind()).unwrap_or_else(|_| Rules::new(self.parts().tables(self.kind())))
    }
}

impl<W: Width> Rules<W> {
    /// What [`Rules::assemble`] would take. They do not say how large the grid is.
    pub fn parts(&self) -> Parts {
        let cells = |houses: &[House<W>]| houses.iter().map(|it| it.cells().at_width()).collect();
        Parts {
            regions: cells(if self.has_boxes() { &[] } else { self.blocks() }),
            extra_houses: cells(self.extra_houses()),
            constraints: self.constraints().iter().map(Constraint::at_width).collect(),
        }
    }
}

fn check_constraint(constraint: &Constraint) -> Result<(), RulesError> {
    let (rule, path) = (constraint.rule(), constraint.path());
    if !rule.shape().sizes().contains(&path.len()) {
        return Err(RulesError::Length(rule, path.first().copied(), path.len()));
    }
    for (place, pair) in path.windows(2).enumerate() {
        let apart = |line: fn(Cell) -> usize| line(pair[0]).abs_diff(line(pair[1]));
        match (rule.shape(), apart(Cell::row), apart(Cell::column)) {
            _ if path[..=place].contains(&pair[1]) => return Err(RulesError::Loop(rule, pair[1])),
            (Shape::Area, ..) | (Shape::Line, 1, 1) | (_, 0, 1) | (_, 1, 0) => {}
            _ => return Err(RulesError::Apart(rule, pair[0], pair[1])),
        }
    }
    match rule {
        Rule::Cage => check_sum(Cage::new(constraint.cells(), constraint.sum().unwrap_or(0))),
        _ => Ok(()),
    }
}

/// Without repeats. The library's sort would add kilobytes to every script that reads rules.
pub fn sorted<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut sorted, item| {
        if let Err(place) = sorted.binary_search_by_key(&key(&item), &key) {
            sorted.insert(place, item);
        }
        sorted
    })
}
