//! Puts a step into words, by filling phrases with the parts of its evidence.

use super::terms::{Term, digit_and_cell, row_and_column};
use super::wording::PLAIN;
use super::{Wording, cells_of, chain, constraints, walk, witnesses};
use crate::{
    Candidate, Candidates, Cell, CellSet, Choice, Deduction, DigitSet, Evidence, Technique, Width,
};

impl Wording {
    /// Where to look for `step`, without saying what is there.
    pub fn pointer<W: Width>(&self, step: &Deduction<W>) -> String {
        let Evidence { digits, found_in, cages, leftover, .. } = &step.evidence;
        match walk::starting_point(&step.evidence.proof) {
            Some(Choice::Digits(cell)) => return self.sentence("look_cell", &row_and_column(cell)),
            Some(Choice::Places(house, digit)) => {
                let values = [("digits", Term::Digit(digit)), ("base", Term::house(house))];
                return self.sentence("look_digit_in_units", &values);
            }
            None => {}
        }
        let key = match (step.place, digits.len(), found_in.len()) {
            _ if leftover.is_some() => "look_sums",
            _ if !cages.is_empty() => "look_cage",
            _ if step.technique == Technique::Thermometer => "look_thermometer",
            _ if step.technique == Technique::ArrowSum => "look_arrow",
            (Some(Candidate { cell, .. }), _, 0) => {
                return self.sentence("look_cell", &row_and_column(cell));
            }
            (Some(_), ..) | (_, 2.., 1) if step.evidence.links.is_empty() => "look_units",
            _ if matches!(step.technique, Technique::AlsXz | Technique::DotsAndMarks) => {
                "look_cells"
            }
            (_, 1, 0) => "look_digit",
            (_, 1, _) => "look_digit_in_units",
            _ => "look_cells",
        };
        self.fill(key, PLAIN, &|name| part(name, &step.evidence))
    }

    /// Why `step` holds in `position`, and then what it proves.
    pub fn text<W: Width>(&self, position: &Candidates<W>, step: &Deduction<W>) -> String {
        self.argument(position, step, self.whole_chain(position, step))
    }

    /// The same after [`Wording::walk`], so without the links that it has told.
    pub fn text_after_walk<W: Width>(
        &self,
        position: &Candidates<W>,
        step: &Deduction<W>,
    ) -> String {
        self.argument(position, step, self.ends_of_chain(step))
    }

    fn argument<W: Width>(
        &self,
        position: &Candidates<W>,
        step: &Deduction<W>,
        chain: String,
    ) -> String {
        let reason = self.fill(&self.key(position, step), PLAIN, &|name| match name {
            "chain" => Some(Term::Text(chain.clone())),
            "groups" => Some(groups_at(position, step.place?.cell)),
            "ruled_out" => Some(ruled_out(position, step)),
            _ => part(name, &step.evidence)
                .or_else(|| self.sum(name, position, step))
                .or_else(|| constraints::part(name, position.rules(), step)),
        });
        [reason.trim_start(), &self.conclusion(step)].join(" ")
    }

    fn key<W: Width>(&self, position: &Candidates<W>, step: &Deduction<W>) -> String {
        let mut key = step.technique.name().replace('-', "_");
        let variant = step.evidence.variant.or_else(|| variant_of_single(position, step));
        if let Some(variant) = variant.or_else(|| chain::variant(step)) {
            key = [&key, variant].join("_");
        }
        // A phrase that speaks of digits, or of rows, columns and boxes, has a twin for other boards.
        let is_plain = position.rules().is_plain();
        for (applies, ending) in [(!is_plain, "other_rules"), (self.has_pictures, "pictures")] {
            let twin = [&key, ending].join("_");
            if applies && self.phrase(&twin).is_some() {
                key = twin;
            }
        }
        key
    }

    /// What `step` proves. [`Wording::text`] ends with it.
    pub fn conclusion<W: Width>(&self, step: &Deduction<W>) -> String {
        if let Some(candidate) = step.place {
            return self.sentence("place", &digit_and_cell(candidate));
        }
        if step.evidence.constraint.is_some() {
            return self.losses_by_cell(step);
        }
        // Digits that leave the same cells are named together.
        let cells_losing = |digit| -> CellSet<W> {
            step.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
        };
        let groups = digits_of(&step.remove).iter().filter_map(|digit| {
            let cells = cells_losing(digit);
            let digits: DigitSet = W::digits().filter(|&d| cells_losing(d) == cells).collect();
            let values = [("digits", Term::digits(digits)), ("cells", Term::cells(cells))];
            (digits.first() == Some(digit)).then(|| self.sentence("remove", &values))
        });
        groups.collect::<Vec<_>>().join(" ")
    }
}

fn variant_of_single<W: Width>(
    position: &Candidates<W>,
    step: &Deduction<W>,
) -> Option<&'static str> {
    let empty = step.evidence.found_in.first().map(|house| house.cells() & position.unsolved());
    match step.technique {
        technique if technique > Technique::HiddenSingle => None,
        _ if rivals(position, step).iter().any(|&rival| breaks_its_cage(position, rival)) => {
            Some("summed")
        }
        _ if witnesses(position, step).is_none() => Some("narrowed"),
        _ => empty?.only().map(|_| "last"),
    }
}

/// The rivals of a single that no filled cell rules out: other places, or else other digits.
fn rivals<W: Width>(position: &Candidates<W>, step: &Deduction<W>) -> Vec<Candidate<W>> {
    let Some(Candidate { cell, digit }) = step.place else { return Vec::new() };
    let legal = Candidates::under(position.rules(), position.grid());
    match step.evidence.found_in.first() {
        Some(house) => legal.within(house.cells() - cell.into(), digit.into()),
        None => legal.within(cell.into(), W::DIGITS - digit.into()),
    }
}

/// Whether no way to make its cage's sum has this digit. *Fill notes* leaves such a one out, so the
/// player may never have seen it eliminated.
fn breaks_its_cage<W: Width>(
    position: &Candidates<W>,
    Candidate { cell, digit }: Candidate<W>,
) -> bool {
    let cage = position.rules().cage_at(cell);
    cage.is_some_and(|it| it.combinations_in(position.grid()).all(|set| !set.contains(digit)))
}

fn ruled_out<W: Width>(position: &Candidates<W>, step: &Deduction<W>) -> Term {
    let rivals = rivals(position, step);
    match step.evidence.found_in.first() {
        Some(_) => Term::cells(cells_of(&rivals)),
        None => Term::digits(digits_of(&rivals)),
    }
}

/// The houses that hold `cell`, and the constraints that give it peers.
fn groups_at<W: Width>(position: &Candidates<W>, cell: Cell<W>) -> Term {
    let houses = position.rules().houses_at(cell).map(Term::house);
    Term::list(houses.chain(walk::keeping_apart(position.rules(), cell.into()).map(|it| it.1)))
}

/// What the placeholder `name` stands for.
fn part<W: Width>(name: &str, evidence: &Evidence<W>) -> Option<Term> {
    let Evidence { digits, pattern, partner, accent, found_in, acts_on, .. } = evidence;
    let candidate = |&one: &Candidate<W>| Term::phrase("candidate", digit_and_cell(one));
    Some(match name {
        "digits" => Term::digits(*digits),
        "cells" => Term::cells(cells_of(pattern)),
        "pattern_digits" => Term::digits(digits_of(pattern)),
        "partner_cells" => Term::cells(cells_of(partner)),
        "partner_digits" => Term::digits(digits_of(partner)),
        "accent_cells" => Term::cells(cells_of(accent)),
        "accent_digits" => Term::digits(digits_of(accent)),
        "accent" => Term::list(accent.iter().map(candidate)),
        "all_cells" => Term::cells(cells_of(pattern) | cells_of(partner) | cells_of(accent)),
        "base" => Term::houses(found_in),
        "cover" => Term::houses(acts_on),
        "cage" => Term::constraint(&(*evidence.cages.first()?).into()),
        _ if name.starts_with("start") || name.starts_with("end") => {
            chain::part(name, &evidence.proof)?
        }
        _ => {
            let (part, number) = name.split_once('_')?;
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            match part {
                "cell" => Term::cell(pattern.get(index)?.cell),
                "digit" => Term::Digit(pattern.get(index)?.digit),
                "base" => Term::house(*found_in.get(index)?),
                "cover" => Term::house(*acts_on.get(index)?),
                _ => return None,
            }
        }
    })
}

fn digits_of<W: Width>(candidates: &[Candidate<W>]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
