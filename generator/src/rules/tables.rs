//! Rules in the form that is quick to consult, and how that is worked out.

use super::primitive::choices_in;
use super::sums::MOST_CELLS;
use super::{Cage, Constraint, Geometry, House, HouseKind, Leftover, Primitive, Shape};
use crate::{CellSet, DigitSet, Grid, Width};
use std::sync::OnceLock;

/// Houses beyond rows, columns and boxes. Regions come first, and stand in for the boxes.
type OwnHouses<'a, W> = &'a [(HouseKind, CellSet<W>)];

pub struct Tables<W: Width> {
    /// The name of the kind. Nothing that solves a puzzle looks at it.
    pub label: &'static str,
    pub geometry: Geometry,
    pub size: usize,
    pub cells: CellSet<W>,
    /// The rows of each grid, the columns of each, the boxes or regions, and then any others.
    pub houses: Vec<House<W>>,
    pub row_count: usize,
    pub first_extra_house: usize,
    pub peers: W::ByCell<CellSet<W>>,
    pub constraints: Vec<Constraint<W>>,
    /// The constraints that lower to just a sum of different digits.
    pub cages: Vec<Cage<W>>,
    /// The primitives of all the others but `Differ`, each with its constraint's place in the list.
    pub primitives: Vec<(usize, Primitive<W>)>,
    /// The cells of each of those.
    pub primitive_cells: Vec<CellSet<W>>,
    /// The cells that more than one of them bears on.
    pub joints: CellSet<W>,
    /// The cells of the constraints that a grid breaks. It is a pointer so that the classic game's
    /// script, which has no constraint, carries none of their code.
    pub broken: fn(&Self, &Grid<W>) -> CellSet<W>,
    pub(super) leftovers: OnceLock<Vec<Leftover<W>>>,
}

impl<W: Width> Tables<W> {
    /// The tables of houses alone. The geometry must fit on the sheet.
    pub fn new(label: &'static str, geometry: Geometry, own: OwnHouses<W>) -> Self {
        let (Geometry { box_height: height, box_width: width, corners }, size) =
            (geometry, geometry.size());
        let mut tables = Self {
            label,
            geometry,
            size,
            cells: CellSet::EMPTY,
            houses: Vec::with_capacity(3 * size + own.len()),
            row_count: size * corners.len(),
            first_extra_house: 0,
            peers: W::by_cell(CellSet::EMPTY),
            constraints: Vec::new(),
            cages: Vec::new(),
            primitives: Vec::new(),
            primitive_cells: Vec::new(),
            joints: CellSet::EMPTY,
            broken: |_, _| CellSet::EMPTY,
            leftovers: OnceLock::new(),
        };
        let has_regions = matches!(own, [(HouseKind::Region, _), ..]);
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for (place, &(top, left)) in (0..).zip(corners) {
                let grid = (corners.len() > 1 && kind.is_line()).then_some(place);
                for n in 0..size {
                    let (down, across, height, width) = match kind {
                        HouseKind::Row => (n, 0, 1, size),
                        HouseKind::Column => (0, n, size, 1),
                        _ if has_regions => break,
                        _ => (n / height * height, n % height * width, height, width),
                    };
                    let cells = CellSet::rectangle(top + down, left + across, height, width);
                    tables.add(kind, grid, cells);
                }
            }
        }
        own.iter().for_each(|&(kind, cells)| tables.add(kind, None, cells));
        tables
    }

    /// These houses with `constraints`, whose cells must be in play.
    pub fn constrained(&self, constraints: Vec<Constraint<W>>) -> Self {
        let (mut lowered, mut primitives, mut peers) = (Vec::new(), Vec::new(), self.peers);
        let mut cages = Vec::with_capacity(constraints.len());
        for (place, constraint) in constraints.iter().enumerate() {
            lowered.clear();
            constraint.lower(&constraints, &mut lowered);
            for primitive in &lowered {
                if let Primitive::Differ(cells) = *primitive {
                    keep_apart(&mut peers, cells);
                }
            }
            match lowered[..] {
                [Primitive::Differ(cells), Primitive::Sum(added, taken, sum)]
                    if (added, taken) == (cells, CellSet::EMPTY)
                        && cells.len().max(self.size) <= MOST_CELLS =>
                {
                    cages.push(Cage::new(cells, sum));
                }
                _ => {
                    let narrowing = lowered.iter().filter(|it| !matches!(it, Primitive::Differ(_)));
                    primitives.extend(narrowing.map(|&primitive| (place, primitive)));
                }
            }
        }
        let primitive_cells = Vec::from_iter(primitives.iter().map(|(_, it)| it.cells()));
        let (mut met, mut joints) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cells in &primitive_cells {
            joints |= met & cells;
            met |= cells;
        }
        let (houses, broken, leftovers) = (self.houses.clone(), Self::broken_by, OnceLock::new());
        Self {
            houses,
            peers,
            constraints,
            cages,
            primitives,
            primitive_cells,
            joints,
            broken,
            leftovers,
            ..*self
        }
    }

    /// The primitives in groups that a person looks at together: those of one constraint, or one
    /// pair of cells under a rule of the whole grid.
    pub fn groups(&self) -> impl Iterator<Item = &[(usize, Primitive<W>)]> {
        let is_local = |place: usize| self.constraints[place].rule().shape() != Shape::Grid;
        self.primitives.chunk_by(move |one, next| one.0 == next.0 && is_local(one.0))
    }

    /// What is left of `choices` when none of `primitives` narrows them further, and their cells.
    pub fn narrowed(
        &self,
        primitives: &[(usize, Primitive<W>)],
        mut choices: W::ByCell<DigitSet>,
    ) -> (W::ByCell<DigitSet>, CellSet<W>) {
        let mut before = None;
        while before.replace(choices) != Some(choices) {
            primitives.iter().for_each(|(_, it)| it.narrow(&mut choices, &self.peers));
        }
        (choices, primitives.iter().fold(CellSet::EMPTY, |all, (_, one)| all | one.cells()))
    }

    /// Each constraint but the cages that `grid` keeps from being met: its place, and the cells to blame.
    pub fn unmet(&self, grid: &Grid<W>) -> impl Iterator<Item = (usize, CellSet<W>)> {
        let choices = choices_in(grid, DigitSet::up_to(self.size));
        let unmet = move |primitives: &[(usize, Primitive<W>)]| {
            let (left, cells) = self.narrowed(primitives, choices);
            cells.iter().any(|cell| left[cell.index()].is_empty()).then_some(cells)
        };
        // One primitive points at fewer cells than its whole group, if it is enough to blame.
        self.groups().filter_map(move |group| {
            let all = unmet(group)?;
            let fewer = group.chunks(1).filter_map(unmet).reduce(|one, two| one | two);
            Some((group[0].0, fewer.unwrap_or(all)))
        })
    }

    fn add(&mut self, kind: HouseKind, grid: Option<u8>, cells: CellSet<W>) {
        let mut alike = self.houses.iter().rev().take_while(|house| house.kind == kind);
        let position = match (kind, cells.first()) {
            (HouseKind::Row, Some(cell)) => cell.row() as u8,
            (HouseKind::Column, Some(cell)) => cell.column() as u8,
            (HouseKind::Diagonal, Some(cell)) => u8::from(cell.column() > 0),
            // Grids that overlap share a box.
            _ if alike.clone().any(|house| house.cells == cells) => return,
            _ => alike.next().map_or(0, |last| last.position + 1),
        };
        self.houses.push(House { kind, position, grid, cells });
        self.first_extra_house += usize::from(kind <= HouseKind::Region);
        self.cells |= cells;
        keep_apart(&mut self.peers, cells);
    }

    fn broken_by(&self, grid: &Grid<W>) -> CellSet<W> {
        let cages = self.cages.iter().filter(|cage| !cage.can_be_made_in(grid));
        let broken = cages.map(|cage| cage.cells()).chain(self.unmet(grid).map(|it| it.1));
        broken.fold(CellSet::EMPTY, |all, cells| all | cells)
    }
}

fn keep_apart<W: Width>(peers: &mut W::ByCell<CellSet<W>>, cells: CellSet<W>) {
    cells.iter().for_each(|cell| peers[cell.index()] |= cells - cell.into());
}
