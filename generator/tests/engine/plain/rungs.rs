//! The four rungs, word for word as `docs/puzzle-numbers.md` defines them.

use super::{PEERS, UNITS, Values};
use sudoku_press_generator::Level;

/// Each cell's candidates, with bit 0 for the digit 1.
pub type Position = [u16; 81];

/// Where the rungs up to `level` stop.
pub fn end(givens: &Values, level: Level) -> Position {
    let mut position = givens.map(|digit| if digit == 0 { 0o777 } else { 1 << (digit - 1) });
    while let Some(next) = Level::ALL
        .into_iter()
        .filter(|&rung| rung <= level)
        .map(|rung| struck(&position, rung))
        .find(|next| *next != position)
    {
        position = next;
    }
    position
}

pub fn finishes(givens: &Values, level: Level) -> bool {
    unsolved(&end(givens, level)).is_empty()
}

pub fn unsolved(position: &Position) -> Vec<usize> {
    (0..81).filter(|&cell| position[cell].count_ones() > 1).collect()
}

/// The position without every candidate that `rung` strikes there.
pub fn struck(position: &Position, rung: Level) -> Position {
    let mut next = *position;
    let strike = &mut |cell: usize, digits: u16| next[cell] &= !digits;
    match rung {
        Level::Easy => singles(position, strike),
        Level::Medium => locked_candidates(position, strike),
        Level::Hard => subsets(position, strike),
        Level::Expert => x_wings(position, strike),
    }
    next
}

fn digits() -> impl Iterator<Item = u16> {
    (0..9).map(|index| 1 << index)
}

fn places(position: &Position, unit: &[usize], digits: u16) -> impl Iterator<Item = usize> + Clone {
    unit.iter().copied().filter(move |&cell| position[cell] & digits != 0)
}

fn singles(position: &Position, strike: &mut impl FnMut(usize, u16)) {
    for cell in (0..81).filter(|&cell| position[cell].count_ones() == 1) {
        PEERS[cell].iter().for_each(|&peer| strike(peer, position[cell]));
    }
    for (unit, digit) in UNITS.iter().flat_map(|unit| digits().map(move |digit| (unit, digit))) {
        let places = places(position, unit, digit);
        if places.clone().count() == 1 {
            places.for_each(|cell| strike(cell, !digit));
        }
    }
}

fn locked_candidates(position: &Position, strike: &mut impl FnMut(usize, u16)) {
    for (unit, digit) in UNITS.iter().flat_map(|unit| digits().map(move |digit| (unit, digit))) {
        let places: Vec<usize> = places(position, unit, digit).collect();
        for other in UNITS.iter().filter(|other| places.iter().all(|cell| other.contains(cell))) {
            other.iter().filter(|cell| !unit.contains(cell)).for_each(|&cell| strike(cell, digit));
        }
    }
}

fn subsets(position: &Position, strike: &mut impl FnMut(usize, u16)) {
    for set in (0..512u16).filter(|set| matches!(set.count_ones(), 2 | 3)) {
        let size = set.count_ones() as usize;
        for unit in UNITS.iter() {
            let others = places(position, unit, !set);
            if others.clone().count() == 9 - size {
                others.for_each(|cell| strike(cell, set));
            }
            let own = places(position, unit, set);
            if own.clone().count() == size {
                own.for_each(|cell| strike(cell, !set));
            }
        }
    }
}

fn x_wings(position: &Position, strike: &mut impl FnMut(usize, u16)) {
    let pairs = || (0..9).flat_map(|first| (0..first).map(move |second| [first, second]));
    for lines in [&UNITS[..9], &UNITS[9..18]] {
        for (digit, pair) in digits().flat_map(|digit| pairs().map(move |pair| (digit, pair))) {
            let is_used = |&at: &usize| pair.iter().any(|&n| position[lines[n][at]] & digit != 0);
            let crossings: Vec<usize> = (0..9).filter(is_used).collect();
            for other in (0..9).filter(|n| crossings.len() == 2 && !pair.contains(n)) {
                crossings.iter().for_each(|&at| strike(lines[other][at], digit));
            }
        }
    }
}
