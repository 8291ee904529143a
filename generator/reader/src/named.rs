//! A rule that data calls by name, and what that name adds to a puzzle or asks of it.

use crate::Fault;
use sudoku_press_generator::{Constraint, Geometry, HouseKind, Kind, Layout, Parts, Rule};
use sudoku_press_generator::{Rules, RulesError};

/// A name's meaning, or the fault of a rule that is not known.
pub type Naming = Result<Named, Fault>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Kind(Kind),
    /// A rule of the whole grid.
    Rule(Rule),
    /// One alone: 0 falls and 1 rises.
    Diagonal(usize),
    /// The grid has signs of one of these rules, which are called so.
    Signs([Rule; 2], &'static str),
}

impl Named {
    pub const CLASSIC: Self = Self::Kind(Kind::Classic);

    pub fn name(self) -> &'static str {
        match self {
            Self::Kind(kind) => kind.name(),
            Self::Rule(rule) => rule.name(),
            Self::Diagonal(_) => Kind::Diagonal.name(),
            Self::Signs(_, name) => name,
        }
    }

    /// The kind, if its grid is not the classic one.
    pub fn other_size(self) -> Option<Kind> {
        match self {
            Self::Kind(kind) if kind.geometry() != Geometry::CLASSIC => Some(kind),
            _ => None,
        }
    }

    /// `rules`, with what the name adds. If it stands for a layout, they must have that already.
    pub fn applied_to(self, rules: Rules) -> Result<Rules, Fault> {
        let has = |some: &[Rule]| rules.constraints().iter().any(|it| some.contains(&it.rule()));
        let is_laid_out = match self {
            Self::Rule(rule) => {
                let constraints = vec![Constraint::new(rule, [])];
                return joined(&rules, Parts { constraints, ..Parts::default() });
            }
            Self::Diagonal(which) => {
                let extra_houses = vec![HouseKind::Diagonal.usual()[which]];
                return joined(&rules, Parts { extra_houses, ..Parts::default() });
            }
            Self::Signs(signs, _) => has(&signs),
            Self::Kind(kind) if kind == rules.kind() || kind == Kind::Classic => true,
            Self::Kind(Kind::Jigsaw) => !rules.has_boxes(),
            Self::Kind(Kind::Killer) => {
                has(&[Rule::Cage]) && Rules::killer(rules.cages()).map(|_| true)?
            }
            Self::Kind(Kind::Thermo) => has(&[Rule::Thermometer]),
            Self::Kind(Kind::Arrow) => has(&[Rule::Arrow]),
            Self::Kind(Kind::Kropki) => has(&[Rule::WhiteDot, Rule::BlackDot]),
            Self::Kind(kind) if rules.is_plain() => return Ok(Rules::of(kind)?),
            Self::Kind(kind) => return joined(&rules, Rules::of(kind)?.parts()),
        };
        let layout = if let Self::Kind(kind) = self { kind.layout() } else { None };
        let lack = layout.unwrap_or(Layout { part: self.name(), puzzle: "puzzle" });
        if is_laid_out { Ok(rules) } else { Err(RulesError::Lacks(lack).into()) }
    }
}

/// The rules that have all of `rules` and `more`.
pub fn joined(rules: &Rules, mut more: Parts) -> Result<Rules, Fault> {
    let Parts { regions, extra_houses, constraints } = rules.parts();
    more.regions.retain(|region| !regions.contains(region));
    more.regions.extend(regions);
    more.extra_houses.retain(|house| !extra_houses.contains(house));
    more.extra_houses.extend(extra_houses);
    more.constraints.retain(|constraint| !constraints.contains(constraint));
    more.constraints.extend(constraints);
    Ok(Rules::assemble(more)?)
}
