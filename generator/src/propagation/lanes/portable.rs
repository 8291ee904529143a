//! Lanes as a plain array, for any processor and for WebAssembly.

use super::{Kernel, Lanes, operators};

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[derive(Clone, Copy)]
struct Portable([u32; 9]);

impl Portable {
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let at = |digit: usize| combine(self.0[digit], other.0[digit]);
        Self([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)])
    }
}

operators! { Portable:
    BitAnd::bitand(a, b: Portable) = a.zip(b, |a, b| a & b);
    BitOr::bitor(a, b: Portable) = a.zip(b, |a, b| a | b);
    BitXor::bitxor(a, b: Portable) = a.zip(b, |a, b| a ^ b);
    Add::add(a, b: Portable) = a.zip(b, u32::wrapping_add);
    Sub::sub(a, b: Portable) = a.zip(b, u32::wrapping_sub);
    Shl::shl(a, count: u32) = a.zip(Self::splat(count), u32::wrapping_shl);
    Shr::shr(a, count: u32) = a.zip(Self::splat(count), u32::wrapping_shr);
}

impl Lanes for Portable {
    /// Inlined into a loop, a rule's thousands of scalar operations take minutes to compile.
    #[inline(never)]
    fn as_one_piece<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn splat(word: u32) -> Self {
        Self([word; 9])
    }

    fn load(words: &[u32; 9]) -> Self {
        Self(*words)
    }

    fn store(self) -> [u32; 9] {
        self.0
    }

    fn turned(self) -> Self {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        Self([b, c, d, e, f, g, h, i, a])
    }

    fn others(self) -> Self {
        let (mut once, mut twice) = (0, 0);
        for word in self.0 {
            twice |= once & word;
            once |= word;
        }
        Self::splat(twice) | (Self::splat(once) ^ self)
    }

    fn any(self) -> bool {
        self.0.iter().fold(0, |union, word| union | word) != 0
    }
}
