//! The ways to make a small sum, such as an arrow's, in which only some of the cells must differ.

use super::sums::MOST_CELLS;
use crate::{Cell, CellSet, Digit, DigitSet, Width};

/// Cells whose digits are added or taken away, and the candidates that they have.
#[derive(Default)]
pub struct Summands {
    terms: [Term; MOST_CELLS],
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Term {
    choices: DigitSet,
    is_taken: bool,
    /// A one at the place of each earlier term whose digit it cannot repeat.
    rivals: u16,
    /// The least and the most that the later terms can make.
    later: (i32, i32),
}

impl Summands {
    /// The digits of `cells` are added, but for those that are `taken`. There are at most nine.
    pub fn new<W: Width>(
        cells: &[Cell<W>],
        taken: CellSet<W>,
        choices: &W::ByCell<DigitSet>,
        peers: &W::ByCell<CellSet<W>>,
    ) -> Self {
        let (mut summands, mut later) = (Self { count: cells.len(), ..Self::default() }, (0, 0));
        for (place, &cell) in cells.iter().enumerate().rev() {
            let (choices, is_taken) = (choices[cell.index()], taken.contains(cell));
            let is_rival = |earlier: &Cell<W>| u16::from(peers[cell.index()].contains(*earlier));
            let rivals = cells[..place].iter().rev().fold(0, |bits, it| bits << 1 | is_rival(it));
            summands.terms[place] = Term { choices, is_taken, rivals, later };
            let (least, most) = choices.bounds();
            let (least, most) = if is_taken { (-most, -least) } else { (least, most) };
            later = (later.0 + least, later.1 + most);
        }
        summands
    }

    /// Calls `visit` with the digits of each way to make `total`, lowest first.
    pub fn each_way(&self, total: u32, mut visit: impl FnMut(&[Digit])) {
        self.go_on(0, total as i32, &mut [Digit::ONE; MOST_CELLS], &mut visit);
    }

    fn go_on(
        &self,
        place: usize,
        left: i32,
        way: &mut [Digit; MOST_CELLS],
        visit: &mut impl FnMut(&[Digit]),
    ) {
        let Term { mut choices, is_taken, mut rivals, later: (least, most) } = self.terms[place];
        while rivals != 0 {
            choices.remove(way[rivals.trailing_zeros() as usize]);
            rivals &= rivals - 1;
        }
        choices &= match is_taken {
            true => DigitSet::between(least - left, most - left),
            false => DigitSet::between(left - most, left - least),
        };
        for digit in choices.iter() {
            way[place] = digit;
            let value = i32::from(digit.get());
            if place + 1 == self.count {
                visit(&way[..self.count]);
            } else {
                self.go_on(place + 1, left - if is_taken { -value } else { value }, way, visit);
            }
        }
    }
}
