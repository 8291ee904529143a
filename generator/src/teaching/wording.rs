//! Puts a step into words, by filling phrases with the parts of its evidence.

use super::{cells_of, witnesses};
use crate::{Candidate, Candidates, Cell, CellSet, Deduction, Digit, DigitSet, Evidence, Link};
use crate::{Technique, Unit, UnitKind};

/// The phrases of one language: the `[steps]` table of Sudoku Press's `strings.toml`.
///
/// A phrase that is missing shows as its key, and an unknown `{placeholder}` as it is.
#[derive(Clone, Debug)]
pub struct Wording {
    phrases: Vec<(String, String)>,
}

impl Wording {
    /// Takes the phrases as (key, text).
    pub fn new(phrases: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { phrases: phrases.into_iter().collect() }
    }

    /// Where to look for `step`, without saying what is there.
    pub fn pointer(&self, step: &Deduction) -> String {
        let Evidence { digits, base, .. } = &step.evidence;
        let key = match (step.place, digits.len(), base.len()) {
            (Some(Candidate { cell, .. }), _, 0) => return self.cell_as("look_cell", cell),
            (Some(_), ..) | (_, 2.., 1) if step.evidence.links.is_empty() => "look_units",
            _ if step.technique == Technique::AlsXz => "look_cells",
            (_, 1, 0) => "look_digit",
            (_, 1, _) => "look_digit_in_units",
            _ => "look_cells",
        };
        self.about(key, &step.evidence)
    }

    /// Why `step` holds in `position`, and then what it proves.
    pub fn text(&self, position: &Candidates, step: &Deduction) -> String {
        let mut key = step.technique.name().replace('-', "_");
        let is_single = step.technique <= Technique::HiddenSingle;
        let narrowed = (is_single && witnesses(position, step).is_none()).then_some("narrowed");
        if let Some(variant) = step.evidence.variant.or(narrowed) {
            key = [&key, variant].join("_");
        }
        [self.about(&key, &step.evidence), self.conclusion(step)].join(" ")
    }

    /// The names of `cells`, as a list.
    pub fn cells(&self, cells: CellSet) -> String {
        self.list(cells.iter().map(|cell| self.cell(cell)))
    }

    fn conclusion(&self, step: &Deduction) -> String {
        if let Some(candidate) = step.place {
            return self.candidate_as("place", candidate);
        }
        // Digits that leave the same cells are named together.
        let cells_losing = |digit| -> CellSet {
            step.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
        };
        let groups = digits_of(&step.remove).iter().filter_map(|digit| {
            let cells = cells_losing(digit);
            let digits: DigitSet = Digit::all().filter(|&d| cells_losing(d) == cells).collect();
            let values = [("digits", self.digits(digits)), ("cells", self.cells(cells))];
            (digits.first() == Some(digit)).then(|| self.with("remove", &values))
        });
        groups.collect::<Vec<_>>().join(" ")
    }

    fn about(&self, key: &str, evidence: &Evidence) -> String {
        let Evidence { digits, pattern, partner, accent, links, base, cover, .. } = evidence;
        let units = |units: &[Unit]| self.list(units.iter().map(|&unit| self.unit(unit)));
        self.fill(key, &|name| {
            Some(match name {
                "digits" => self.digits(*digits),
                "cells" => self.cells(cells_of(pattern)),
                "pattern_digits" => self.digits(digits_of(pattern)),
                "partner_cells" => self.cells(cells_of(partner)),
                "partner_digits" => self.digits(digits_of(partner)),
                "accent_cells" => self.cells(cells_of(accent)),
                "accent_digits" => self.digits(digits_of(accent)),
                "accent" => {
                    self.list(accent.iter().map(|&one| self.candidate_as("candidate", one)))
                }
                "all_cells" => self.cells(cells_of(pattern) | cells_of(partner) | cells_of(accent)),
                "base" => units(base),
                "cover" => units(cover),
                "chain" => self.chain(links)?,
                _ => {
                    let (part, number) = name.split_once('_')?;
                    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
                    match part {
                        "cell" => self.cell(pattern.get(index)?.cell),
                        "digit" => self.digits(pattern.get(index)?.digit.into()),
                        "base" => self.unit(*base.get(index)?),
                        "cover" => self.unit(*cover.get(index)?),
                        _ => return None,
                    }
                }
            })
        })
    }

    fn chain(&self, links: &[Link]) -> Option<String> {
        let mut sentences = vec![self.candidate_as("chain_start", links.first()?.from)];
        for &Link { from, to, strong } in links {
            let key = match (strong, from.cell == to.cell) {
                (true, true) => "chain_only_other_digit",
                (true, false) => "chain_only_other_place",
                (false, _) => "chain_ruled_out",
            };
            sentences.push(self.candidate_as(key, to));
        }
        Some(sentences.join(" "))
    }

    fn candidate_as(&self, key: &str, Candidate { cell, digit }: Candidate) -> String {
        self.with(key, &[("digit", self.digits(digit.into())), ("cell", self.cell(cell))])
    }

    fn cell(&self, cell: Cell) -> String {
        self.cell_as("cell", cell)
    }

    fn cell_as(&self, key: &str, cell: Cell) -> String {
        self.with(key, &[("row", number(cell.row())), ("column", number(cell.column()))])
    }

    fn unit(&self, unit: Unit) -> String {
        match unit.kind() {
            UnitKind::Row => self.with("row", &[("number", number(unit))]),
            UnitKind::Column => self.with("column", &[("number", number(unit))]),
            UnitKind::Box => self.with(&["box_", &number(unit)].concat(), &[]),
        }
    }

    fn digits(&self, digits: DigitSet) -> String {
        self.list(digits.iter().map(|digit| digit.get().to_string()))
    }

    fn list(&self, items: impl Iterator<Item = String>) -> String {
        let mut items: Vec<String> = items.collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let others = items.join(&self.with("list_separator", &[]));
        self.with("list", &[("others", others), ("last", last)])
    }

    fn with(&self, key: &str, values: &[(&str, String)]) -> String {
        self.fill(key, &|name| Some(values.iter().find(|value| value.0 == name)?.1.clone()))
    }

    fn fill(&self, key: &str, value: &dyn Fn(&str) -> Option<String>) -> String {
        let phrase = self.phrases.iter().find(|phrase| phrase.0 == key);
        let mut pieces = phrase.map_or(key, |phrase| &phrase.1).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
                Some((value, rest)) => text.extend([&value, rest]),
                None => text.extend(["{", piece]),
            }
        }
        text
    }
}

fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

fn number(unit: Unit) -> String {
    (unit.position() + 1).to_string()
}
