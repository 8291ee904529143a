//! Digits rise along a thermometer, so each cell must leave room for those before and after it.

use super::narrowing::{Narrowing, open_lines};
use super::{Found, Search};
use crate::{Candidates, Cell, DigitSet, Rule, Width};

/// An empty thermometer's length comes first, and then what one cell says of the others.
pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let (choices, lines) = (position.by_cell(), open_lines(position, Rule::Thermometer));
    let is_empty = |path: &[Cell<W>]| path.iter().all(|&cell| position.unsolved().contains(cell));
    let lengths = lines.clone().filter(|(_, path)| is_empty(path)).map(|(place, path)| {
        let spare = position.rules().size() as i32 - path.len() as i32;
        let room = (1..).zip(path).map(|(n, &cell)| (cell, DigitSet::between(n, n + spare)));
        Narrowing::new(place, "length", room)
    });
    let directions = lines.flat_map(|line| [true, false].map(|is_up| (line, is_up)));
    let bounds = directions.filter_map(|((place, path), is_up)| {
        let mut path = path.to_vec();
        if !is_up {
            path.reverse();
        }
        let from_each =
            (0..path.len()).map(|n| bounded(position, &choices, place, &path[n..], is_up));
        // Of cells that say as much, the last is the nearest to what they strike.
        from_each.max_by_key(|narrowing| narrowing.gain(&choices))
    });
    lengths.chain(bounds).find_map(|narrowing| narrowing.offer(search, position))
}

/// What the least of the first cell leaves for those above it, or its most for those below,
/// as far as the next filled cell.
fn bounded<W: Width>(
    position: &Candidates<W>,
    choices: &W::ByCell<DigitSet>,
    place: usize,
    path: &[Cell<W>],
    is_up: bool,
) -> Narrowing<W> {
    let beyond = |digits: DigitSet| match digits.bounds() {
        (least, _) if is_up => DigitSet::between(least + 1, 16),
        (_, most) => DigitSet::between(1, most - 1),
    };
    let (anchor, digits) = (path[0], choices[path[0].index()]);
    let open = path[1..].iter().take_while(|&&cell| position.unsolved().contains(cell));
    let allowed = open.scan(digits, |previous, &cell| {
        let allowed = beyond(*previous);
        *previous = choices[cell.index()] & allowed;
        Some((cell, allowed))
    });
    let variant = match (is_up, position.unsolved().contains(anchor)) {
        (true, true) => "above_least",
        (true, false) => "above_digit",
        (false, true) => "below_most",
        (false, false) => "below_digit",
    };
    Narrowing::new(place, variant, allowed).starting_at(anchor, digits - beyond(digits))
}
