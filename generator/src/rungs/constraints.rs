//! What constraints strike, and the rule of 45. The position must have no single left.

use super::{Broken, Field, Progress};
use crate::rules::sums::{MOST_CELLS, narrow_repeating, narrow_to_common};
use crate::{CellSet, DigitSet, Width};

/// The combinations of each cage that has changed, and if `points`, the digits that it must hold.
pub fn cages<W: Width>(field: &mut Field<W>, points: bool) -> Progress {
    let rules = field.rules;
    let mut any = false;
    for cage in rules.cages() {
        if (cage.cells() & field.stale.cages).is_empty() {
            continue;
        }
        let empty = cage.cells() & field.unsolved();
        let left = cage.sum().checked_sub(field.solved_sum(cage.cells())).ok_or(Broken)?;
        let (common, has_struck) = narrow(field, empty, |kept| narrow_to_common(kept, left));
        let common = common.ok_or(Broken)?;
        any |= has_struck;
        field.stale.cages -= cage.cells();
        if points {
            for digit in common.iter() {
                any |= field.strike(digit, rules.seeing_all(field.open(digit) & empty));
            }
        }
    }
    Ok(any)
}

/// The primitives of every constraint that is not a cage, until they strike no more.
pub fn others<W: Width>(field: &mut Field<W>) -> Progress {
    let tables = field.rules.tables();
    if tables.primitives.is_empty() {
        return Ok(false);
    }
    let (mut choices, mut read) = (W::by_cell(DigitSet::EMPTY), CellSet::EMPTY);
    let (mut stale, mut changed) = (field.stale.others, CellSet::EMPTY);
    while !stale.is_empty() {
        let earlier = std::mem::take(&mut stale);
        for ((_, primitive), &cells) in tables.primitives.iter().zip(&tables.primitive_cells) {
            if (cells & (earlier | stale)).is_empty() {
                continue;
            }
            (cells - read).iter().for_each(|cell| choices[cell.index()] = field.digits_at(cell));
            read |= cells;
            let before = choices;
            primitive.narrow(&mut choices, &tables.peers);
            for cell in cells.iter().filter(|it| choices[it.index()] != before[it.index()]) {
                choices[cell.index()].first().ok_or(Broken)?;
                changed.insert(cell);
                stale |= tables.joints & cell.into();
            }
        }
    }
    for cell in changed.iter() {
        field.strike_from(cell, field.digits_at(cell) - choices[cell.index()]);
    }
    field.stale.others = CellSet::EMPTY;
    Ok(!changed.is_empty())
}

/// The groups that have from one to `most` empty cells.
pub fn rule_of_45<W: Width>(field: &mut Field<W>, most: usize) -> bool {
    let rules = field.rules;
    let mut any = false;
    for leftover in rules.leftovers() {
        let empty = leftover.cells & field.unsolved();
        if empty.is_empty() || empty.iter().nth(most).is_some() {
            continue;
        }
        let left = leftover.sum.saturating_sub(field.solved_sum(leftover.cells));
        any |= if empty.only().is_none() && rules.all_differ(empty) {
            narrow(field, empty, |kept| narrow_to_common(kept, left)).1
        } else {
            narrow(field, empty, |kept| narrow_repeating(kept, left)).1
        };
    }
    any
}

/// Strikes what `rule` drops from the candidates of `cells`, and tells whether that was any.
fn narrow<T, W: Width>(
    field: &mut Field<W>,
    cells: CellSet<W>,
    rule: impl FnOnce(&mut [DigitSet]) -> T,
) -> (T, bool) {
    let (mut before, mut count) = ([DigitSet::EMPTY; MOST_CELLS], 0);
    for cell in cells.iter() {
        before[count] = field.digits_at(cell);
        count += 1;
    }
    let mut kept = before;
    let outcome = rule(&mut kept[..count]);
    for (index, cell) in cells.iter().enumerate() {
        field.strike_from(cell, before[index] - kept[index]);
    }
    (outcome, kept != before)
}
