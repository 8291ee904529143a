//! Regions, cages and lines, from the ways in which files describe them. Cells count from 0 to 80.

use crate::Fault;
use crate::tree::Node;
use sudoku_press_generator::{Cage, Cell, Grid, Rules};

/// In a map of nine regions, 64 pairs of neighbours or more have the same sign, even if one
/// region is written as 0. In a puzzle or a solution, none has.
const FEWEST_PAIRS: usize = 48;

/// The cell that is written `[1, 2]` or `"R1C2"`.
pub fn cell(place: &Node) -> Option<Cell> {
    let index = |digit: &u8| digit.checked_sub(b'1').map(usize::from);
    match place.text()?.as_bytes() {
        [row, column] | [b'R' | b'r', row, b'C' | b'c', column] => {
            Cell::at(index(row)?, index(column)?)
        }
        _ => None,
    }
}

/// A list of such cells. None if it is empty.
pub fn path(list: &Node) -> Option<Vec<Cell>> {
    list.members().iter().map(cell).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
}

/// The Jigsaw whose map these signs are. None if they are not meant as a map.
pub fn region_map(signs: &[u8]) -> Option<Result<Rules, Fault>> {
    let signs: &[u8; 81] = signs.try_into().ok()?;
    let pairs = |step: usize| {
        signs.iter().zip(&signs[step..]).filter(|&(a, b)| (a == b) & (*a > b'0')).count()
    };
    let regions = || (0..=u8::MAX).filter(|sign| signs.contains(sign)).count();
    // Letters and other signs may stand for empty cells, of which there are many more than nine.
    let is_even = || signs.iter().all(|a| signs.iter().filter(|&b| a == b).count() < 18);
    let is_map = pairs(1) + pairs(9) >= FEWEST_PAIRS && regions() >= 8 && is_even();
    let map = is_map.then(|| String::from_utf8_lossy(signs))?;
    Some(Rules::from_region_map(&map).map_err(Fault::Rules))
}

/// The same for a grid. Its corners rule out nearly every puzzle, at little cost to a long list.
pub fn regions_in(grid: &Grid) -> Option<Result<Rules, Fault>> {
    let digit = |index| Cell::new(index).and_then(|cell| grid.get(cell));
    let repeats = |&[corner, beside, below]: &[usize; 3]| {
        digit(corner).is_some_and(|it| [digit(beside), digit(below)].contains(&Some(it)))
    };
    [[0, 1, 9], [8, 7, 17], [80, 79, 71]]
        .iter()
        .any(repeats)
        .then(|| region_map(&grid.to_ascii()))?
}

/// A number for each cell, which it shares with the cells that a path of joined neighbours reaches.
pub fn parts(are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut parts = Vec::from_iter(0..81);
    let across = (0..81).filter(|cell| cell % 9 < 8).map(|cell| (cell, cell + 1));
    for (a, b) in across.chain((0..72).map(|cell| (cell, cell + 9))) {
        let (kept, merged) = (parts[a], parts[b]);
        if are_joined(a, b) {
            parts.iter_mut().filter(|part| **part == merged).for_each(|part| *part = kept);
        }
    }
    parts
}

/// The Jigsaw in which cells of equal `parts`, each under 100, make a region.
pub fn jigsaw(parts: &[usize]) -> Result<Rules, Fault> {
    let map = String::from_iter(parts.iter().map(|&part| char::from(b'0' + part as u8)));
    Ok(Rules::from_region_map(&map)?)
}

/// The Killer in which cells of equal `parts` make a cage. Any of its cells may have its sum.
pub fn killer(parts: &[usize], sums: &[usize]) -> Result<Rules, Fault> {
    let cage = |head: usize| {
        let cells = (0..parts.len()).filter(move |&cell| parts[cell] == parts[head]);
        let sum = cells.clone().map(|cell| sums[cell]).max().unwrap_or_default();
        Cage::new(cells.filter_map(Cell::new).collect(), sum as u32)
    };
    let heads = (0..parts.len()).filter(|&cell| !parts[..cell].contains(&parts[cell]));
    Ok(Rules::killer(&Vec::from_iter(heads.map(cage)))?)
}
