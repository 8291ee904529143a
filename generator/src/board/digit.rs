//! Digits, and sets of them.

use super::set::{Member, Set};

/// A digit from 1 to 9, or to 16 under [`Rules`](crate::Rules::digits) that have so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(pub(super) u8);

/// A set of digits.
pub type DigitSet = Set<Digit>;

impl Digit {
    pub(crate) const ONE: Self = Self(1);

    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// Those nine, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The place in an array of digits, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl Member for Digit {
    type Bits = u16;

    fn to_index(self) -> usize {
        self.index()
    }

    fn from_index(index: usize) -> Self {
        debug_assert!(index < 16);
        Self(index as u8 + 1)
    }
}

impl DigitSet {
    /// The digits from 1 to 9.
    pub const ALL: Self = Self::up_to(9);

    /// Those of the nine whose indexes are the ones in `bits`.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The digits from 1 to `last`, which is from 1 to 16.
    pub const fn up_to(last: usize) -> Self {
        Self(u16::MAX >> (16 - last))
    }

    /// The digits from `least` to `most`, which may be any numbers.
    pub(crate) fn between(least: i32, most: i32) -> Self {
        let up_to = |last: i32| ((1u32 << last.clamp(0, 16)) - 1) as u16;
        Self(up_to(most) & !up_to(least - 1))
    }

    /// The least and the most of the members. With none, the least is the greater.
    pub(crate) fn bounds(self) -> (i32, i32) {
        (self.0.trailing_zeros() as i32 + 1, 16 - self.0.leading_zeros() as i32)
    }

    /// All 512 sets of the nine, in the order that people list combinations: 1+9, 2+8, 3+7.
    pub(crate) fn every_set() -> impl Iterator<Item = Self> {
        (0..512u16).rev().map(|bits| Self(bits.reverse_bits() >> 7))
    }

    /// What the members add up to.
    pub const fn sum(self) -> u32 {
        match self.0 {
            0 => 0,
            bits => bits.trailing_zeros() + 1 + Self(bits & (bits - 1)).sum(),
        }
    }
}
