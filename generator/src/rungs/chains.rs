//! Chains of any length: a candidate is false if weak and strong links, by turns, lead from its
//! being true to its being false.

use super::Field;
use crate::{Candidate, CellSet, DigitSet, Width};

pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let links = Links::of(field);
    // What a harmless candidate makes true can lead nowhere that it does not.
    let mut harmless = W::by_digit(|_| CellSet::EMPTY);
    let mut any = false;
    for digit in W::digits() {
        for cell in links.field.open(digit).iter() {
            if harmless[digit.index()].contains(cell) {
                continue;
            }
            match links.made_true_by(Candidate { cell, digit }) {
                Some(truths) => {
                    harmless = W::by_digit(|it| harmless[it.index()] | truths[it.index()])
                }
                None => any |= field.strike(digit, cell.into()),
            }
        }
    }
    any
}

struct Links<'a, W: Width> {
    field: Field<'a, W>,
    by_cell: W::ByCell<DigitSet>,
    /// For each digit and cell, the other place in each house that has just two.
    partners: W::ByDigit<W::ByCell<CellSet<W>>>,
}

impl<'a, W: Width> Links<'a, W> {
    fn of(field: &Field<'a, W>) -> Self {
        let mut partners = W::by_digit(|_| W::by_cell(CellSet::EMPTY));
        for digit in W::digits() {
            let in_houses = field.rules.houses().iter().map(|h| field.open(digit) & h.cells());
            for places in in_houses.filter(|places| places.len() == 2) {
                for cell in places.iter() {
                    partners[digit.index()][cell.index()] |= places - cell.into();
                }
            }
        }
        Self { field: *field, by_cell: field.by_cell(), partners }
    }

    /// None if some candidate comes out both true and false: links work both ways, so from there
    /// they lead back to `start` being false.
    fn made_true_by(&self, start: Candidate<W>) -> Option<W::ByDigit<CellSet<W>>> {
        let [mut truths, mut followed, mut falsehoods] = [W::by_digit(|_| CellSet::EMPTY); 3];
        truths[start.digit.index()].insert(start.cell);
        while let Some(Candidate { cell, digit }) = W::digits().find_map(|digit| {
            let cell = (truths[digit.index()] - followed[digit.index()]).first()?;
            Some(Candidate { cell, digit })
        }) {
            followed[digit.index()].insert(cell);
            for rival in self.by_cell[cell.index()].iter() {
                let cells = if rival == digit { self.field.rules.peers(cell) } else { cell.into() };
                let new = (cells & self.field.open(rival)) - falsehoods[rival.index()];
                if !(new & truths[rival.index()]).is_empty() {
                    return None;
                }
                falsehoods[rival.index()] |= new;
                for gone in new.iter() {
                    truths[rival.index()] |= self.partners[rival.index()][gone.index()];
                    if let Some(other) = (self.by_cell[gone.index()] - rival.into()).only() {
                        truths[other.index()].insert(gone);
                    }
                }
            }
        }
        Some(truths)
    }
}
