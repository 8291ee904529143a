//! Ways to choose among up to sixteen things, held as the low bits of a mask.

use crate::{Cell, CellSet, House, Width};

/// The search that subsets and fish share: N things that fit in N slots.
///
/// Offers `found` each choice of `size` masks whose union has `size` bits, as
/// (chosen indexes, union), until it accepts one. Empty masks are never chosen.
pub fn find_locked<T>(
    masks: &[u16],
    size: usize,
    mut found: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    extend(masks, size as u32, 0, 0, &mut found)
}

fn extend<T>(
    masks: &[u16],
    size: u32,
    chosen: u16,
    union: u16,
    found: &mut dyn FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if chosen.count_ones() == size {
        return if union.count_ones() == size { found(chosen, union) } else { None };
    }
    let after_last = (u16::BITS - chosen.leading_zeros()) as usize;
    (after_last..masks.len())
        .filter(|&next| masks[next] != 0 && (union | masks[next]).count_ones() <= size)
        .find_map(|next| extend(masks, size, chosen | 1 << next, union | masks[next], found))
}

/// The items whose places are the ones in `mask`.
pub fn picked<T>(items: impl Iterator<Item = T>, mask: u16) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(place, _)| mask >> place & 1 == 1).map(|(_, item)| item)
}

/// A one for each of the house's cells that is in `cells`, in reading order.
pub fn places_in<W: Width>(house: House<W>, cells: CellSet<W>) -> u16 {
    let place = |cell: Cell<W>| (house.cells().bits() & !(!W::ZERO << cell.index())).count();
    (cells & house.cells()).iter().fold(0, |mask, cell| mask | 1 << place(cell))
}

/// Every mask made of at most `most` of the ones in `mask`, rising from the empty one.
pub fn submasks(mask: u16, most: u32) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(0), move |&sub: &u16| {
        // Past a full choice, the next that is small enough drops its lowest ones.
        let step = if sub.count_ones() < most { 1 } else { sub & sub.wrapping_neg() };
        Some((sub | !mask).checked_add(step).filter(|_| step != 0)? & mask)
    })
}

/// Every way to pick two of `items`, each in the order given.
pub fn pairs<T: Copy>(mut items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    std::iter::from_fn(move || {
        let first = items.next()?;
        Some(items.clone().map(move |second| (first, second)))
    })
    .flatten()
}
