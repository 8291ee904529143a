//! The steps of thermometers, arrows, dots and marks, in words.

use super::terms::Term;
use super::{Wording, cells_of};
use crate::{Candidate, Cell, CellSet, Deduction, Digit, DigitSet, Rules, Width};

/// What the placeholder `name` stands for, if it is about the step's constraint.
pub fn part<W: Width>(name: &str, rules: &Rules<W>, step: &Deduction<W>) -> Option<Term> {
    let evidence = &step.evidence;
    let constraint = &rules.constraints()[evidence.constraint?];
    let length = constraint.path().len() as u32;
    Some(match name {
        "constraint" => Term::constraint(constraint),
        "rule" => Term::phrase(&["rule_", constraint.name()].concat(), Vec::new()),
        "length" => Term::number(length),
        "bulb_most" => Term::number(rules.size() as u32 + 1 - length),
        "anchor" => Term::cell(evidence.anchor?.0),
        "anchor_digits" => either(evidence.anchor?.1),
        "kept_digits" => either(evidence.digits),
        "lost_digits" => either(step.remove.iter().map(|it| it.digit).collect()),
        "ways" => Term::List("either", evidence.ways.iter().map(|way| reckoned(way)).collect()),
        _ => return None,
    })
}

impl Wording {
    /// What `step` strikes, cell by cell. Cells that lose the same digits are named together.
    pub(super) fn losses_by_cell<W: Width>(&self, step: &Deduction<W>) -> String {
        let lost_by = |cell: Cell<W>| -> DigitSet {
            step.remove.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
        };
        let losing = cells_of(&step.remove);
        let groups = step.remove.chunk_by(|one, next| one.cell == next.cell).filter_map(|lost| {
            let Candidate { cell, .. } = lost[0];
            let alike: CellSet<W> =
                losing.iter().filter(|&other| lost_by(other) == lost_by(cell)).collect();
            let values = [("digits", Term::digits(lost_by(cell))), ("cells", Term::cells(alike))];
            (alike.first() == Some(cell)).then(|| self.sentence("remove", &values))
        });
        groups.collect::<Vec<_>>().join(" ")
    }
}

fn either(digits: DigitSet) -> Term {
    Term::List("either", digits.iter().map(|digit| Term::number(digit.get().into())).collect())
}

/// `1+2+4 = 7`, or one digit by itself.
fn reckoned(way: &[Digit]) -> Term {
    let terms = Vec::from_iter(way.iter().map(|digit| digit.get().to_string())).join("+");
    let total: u8 = way.iter().map(|digit| digit.get()).sum();
    Term::Text(if way.len() > 1 { format!("{terms} = {total}") } else { terms })
}
