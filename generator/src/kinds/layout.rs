//! Layouts that come from outside: how their maps are read, and why one is refused.

use super::Kind;
use crate::phrase::listed;
use crate::{Cage, Cell, CellSet, Rule, Shape};
use std::fmt;

/// What the digits of a full 9×9 grid add up to.
pub const GRID_SUM: u32 = 9 * 45;

/// What each puzzle of a kind lays out in its own way, by the words that messages use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// One piece of it, such as `cage`.
    pub part: &'static str,
    /// A puzzle that has it, such as `Killer`.
    pub puzzle: &'static str,
}

impl Layout {
    /// Regions, in place of the boxes.
    pub const REGIONS: Self = Self { part: "region", puzzle: "Jigsaw" };
    /// Cages with sums.
    pub const CAGES: Self = Self { part: "cage", puzzle: "Killer" };
}

/// Why some text or layout is not the rules of a puzzle. A cell names the part that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// The text names no kind.
    UnknownKind,
    /// The kind needs this layout, and none came with it.
    Lacks(Layout),
    /// A layout came with a kind that takes none.
    Needless,
    /// A map of the layout has this many characters, and not one for each cell.
    MapLength(Layout, usize),
    /// A map has this many cages, and another count of sums, or one that is not a number.
    SumCount(usize),
    /// A region or a cage has no cell.
    Empty(Layout),
    /// This cell is in two parts.
    Overlap(Layout, Cell),
    /// This cell is in no part.
    Gap(Layout, Cell),
    /// These two cells of one part are not joined by others of it.
    Split(Layout, Cell, Cell),
    /// A region does not have nine cells, or a cage has more.
    Size(Layout, Cell, usize),
    /// No different digits in this cage make its sum.
    ImpossibleSum(Cage),
    /// The cages add up to this, which a full grid does not.
    Total(u32),
    /// This kind does not fit the narrow sheet.
    Wide(Kind),
    /// A constraint, which begins at this cell, has a count of cells that its rule does not take.
    Length(Rule, Option<Cell>, usize),
    /// These two cells of a line or a mark are not neighbours.
    Apart(Rule, Cell, Cell),
    /// A line comes back to this cell.
    Loop(Rule, Cell),
    /// An extra house, which begins at this cell, does not have nine cells.
    HouseSize(Option<Cell>, usize),
    /// There are more of these than this limit.
    TooMany(&'static str, usize),
    /// This part of the text, counted from 1, is not one.
    UnknownPart(usize),
    /// The text names the first kind, and has the parts of the second.
    OtherKind(Kind, Kind),
}

/// For each character of `map`, the cells that have it.
pub fn alike(map: &str, layout: Layout) -> Result<Vec<CellSet>, RulesError> {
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

/// `parts`, which do not overlap, by their first cells.
pub fn in_reading_order<T: Copy>(parts: &[T], cells: fn(T) -> CellSet) -> Vec<T> {
    let headed_by = |cell| parts.iter().copied().find(|&part| cells(part).first() == Some(cell));
    Cell::all().filter_map(headed_by).collect()
}

/// Each cell must be in one of `parts`, which are connected, and of `fewest` to nine cells.
pub fn partition(layout: Layout, parts: &[CellSet], fewest: usize) -> Result<(), RulesError> {
    let mut covered = CellSet::EMPTY;
    for &part in parts {
        if let Some(cell) = (covered & part).first() {
            return Err(RulesError::Overlap(layout, cell));
        }
        covered |= part;
    }
    if let Some(cell) = (CellSet::ALL - covered).first() {
        return Err(RulesError::Gap(layout, cell));
    }
    parts.iter().try_for_each(|&part| {
        let head = part.first().ok_or(RulesError::Empty(layout))?;
        if !(fewest..=9).contains(&part.len()) {
            return Err(RulesError::Size(layout, head, part.len()));
        }
        let apart = (part - part.joined_to(head)).first();
        apart.map_or(Ok(()), |apart| Err(RulesError::Split(layout, head, apart)))
    })
}

/// Different digits must be able to make the sum of `cage`, which has at most nine cells.
pub fn check_sum(cage: Cage) -> Result<(), RulesError> {
    let (least, most) = reach(cage.cells());
    (least..=most).contains(&cage.sum()).then_some(()).ok_or(RulesError::ImpossibleSum(cage))
}

/// The least and the most that different digits in `cells` add up to. All between can be made.
fn reach(cells: CellSet) -> (u32, u32) {
    let count = cells.len() as u32;
    let least = count * (count + 1) / 2;
    (least, 10 * count - least)
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownKind => write!(f, "the kinds are {}", listed(Kind::ALL)),
            Self::Lacks(Layout { part, puzzle }) => write!(f, "this {puzzle} has no {part}s"),
            Self::Needless => f.write_str("this kind takes no layout; mixed takes any"),
            Self::MapLength(Layout { part, .. }, count) => {
                write!(f, "a map of {part}s has 81 characters, and this has {count}")
            }
            Self::SumCount(count) => {
                write!(f, "this map has {count} cages, so it needs {count} sums, like 3-15-22")
            }
            Self::Empty(Layout { part, .. }) => write!(f, "one {part} has no cells"),
            Self::Overlap(Layout { part, .. }, cell) => {
                write!(f, "two {part}s overlap: {cell} is in both")
            }
            Self::Gap(Layout { part, .. }, cell) => {
                write!(f, "a {part} is missing: {cell} is in no {part}")
            }
            Self::Split(Layout { part, .. }, head, apart) => {
                write!(f, "the {part} at {head} is not connected: {apart} is cut off from it")
            }
            Self::Size(Layout::REGIONS, cell, count) => {
                write!(f, "a region has 9 cells, and the one at {cell} has {count}")
            }
            Self::Size(Layout { part, .. }, cell, count) => {
                write!(f, "a {part} has at most 9 cells, and the one at {cell} has {count}")
            }
            Self::Wide(kind) => write!(f, "a {kind} does not fit a 9×9 grid"),
            Self::Length(rule, head, count) => {
                let sizes = match rule.shape().sizes().into_inner() {
                    (_, 1) => "1 cell".into(),
                    (least, most) if least == most => format!("{most} cells"),
                    (least, most) => format!("{least} to {most} cells"),
                };
                write!(f, "{} has {sizes}, and {} has {count}", rule.noun(), the_one_at(head))
            }
            Self::Apart(rule, one, two) => {
                let is_line = rule.shape() == Shape::Line;
                let (noun, near) = (rule.noun(), if is_line { "touching" } else { "side by side" });
                write!(f, "{noun} goes from {one} to {two}, and those cells are not {near}")
            }
            Self::Loop(rule, cell) => write!(f, "{} passes through {cell} twice", rule.noun()),
            Self::HouseSize(head, count) => {
                write!(f, "an extra house has 9 cells, and {} has {count}", the_one_at(head))
            }
            Self::TooMany(parts, most) => write!(f, "a puzzle has at most {most} {parts}"),
            Self::UnknownPart(number) => {
                write!(f, "part {number} of these rules is damaged or unknown; ")?;
                write!(f, "they are written like mixed:t111213-w5556-antiknight")
            }
            Self::OtherKind(named, made) => {
                write!(f, "these rules are called {named}, but their parts make them {made}")
            }
            Self::ImpossibleSum(cage) => {
                let (head, sum, (least, most)) = (cage.head(), cage.sum(), reach(cage.cells()));
                write!(f, "the cage at {head} has an impossible sum, {sum}: ")?;
                write!(f, "a cage of its size makes from {least} to {most}")
            }
            Self::Total(total) => {
                write!(f, "the cages' sums add up to {total}, and a full grid's is {GRID_SUM}")
            }
        }
    }
}

fn the_one_at(head: Option<Cell>) -> String {
    head.map_or("one".into(), |cell| format!("the one at {cell}"))
}

impl std::error::Error for RulesError {}
