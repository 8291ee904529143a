//! A Jigsaw's regions, grown around a full grid.
//!
//! They begin as the boxes, and pass cells of one digit round a ring, so each always holds every
//! digit once. Filling regions that were drawn first can stall for minutes.

use crate::making::Random;
use crate::{Cell, CellSet, Grid, Rules};

const EXCHANGES_TRIED: usize = 600;
/// A region with more cells in one box, row or column than this looks like it.
const MOST_CELLS_IN_A_HOUSE: usize = 7;

/// None if a region is still too plain.
pub fn draw(solution: &Grid, random: &mut Random) -> Option<[CellSet; 9]> {
    let homes = solution.homes();
    let classic = Rules::classic();
    let boxes = std::array::from_fn(|n| classic.blocks()[n].cells());
    let plainness = |regions: [CellSet; 9]| -> usize {
        let kept = regions.iter().zip(boxes).map(|(&region, first)| (region & first).len());
        kept.map(|count| count.saturating_sub(MOST_CELLS_IN_A_HOUSE)).sum()
    };
    let mut regions = boxes;
    for _ in 0..EXCHANGES_TRIED {
        let (start, alike) = (random.below(9), homes[random.below(9)]);
        // Left to chance, nearly every layout would end with some region back in its box.
        let next = exchanged(regions, start, alike, random);
        regions = next.filter(|&next| plainness(next) <= plainness(regions)).unwrap_or(regions);
    }
    let is_irregular = |&region: &CellSet| {
        let square = |head: Cell| CellSet::from_bits(0o007_007_007 << head.index());
        classic.houses().iter().all(|house| (house.cells() & region).len() <= MOST_CELLS_IN_A_HOUSE)
            && region.first().map(square) != Some(region)
    };
    regions.iter().all(is_irregular).then_some(regions)
}

/// The region `start` gives its one of the cells `alike` to a neighbour, which gives its own to
/// another, and so on back to `start`. None if that fails, or breaks a region apart.
fn exchanged(
    regions: [CellSet; 9],
    start: usize,
    alike: CellSet,
    random: &mut Random,
) -> Option<[CellSet; 9]> {
    let (mut next, mut giver) = (regions, start);
    loop {
        let cell = regions[giver] & alike;
        let neighbour = random.member(cell.neighbours() - regions[giver])?;
        let taker = regions.iter().position(|region| region.contains(neighbour))?;
        if taker != start && next[taker] != regions[taker] {
            return None;
        }
        next[giver] -= cell;
        next[taker] |= cell;
        if taker == start {
            let is_whole =
                |new: CellSet| new.first().is_some_and(|head| new.joined_to(head) == new);
            let are_whole = next.iter().zip(regions).all(|(&new, old)| new == old || is_whole(new));
            return are_whole.then_some(next);
        }
        giver = taker;
    }
}
