//! What a page needs to show a board of any kind, in a game or in the editor of own puzzles.

use super::Sheet;
use super::cells::index_of;
use super::json::{Json, json_struct};
use crate::game::puzzle;
use crate::ruling::listed_rules;
use sudoku_press_generator::{Cage, Cell, CellSet, Constraint, House, Rules};

json_struct! {
    /// Where the cells lie, on a square that may have gaps.
    struct Plan {
        /// How many digits there are.
        digits: u32,
        /// How many rows and columns the square has.
        side: u32,
        /// For each cell in play, its row times `side`, plus its column.
        squares: Vec<u32>,
        /// The row and column of each grid's top left cell.
        corners: Vec<Vec<u32>>,
    }
}

impl Plan {
    pub(super) fn of(rules: &Rules<Sheet>) -> Self {
        let (geometry, side) = (rules.geometry(), rules.geometry().side());
        let square = |cell: Cell<Sheet>| (cell.row() * side + cell.column()) as u32;
        let corner = |&(row, column): &(usize, usize)| vec![row as u32, column as u32];
        Self {
            digits: rules.size() as u32,
            side: side as u32,
            squares: rules.cells().iter().map(square).collect(),
            corners: geometry.corners.iter().map(corner).collect(),
        }
    }
}

json_struct! {
    /// A line, a dot, a mark, or a cage with no sum.
    struct ConstraintView {
        /// The name of its rule.
        rule: String,
        /// A line's begin at its bulb or circle.
        cells: Vec<u32>,
    }
}

json_struct! {
    /// A box, a region, a diagonal, a window or another house.
    struct HouseView {
        kind: String,
        /// Among those of its kind, from 1.
        number: u32,
        cells: Vec<u32>,
    }
}

json_struct! {
    /// A cage.
    struct CageView {
        sum: u32,
        cells: Vec<u32>,
    }
}

json_struct! {
    /// All that stays the same throughout a game.
    struct Layout {
        kind: String,
        /// As text, which is empty for the classic game.
        rules: String,
        plan: Plan,
        /// Keys of the `additions` strings that state the rules, if their kind does not.
        additions: Vec<String>,
        /// SVG to lay over the cells.
        ruling: String,
        /// For each cell, those that cannot hold its digit.
        peers: Vec<Vec<u32>>,
        /// The blocks, and then any others but rows and columns.
        houses: Vec<HouseView>,
        cages: Vec<CageView>,
        /// All the others.
        constraints: Vec<ConstraintView>,
    }
}

impl Layout {
    pub(super) fn of(rules: &Rules<Sheet>, ruling: String) -> Self {
        let indexes =
            |cells: CellSet<Sheet>| cells.iter().map(|cell| index_of(rules, cell)).collect();
        let house = |house: &House<Sheet>| HouseView {
            kind: house.kind().name().into(),
            number: house.position() as u32 + 1,
            cells: indexes(house.cells()),
        };
        let cage = |cage: &Cage<Sheet>| CageView { sum: cage.sum(), cells: indexes(cage.cells()) };
        let constraint = |constraint: &Constraint<Sheet>| ConstraintView {
            rule: constraint.name().into(),
            cells: constraint.path().iter().map(|&cell| index_of(rules, cell)).collect(),
        };
        let others = rules.constraints().iter().filter(|it| it.sum().is_none());
        Self {
            kind: rules.kind().name().into(),
            rules: puzzle::rules_text(rules),
            plan: Plan::of(rules),
            additions: listed_rules(rules).into_iter().map(String::from).collect(),
            ruling,
            peers: rules.cells().iter().map(|cell| indexes(rules.peers(cell))).collect(),
            houses: rules.blocks().iter().chain(rules.extra_houses()).map(house).collect(),
            cages: rules.cages().iter().map(cage).collect(),
            constraints: others.map(constraint).collect(),
        }
    }
}

/// Only names and drawings of our own making, which have no backslash or control character.
impl Json for String {
    fn push_to(&self, json: &mut String) {
        json.extend(["\"", &self.replace('"', "\\\""), "\""]);
    }
}
