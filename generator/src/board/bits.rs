//! The integers that sets are made of.

use std::array::from_fn;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// What a set asks of an integer. Indexes count from the lowest bit.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;
    fn bit(index: usize) -> Self;
    fn has(self, index: usize) -> bool;
    fn is_zero(self) -> bool;
    fn count(self) -> usize;
    fn lowest(self) -> Option<usize>;
    fn highest(self) -> Option<usize>;
    fn without_lowest(self) -> Self;
    /// The 64 bits at this place, which must be one that the integer has.
    fn word(self, place: usize) -> u64;
    /// The 16 bits from `index` up. Any that lie past the last are not to be relied on.
    fn piece(&self, index: usize) -> u16;
}

macro_rules! built_in {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const ZERO: Self = 0;
            #[inline] fn bit(index: usize) -> Self { 1 << index }
            #[inline] fn has(self, index: usize) -> bool { self >> index & 1 == 1 }
            #[inline] fn is_zero(self) -> bool { self == 0 }
            #[inline] fn count(self) -> usize { self.count_ones() as usize }
            #[inline] fn lowest(self) -> Option<usize> { (self != 0).then(|| self.trailing_zeros() as usize) }
            #[inline] fn highest(self) -> Option<usize> { Some(self.checked_ilog2()? as usize) }
            #[inline] fn without_lowest(self) -> Self { self & self.wrapping_sub(1) }
            #[inline] fn word(self, place: usize) -> u64 { [self as u64, (self as u128 >> 64) as u64][place & 1] }
            #[inline] fn piece(&self, index: usize) -> u16 { (self >> index) as u16 }
        }
    )*};
}

built_in!(u16, u128);

/// The [`Width`](crate::Width) for 16×16 and Samurai: 21 rows and columns, and 16 digits.
#[derive(Clone, Copy, Debug, Default, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::derived_hash_with_manual_eq, reason = "it compares the same words")]
pub struct Wide([u64; 7]);

/// The derived one calls `memcmp`, which was most of the time that a large grid took to make.
impl PartialEq for Wide {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differing, (a, b)| differing | (a ^ b)) == 0
    }
}

impl Wide {
    /// A one at every `step`th index below `end`.
    pub(super) const fn every(step: usize, end: usize) -> Self {
        let (mut words, mut index) = ([0; 7], 0);
        while index < end {
            words[index / 64] |= 1 << (index % 64);
            index += step;
        }
        Self(words)
    }

    /// The 64 bits from `index` up, with zeros beyond both ends.
    fn window(self, index: isize) -> u64 {
        let word = |place: isize| self.0.get(place as usize).map_or(0, |&word| u128::from(word));
        ((word((index >> 6) + 1) << 64 | word(index >> 6)) >> (index & 63)) as u64
    }
}

impl Bits for Wide {
    const ZERO: Self = Self([0; 7]);

    fn bit(index: usize) -> Self {
        Self(from_fn(|place| u64::from(place == index / 64) << (index % 64)))
    }

    fn has(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Comparing the arrays would be a call to the library.
    #[inline]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn lowest(self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(64 * place + self.0[place].trailing_zeros() as usize)
    }

    fn highest(self) -> Option<usize> {
        let place = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * place + self.0[place].ilog2() as usize)
    }

    fn without_lowest(mut self) -> Self {
        self.0.iter_mut().find(|word| **word != 0).into_iter().for_each(|word| *word &= *word - 1);
        self
    }

    fn word(self, place: usize) -> u64 {
        self.0[place]
    }

    #[inline]
    fn piece(&self, index: usize) -> u16 {
        let word = |place: usize| u128::from(self.0[place.min(6)]);
        ((word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64)) as u16
    }
}

macro_rules! word_by_word {
    ($($op:ty: $method:ident($a:ident $(, $b:ident: $type:ty)?) = |$place:ident| $word:expr;)*) => {$(
        impl $op for Wide {
            type Output = Self;
            #[inline]
            fn $method($a $(, $b: $type)?) -> Self {
                Self(from_fn(|$place| $word))
            }
        }
    )*};
}

word_by_word! {
    BitAnd: bitand(self, other: Self) = |place| self.0[place] & other.0[place];
    BitOr: bitor(self, other: Self) = |place| self.0[place] | other.0[place];
    Not: not(self) = |place| !self.0[place];
    Shl<usize>: shl(self, by: usize) = |place| self.window(64 * place as isize - by as isize);
    Shr<usize>: shr(self, by: usize) = |place| self.window((64 * place + by) as isize);
}
