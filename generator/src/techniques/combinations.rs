//! The search that subsets and fish share: N of nine things that fit in N slots.

/// Offers `found` each choice of `size` masks whose union has `size` bits, as
/// (chosen indexes, union), until it accepts one. Empty masks are never chosen.
pub fn find_locked<T>(
    masks: &[u16; 9],
    size: usize,
    mut found: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    extend(masks, size as u32, 0, 0, &mut found)
}

fn extend<T>(
    masks: &[u16; 9],
    size: u32,
    chosen: u16,
    union: u16,
    found: &mut dyn FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if chosen.count_ones() == size {
        return if union.count_ones() == size { found(chosen, union) } else { None };
    }
    let after_last = (u16::BITS - chosen.leading_zeros()) as usize;
    (after_last..9)
        .filter(|&next| masks[next] != 0 && (union | masks[next]).count_ones() <= size)
        .find_map(|next| extend(masks, size, chosen | 1 << next, union | masks[next], found))
}

/// The items whose places are the ones in `mask`.
pub fn picked<T>(items: impl Iterator<Item = T>, mask: u16) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(place, _)| mask >> place & 1 == 1).map(|(_, item)| item)
}

/// A one at the place of each item that passes `test`.
pub fn mask_of<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> u16 {
    items.enumerate().fold(0, |mask, (place, item)| mask | u16::from(test(item)) << place)
}
