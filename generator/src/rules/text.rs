//! Rules, and grids under them, as text.

use super::{Cage, Kind, Layout, Rules, RulesError};
use crate::{Cell, CellSet, Digit, Grid};
use std::fmt;
use std::str::FromStr;

const CAGE_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

impl Rules {
    /// `grid` with a character for each cell in play: its digit, or `.` if it is empty.
    pub fn write_grid(&self, grid: &Grid) -> String {
        let (mut ascii, size) = (grid.to_ascii(), self.size());
        if size < 9 {
            (1..size).for_each(|row| ascii.copy_within(9 * row..9 * row + size, size * row));
        }
        // With room for the line's end, since long lists are printed through here.
        String::with_capacity(82) + str::from_utf8(&ascii[..size * size]).unwrap_or_default()
    }

    /// The grid that `text` gives, with a digit in play, `.` or `0` for each cell in play.
    pub fn read_grid(&self, text: &str) -> Option<Grid> {
        let mut grid = Grid::EMPTY;
        for (cell, byte) in self.cells().iter().zip(text.bytes()) {
            if !matches!(byte, b'.' | b'0') {
                let digit = Digit::new(byte.wrapping_sub(b'0'));
                grid.set(cell, Some(digit.filter(|&digit| self.digits().contains(digit))?));
            }
        }
        (text.len() == self.cells().len()).then_some(grid)
    }

    /// Each cell's box or region, from `1`.
    pub fn region_map(&self) -> String {
        let number = |cell| self.blocks().iter().position(|block| block.cells().contains(cell));
        self.cells().iter().filter_map(number).map(|n| char::from(b'1' + n as u8)).collect()
    }

    /// A Jigsaw's rules, from a character for each cell. Equal characters make a region.
    pub fn from_region_map(map: &str) -> Result<Self, RulesError> {
        Self::jigsaw(&alike(map, Layout::REGIONS)?)
    }

    /// The cages take letters in turn, passing over any that a neighbour has.
    fn cage_map(&self) -> String {
        let mut map = ['.'; 81];
        let mut letters = CAGE_LETTERS.chars().cycle();
        for cage in self.cages() {
            let around = cage.cells().neighbours();
            let free =
                letters.find(|&letter| around.iter().all(|cell| map[cell.index()] != letter));
            cage.cells().iter().for_each(|cell| map[cell.index()] = free.unwrap_or('.'));
        }
        map.iter().collect()
    }

    fn from_cage_map(layout: &str) -> Result<Self, RulesError> {
        let (map, sums) = layout.split_once(':').unwrap_or((layout, ""));
        let letters = alike(map, Layout::CAGES)?;
        let (mut shapes, mut rest) = (Vec::new(), CellSet::ALL);
        while let Some(head) = rest.first()
            && let Some(same) = letters.iter().find(|same| same.contains(head))
        {
            shapes.push(same.joined_to(head));
            rest -= same.joined_to(head);
        }
        let sums: Option<Vec<u32>> = sums.split('-').map(|sum| sum.parse().ok()).collect();
        let sums = sums.filter(|sums| sums.len() == shapes.len());
        let cages = shapes.iter().zip(sums.ok_or(RulesError::SumCount(shapes.len()))?);
        Self::killer(&cages.map(|(&cells, sum)| Cage::new(cells, sum)).collect::<Vec<_>>())
    }
}

/// For each character of `map`, the cells that have it.
fn alike(map: &str, layout: Layout) -> Result<Vec<CellSet>, RulesError> {
    let length = map.chars().count();
    if length != 81 {
        return Err(RulesError::MapLength(layout, length));
    }
    let mut groups: Vec<(char, CellSet)> = Vec::new();
    for (cell, character) in Cell::all().zip(map.chars()) {
        match groups.iter_mut().find(|group| group.0 == character) {
            Some(group) => group.1.insert(cell),
            None => groups.push((character, cell.into())),
        }
    }
    Ok(groups.into_iter().map(|(_, cells)| cells).collect())
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads one word: a kind's name, `jigsaw:MAP` or `killer:MAP:SUMS`.
    ///
    /// A map has a character for each cell. In a Jigsaw's, equal characters make a region. In a
    /// Killer's, neighbours with equal characters make a cage, and the sums follow with hyphens
    /// between them, in the reading order of the cages' first cells.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, layout) = text.split_once(':').unwrap_or((text, ""));
        let kind = Kind::named(name).ok_or(RulesError::UnknownKind)?;
        match kind.layout() {
            _ if layout.is_empty() => Self::of(kind),
            Some(Layout::REGIONS) => Self::from_region_map(layout),
            Some(_) => Self::from_cage_map(layout),
            None => Err(RulesError::Needless),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind();
        match kind.layout() {
            None => kind.fmt(f),
            Some(Layout::REGIONS) => write!(f, "{kind}:{}", self.region_map()),
            Some(_) => {
                let sums: Vec<_> = self.cages().iter().map(|cage| cage.sum().to_string()).collect();
                write!(f, "{kind}:{}:{}", self.cage_map(), sums.join("-"))
            }
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
