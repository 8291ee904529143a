//! An edition: a whole set of numbered puzzles that belongs to whoever picks its word.

use std::fmt::{self, Write};

/// Each stands for its place here, from 1. Frozen, since the value is a part of every puzzle's key.
const SIGNS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const BASE: u64 = SIGNS.len() as u64 + 1;

/// The word that ends a name, as in `hard-004217@owl`. It is written as that word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edition(u64);

impl Edition {
    /// That of a name with no word. Everyone has it.
    pub const COMMON: Self = Self(0);

    /// So many signs just fit the 64 bits that the key has for them.
    pub const LONGEST: usize = 12;

    /// The edition of a word of `a`-`z` and `0`-`9`, with a letter first.
    pub fn named(word: &str) -> Option<Self> {
        if word.len() > Self::LONGEST || !word.starts_with(|sign: char| sign.is_ascii_lowercase()) {
            return None;
        }
        let place = |sign| SIGNS.iter().position(|&it| it == sign).map(|place| place as u64 + 1);
        word.bytes().rev().try_fold(0, |value, sign| Some(value * BASE + place(sign)?)).map(Self)
    }

    /// What follows a number in a name: `@owl`, or nothing.
    pub fn suffix(self) -> String {
        if self == Self::COMMON { String::new() } else { format!("@{self}") }
    }

    pub(super) fn key_words(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while rest > 0 {
            f.write_char(SIGNS[(rest % BASE - 1) as usize].into())?;
            rest /= BASE;
        }
        Ok(())
    }
}
