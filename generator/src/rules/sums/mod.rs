//! Which candidates of some cells can take part in a sum.
//!
//! Both kinds of sum go forwards through the cells to learn what the first few can make, and
//! then backwards to keep what the rest can complete. So nine cells cost little more than two.

mod short;

use crate::{Digit, DigitSet};
use short::Ways;
use std::array::from_fn;

/// The most cells whose sum is worked through.
pub const MOST_CELLS: usize = 9;

/// A set of sets of digits: one bit for each of the 512.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Combinations([u64; 8]);

/// Within a word, the sets that have each of the first six digits. The word's place has the rest.
const HAVING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

static BY_SUM: [Combinations; 46] = {
    let mut by_sum = [Combinations::NONE; 46];
    let mut bits = 0;
    while bits < 512 {
        by_sum[DigitSet::from_bits(bits as u16).sum() as usize].0[bits / 64] |= 1 << (bits % 64);
        bits += 1;
    }
    by_sum
};

impl Combinations {
    const NONE: Self = Self([0; 8]);
    const JUST_THE_EMPTY_SET: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The digits that are in every one.
    pub fn common(self) -> DigitSet {
        let mut common = DigitSet::ALL;
        for (place, mut word) in (0..).zip(self.0) {
            while word != 0 {
                common &= DigitSet::from_bits(place * 64 + word.trailing_zeros() as u16);
                word &= word - 1;
            }
        }
        common
    }

    pub fn listed(self) -> Vec<DigitSet> {
        let has = |bits: u16| self.0[usize::from(bits / 64)] >> (bits % 64) & 1 == 1;
        DigitSet::every_set().filter(|set| has(set.bits())).collect()
    }

    /// Those that lack the digit at `index`, each with it added.
    #[inline(always)]
    fn adding(self, index: usize) -> Self {
        Self(from_fn(|word| match index.checked_sub(6) {
            None => (self.0[word] & !HAVING[index]) << (1 << index),
            Some(high) if word >> high & 1 == 1 => self.0[word ^ 1 << high],
            Some(_) => 0,
        }))
    }

    /// Those that have the digit at `index`, each with it taken away.
    #[inline(always)]
    fn dropping(self, index: usize) -> Self {
        Self(from_fn(|word| match index.checked_sub(6) {
            None => (self.0[word] & HAVING[index]) >> (1 << index),
            Some(high) if word >> high & 1 == 0 => self.0[word ^ 1 << high],
            Some(_) => 0,
        }))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// Keeps of each cell's `choices` what is in some way to make `sum` from different digits, and
/// gives the sets of digits that those ways use. No digit is above 9.
pub fn narrow_different(choices: &mut [DigitSet], sum: u32) -> Combinations {
    let mut before = [Combinations::NONE; MOST_CELLS];
    let mut made = Combinations::JUST_THE_EMPTY_SET;
    for (before, choice) in before.iter_mut().zip(&*choices) {
        *before = std::mem::replace(&mut made, Combinations::NONE);
        each_index(*choice, |index| made = made.or(before.adding(index)));
    }
    let ways = made.and(*BY_SUM.get(sum as usize).unwrap_or(&Combinations::NONE));
    let mut wanted = ways;
    for (before, choice) in before.iter().zip(choices).rev() {
        let after = std::mem::replace(&mut wanted, Combinations::NONE);
        each_index(*choice, |index| {
            let through = after.dropping(index).and(*before);
            wanted = wanted.or(through);
            *choice -= DigitSet::from_bits(u16::from(through.is_empty()) << index);
        });
    }
    ways
}

/// Narrows alike, but gives only the digits that are in every way, and so is quicker for a few
/// cells. None if there is no way.
pub fn narrow_to_common(choices: &mut [DigitSet], sum: u32) -> Option<DigitSet> {
    fn keep<const N: usize>(choices: &mut [DigitSet], ways: Ways<N>) -> Option<DigitSet> {
        choices.copy_from_slice(&ways.kept);
        ways.kept[0].first().and(Some(ways.common))
    }
    match *choices {
        [] => (sum == 0).then_some(DigitSet::EMPTY),
        [a] => {
            let common = a & DigitSet::from_bits(1 << sum.min(10) >> 1);
            keep(choices, Ways { kept: [common], common })
        }
        [a, b] => keep(choices, short::of_two([a, b], sum)),
        [a, b, c] => keep(choices, short::of_three([a, b, c], sum)),
        [a, b, c, d] => keep(choices, short::of_four([a, b, c, d], sum)),
        _ => {
            let ways = narrow_different(choices, sum);
            (!ways.is_empty()).then(|| ways.common())
        }
    }
}

/// Narrows the choices of cells that may repeat a digit.
pub fn narrow_repeating(choices: &mut [DigitSet], sum: u32) {
    // A one at each sum that can be made.
    let mut before = [0u128; MOST_CELLS];
    let mut made = 1;
    for (before, choice) in before.iter_mut().zip(&*choices) {
        *before = made;
        made = choice.iter().fold(0, |sums, digit| sums | *before << digit.get());
    }
    let mut wanted = 1u128.checked_shl(sum).unwrap_or(0);
    for (before, choice) in before.iter().zip(choices).rev() {
        let through = |digit: Digit| wanted >> digit.get() & before;
        *choice = choice.iter().filter(|&digit| through(digit) != 0).collect();
        wanted = choice.iter().fold(0, |sums, digit| sums | through(digit));
    }
}

/// A plain count lets the compiler write out each digit's shifts as constants.
#[inline(always)]
fn each_index(digits: DigitSet, mut work: impl FnMut(usize)) {
    for index in 0..9 {
        if digits.bits() >> index & 1 == 1 {
            work(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{DigitSet, narrow_different, narrow_to_common};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(45),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn short_sums_are_narrowed_as_long_ones_are(bits in prop::collection::vec(0..512u16, 0..5)) {
            for sum in (0..=46).chain([u32::MAX]) {
                let mut long: Vec<_> = bits.iter().copied().map(DigitSet::from_bits).collect();
                let mut short = long.clone();
                let ways = narrow_different(&mut long, sum);
                let common = narrow_to_common(&mut short, sum);
                prop_assert_eq!((short, common), (long, (!ways.is_empty()).then(|| ways.common())));
            }
        }
    }
}
