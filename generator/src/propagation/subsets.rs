//! The Subsets rung: naked and hidden pairs and triples.
//!
//! Each lane takes one set of digits: its own, and those a few steps further round
//! a ring of nine. So four shapes cover the 36 pairs, and ten the 84 triples.

use super::boards::{Boards, any_in_column, any_in_row, any_in_triad, each_band};
use super::counting::units_with;
use super::lanes::{Lanes, one_piece};
use super::marks::Marks;

/// The steps round the ring that are in a set, followed by those that are not.
type Shape = [usize; 9];

const PAIRS: [Shape; 4] = shapes([0b11, 0b101, 0b1001, 0b10001]);
const TRIPLES: [Shape; 10] = shapes([
    0b111, 0b1011, 0b1101, 0b10011, 0b10101, 0b11001, 0b100101, 0b101001, 0b110001, 0b1001001,
]);

const fn shapes<const COUNT: usize>(sets: [u16; COUNT]) -> [Shape; COUNT] {
    let mut shapes = [[0; 9]; COUNT];
    let mut index = 0;
    while index < COUNT * 9 {
        let (shape, step) = (index / 9, index % 9);
        let inside_before = (sets[shape] & ((1 << step) - 1)).count_ones() as usize;
        let is_inside = sets[shape] >> step & 1 == 1;
        let place = if is_inside { inside_before } else { 8 - (step - inside_before) };
        shapes[shape][place] = step;
        index += 1;
    }
    shapes
}

/// Strikes what some subset rules out, or nothing if no subset does.
/// A known `solution` changes nothing but the speed.
#[inline(always)]
pub fn strike<L: Lanes>(marks: Boards<L>, solution: Option<&Marks>) -> Boards<L> {
    one_piece!(L, {
        let turned = &turns(marks);
        #[expect(clippy::manual_map, reason = "a closure would not be sure to inline")]
        let solution = match solution {
            Some(solution) => Some(&turns(Boards::load(&solution.0))),
            None => None,
        };
        for shape in &PAIRS {
            if let Some(struck) = ruled_out::<L, 2>(turned, solution, shape) {
                return marks - struck;
            }
        }
        for shape in &TRIPLES {
            if let Some(struck) = ruled_out::<L, 3>(turned, solution, shape) {
                return marks - struck;
            }
        }
        marks
    })
}

/// Boards at each step round the ring.
type Turns<L> = [Boards<L>; 9];

#[inline(always)]
fn turns<L: Lanes>(boards: Boards<L>) -> Turns<L> {
    let mut turns = [boards; 9];
    for step in 1..9 {
        turns[step] = each_band!(band => turns[step - 1].0[band].turned());
    }
    turns
}

#[inline(always)]
fn ruled_out<L: Lanes, const N: usize>(
    marks: &Turns<L>,
    solution: Option<&Turns<L>>,
    shape: &Shape,
) -> Option<Boards<L>> {
    let (inside, outside) = (union(marks, &shape[..N]), union(marks, &shape[N..]));
    // In a unit, the set is a hidden subset if its digits keep to their true cells, and a naked
    // one if no others come there. It strikes when it is just one of them: a test with no counting.
    if let Some(solution) = solution {
        let homes = union(solution, &shape[..N]);
        if !some_unit_has_one_of(inside - homes, outside & homes) {
            return None;
        }
    }
    let shared = inside & outside;
    let hidden = shared & units_with::<L, N>(inside);
    let naked = shared & units_with::<L, N>(outside.complement());
    if !(hidden | naked).any() {
        return None;
    }
    Some(Boards::load(&by_digit(shape.split_at(N), [naked.store(), hidden.store()])))
}

/// Whether a row, a column or a box has cells of `a` and none of `b`, or the reverse.
#[inline(always)]
fn some_unit_has_one_of<L: Lanes>(a: Boards<L>, b: Boards<L>) -> bool {
    let rows = each_band!(band => any_in_row(a.0[band]) ^ any_in_row(b.0[band]));
    let a = each_band!(band => any_in_column(a.0[band])).0;
    let b = each_band!(band => any_in_column(b.0[band])).0;
    let boxes = each_band!(band => any_in_triad(a[band]) ^ any_in_triad(b[band]));
    let columns = (a[0] | a[1] | a[2]) ^ (b[0] | b[1] | b[2]);
    (rows | boxes | Boards([columns; 3])).any()
}

#[inline(always)]
fn union<L: Lanes>(turns: &Turns<L>, steps: &[usize]) -> Boards<L> {
    let mut union = Boards::splat([0; 3]);
    for &step in steps {
        union = union | turns[step];
    }
    union
}

/// A naked subset strikes the digits inside its set, and a hidden one those outside.
fn by_digit(
    (inside, outside): (&[usize], &[usize]),
    [naked, hidden]: [[[u32; 9]; 3]; 2],
) -> [[u32; 9]; 3] {
    let mut struck = [[0; 9]; 3];
    for (cells, steps) in [(naked, inside), (hidden, outside)] {
        for (band, words) in cells.iter().enumerate() {
            for (lane, word) in words.iter().enumerate().filter(|(_, word)| **word != 0) {
                steps.iter().for_each(|step| struck[band][(lane + step) % 9] |= word);
            }
        }
    }
    struck
}

#[cfg(test)]
mod tests {
    use super::{PAIRS, TRIPLES};
    use std::collections::BTreeSet;

    #[test]
    fn the_shapes_cover_every_pair_and_triple() {
        for (shapes, size) in [(&PAIRS[..], 2), (&TRIPLES[..], 3)] {
            let set = |shape: &[usize; 9], lane: usize| {
                shape[..size as usize].iter().map(|step| 1u16 << ((lane + step) % 9)).sum::<u16>()
            };
            let covered: BTreeSet<u16> =
                shapes.iter().flat_map(|shape| (0..9).map(|lane| set(shape, lane))).collect();
            assert_eq!(covered, (0..512u16).filter(|set| set.count_ones() == size).collect());
        }
    }
}
