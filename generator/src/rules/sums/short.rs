//! Sums of two to four different digits, which most cages are. Two cells take a few shifts, and
//! each further cell tries its digits in turn.

use crate::DigitSet;
use std::array::from_fn;
use std::hint::select_unpredictable;

/// What the ways to make a sum have in them.
pub struct Ways<const N: usize> {
    /// For each cell, the digits that it takes in some way.
    pub kept: [DigitSet; N],
    /// The digits that no way lacks: all nine, if there is no way.
    pub common: DigitSet,
}

/// Each set of digits with 1 and 9 swapped, 2 and 8, and so on.
static MIRRORED: [u16; 512] = {
    let mut mirrored = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        mirrored[bits] = (bits as u16).reverse_bits() >> 7;
        bits += 1;
    }
    mirrored
};

#[inline(always)]
pub fn of_two([one, two]: [DigitSet; 2], sum: u32) -> Ways<2> {
    // Any larger sum is as far out of reach, and would overflow the shifts.
    let sum = sum.min(19);
    let partners = |digits: DigitSet| {
        let making_ten = u32::from(MIRRORED[usize::from(digits.bits()) % 512]);
        DigitSet::from_bits((making_ten << sum >> 10) as u16)
    };
    let own_partner = DigitSet::from_bits(u16::from(sum.is_multiple_of(2)) << (sum / 2) >> 1);
    let one = (one & partners(two)) - own_partner;
    let two = partners(one);
    // Different pairs with one sum share no digit.
    let is_one_pair = is_at_most_two(one | two);
    let common = select_unpredictable(is_one_pair, one | two, DigitSet::EMPTY);
    Ways { kept: [one, two], common: select_unpredictable(one.is_empty(), DigitSet::ALL, common) }
}

#[inline(always)]
pub fn of_three(choices: [DigitSet; 3], sum: u32) -> Ways<3> {
    by_last_cell(choices, sum, of_two)
}

pub fn of_four(choices: [DigitSet; 4], sum: u32) -> Ways<4> {
    by_last_cell(choices, sum, of_three)
}

/// Tries each digit of the last cell, and leaves the others to `of_rest`.
#[inline(always)]
fn by_last_cell<const N: usize, const REST: usize>(
    choices: [DigitSet; N],
    sum: u32,
    of_rest: impl Fn([DigitSet; REST], u32) -> Ways<REST>,
) -> Ways<N> {
    let mut ways = Ways { kept: [DigitSet::EMPTY; N], common: DigitSet::ALL };
    for digit in choices[REST].iter() {
        let left = sum.saturating_sub(digit.get().into());
        let rest = of_rest(from_fn(|cell| choices[cell] - digit.into()), left);
        (0..REST).for_each(|cell| ways.kept[cell] |= rest.kept[cell]);
        let fits = !rest.kept[0].is_empty();
        ways.kept[REST] |= DigitSet::from_bits(u16::from(fits) << digit.index());
        ways.common &= rest.common | digit.into();
    }
    ways
}

/// A default build has no instruction that counts bits.
fn is_at_most_two(digits: DigitSet) -> bool {
    let without_lowest = |bits: u16| bits & bits.wrapping_sub(1);
    without_lowest(without_lowest(digits.bits())) == 0
}
