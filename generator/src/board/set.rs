//! Sets of cells and of digits, one bit a member.

use super::bits::Bits;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// What a set can hold: something that is known by a small index.
pub trait Member: Copy {
    type Bits: Bits;
    fn to_index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

/// A [`CellSet`](crate::CellSet) or a [`DigitSet`](crate::DigitSet).
///
/// `&` intersects, `|` unites and `-` takes away. Members come out in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Set<M: Member>(pub(crate) M::Bits);

impl<M: Member> Set<M> {
    /// The set with no member.
    pub const EMPTY: Self = Self(M::Bits::ZERO);

    /// A one at each member's index.
    pub const fn bits(self) -> M::Bits {
        self.0
    }

    /// The count of members.
    pub fn len(self) -> usize {
        self.0.count()
    }

    /// Whether there is no member.
    pub fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: M) -> bool {
        self.0.has(member.to_index())
    }

    /// Whether every member is also in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Adds `member`.
    pub fn insert(&mut self, member: M) {
        *self |= member.into();
    }

    /// Takes `member` away.
    pub fn remove(&mut self, member: M) {
        *self -= member.into();
    }

    /// The lowest member.
    pub fn first(self) -> Option<M> {
        Some(M::from_index(self.0.lowest()?))
    }

    /// The highest member.
    pub fn last(self) -> Option<M> {
        Some(M::from_index(self.0.highest()?))
    }

    /// The member, if there is exactly one.
    pub fn only(self) -> Option<M> {
        if self.0.without_lowest().is_zero() { self.first() } else { None }
    }

    /// The members.
    pub fn iter(mut self) -> impl Iterator<Item = M> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 = self.0.without_lowest();
            Some(first)
        })
    }
}

impl<M: Member> Default for Set<M> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<M: Member> From<M> for Set<M> {
    fn from(member: M) -> Self {
        Self(M::Bits::bit(member.to_index()))
    }
}

impl<M: Member> FromIterator<M> for Set<M> {
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | member.into())
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident, $assign:ident::$update:ident, |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<M: Member> $op for Set<M> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl<M: Member> $assign for Set<M> {
            fn $update(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b;
    BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b;
    Sub::sub, SubAssign::sub_assign, |a, b| a & !b;
}
