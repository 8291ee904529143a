//! Naked and hidden singles, all at once.

use super::{Broken, Field, Progress};
use crate::{House, Set, Width};

pub fn naked<W: Width>(field: &mut Field<W>) -> Progress {
    let [any, several] = field.census();
    if any != field.unsolved() {
        return Err(Broken);
    }
    let singles = any - several;
    if singles.is_empty() {
        return Ok(false);
    }
    for digit in field.rules.digits().iter() {
        // Settling one may take the digit from another, which the next pass finds empty.
        while let Some(cell) = (field.open(digit) & singles).first() {
            field.settle(cell, digit);
        }
    }
    Ok(true)
}

pub fn hidden<W: Width>(field: &mut Field<W>, houses: &[House<W>]) -> Progress {
    let before = field.unsolved();
    for digit in std::mem::take(&mut field.stale_digits).iter() {
        // Gathered without a branch, since which houses have one cannot be predicted.
        let (places, mut alone, mut is_missing) = (field.places(digit).bits(), W::ZERO, false);
        for house in houses {
            let here = places & house.cells().bits();
            is_missing |= here == W::ZERO;
            alone = alone | if here.without_lowest() == W::ZERO { here } else { W::ZERO };
        }
        if is_missing {
            return Err(Broken);
        }
        while let Some(cell) = (field.open(digit) & Set(alone)).first() {
            field.place(cell, digit);
        }
    }
    Ok(field.unsolved() != before)
}
