//! Subsets and fish: a few things that have only as many slots keep the others out of them.

use super::Field;
use crate::{Cell, Digit, Set, Width};

/// For each cell of a house, or each digit or row, a one for each slot that it may take.
type Choices<W> = <W as Width>::ByDigit<u16>;

/// Naked and hidden pairs and triples.
pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let stale = std::mem::take(&mut field.stale.subsets) & field.unsolved();
    let (by_cell, mut any) = (field.by_cell(), false);
    for house in field.rules.houses().iter().filter(|it| !(it.cells() & stale).is_empty()) {
        let open = house.cells() & field.unsolved();
        // Among three cells, a pair leaves a single.
        if open.iter().nth(3).is_none() {
            continue;
        }
        let mut digits = W::by_digit(|_| 0);
        digits
            .as_mut()
            .iter_mut()
            .zip(open.iter())
            .for_each(|(d, cell)| *d = by_cell[cell.index()].bits());
        let lost = ruled_out::<W>(&digits, 3);
        if lost != W::by_digit(|_| 0) {
            for (cell, &lost) in open.iter().zip(lost.as_ref()) {
                any |= field.strike_from(cell, Set(lost));
            }
        }
    }
    any
}

/// Fish of up to `size` lines.
pub fn fish<W: Width>(field: &mut Field<W>, size: usize) -> bool {
    let (rules, mut any) = (field.rules, false);
    for &(top, left) in rules.geometry().corners {
        for digit in rules.digits().iter() {
            let (open, width) =
                (field.open(digit).bits() >> (top * W::SIDE + left), rules.digits());
            let in_row =
                |row: Digit| (open >> (W::SIDE * row.index())).word(0) as u16 & width.bits();
            let places = W::by_digit(|row| if width.contains(row) { in_row(row) } else { 0 });
            for (row, &columns) in ruled_out::<W>(&places, size).as_ref().iter().enumerate() {
                let cells = ones(columns).filter_map(|column| Cell::at(top + row, left + column));
                any |= field.strike(digit, cells.collect());
            }
        }
    }
    any
}

/// The choices that are lost to a group of two to `size` things, or of as many slots.
fn ruled_out<W: Width>(choices: &Choices<W>, size: usize) -> Choices<W> {
    let count = choices.as_ref().iter().filter(|&&slots| slots != 0).count();
    // A group of things leaves a group of slots, so the smaller of the two is enough to find.
    let size = size.min(count / 2);
    if size < 2 {
        return W::by_digit(|_| 0);
    }
    let by_things = crowded_out::<W>(choices, size);
    let by_slots = crowded_out::<W>(&transposed::<W>(choices), size.min((count - 1) / 2));
    if by_slots == W::by_digit(|_| 0) {
        return by_things;
    }
    let by_slots = transposed::<W>(&by_slots);
    W::by_digit(|thing| by_things[thing.index()] | by_slots[thing.index()])
}

fn crowded_out<W: Width>(choices: &Choices<W>, size: usize) -> Choices<W> {
    let (mut small, mut count) = (W::by_digit(|_| (0, 0)), 0);
    for (thing, &slots) in choices.as_ref().iter().enumerate() {
        small[count] = (1u16 << thing, slots);
        count += usize::from((1..=size).contains(&count_of::<W>(slots)));
    }
    let mut lost = W::by_digit(|_| 0);
    let mut lock = |(things, slots): (u16, u16), size| {
        if count_of::<W>(slots) == size {
            ones(!things & W::DIGITS.bits())
                .for_each(|other| lost[other] |= choices[other] & slots);
        }
    };
    let join = |a: (u16, u16), b: (u16, u16)| (a.0 | b.0, a.1 | b.1);
    for first in 0..count {
        for second in first + 1..count {
            let pair = join(small[first], small[second]);
            lock(pair, 2);
            if size > 2 && count_of::<W>(pair.1) <= 3 {
                small.as_ref()[second + 1..count]
                    .iter()
                    .for_each(|&third| lock(join(pair, third), 3));
            }
        }
    }
    lost
}

fn transposed<W: Width>(choices: &Choices<W>) -> Choices<W> {
    let column = |slot| {
        choices.as_ref().iter().rev().fold(0, |things, slots| things << 1 | slots >> slot & 1)
    };
    W::by_digit(|slot| column(slot.index()))
}

fn ones(mask: u16) -> impl Iterator<Item = usize> {
    Set::<Digit>(mask).iter().map(Digit::index)
}

/// A default build has no instruction that counts bits.
fn count_of<W: Width>(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    let high = if W::DIGITS.len() > 9 { COUNTS[usize::from(mask >> 9)] } else { 0 };
    (COUNTS[usize::from(mask) % 512] + high).into()
}
