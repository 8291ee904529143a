//! One of the nine digits.

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// All nine, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The place in an array of nine, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }
}
