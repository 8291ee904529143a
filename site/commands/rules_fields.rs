//! A puzzle's rules, as the JSON of `generate` and `rate` gives them.

use serde::Serialize;
use sudoku_press_generator::{Cage, Cell, Layout, Rules};

#[derive(Serialize)]
pub struct RulesFields {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageFields>,
}

#[derive(Serialize)]
struct CageFields {
    sum: u32,
    cells: Vec<[usize; 2]>,
}

impl RulesFields {
    pub fn of(rules: &Rules) -> Self {
        let cage = |cage: &Cage| CageFields {
            sum: cage.sum(),
            cells: cage.cells().iter().map(row_and_column).collect(),
        };
        Self {
            kind: rules.kind().name(),
            regions: (rules.kind().layout() == Some(Layout::REGIONS)).then(|| rules.region_map()),
            cages: rules.cages().iter().map(cage).collect(),
        }
    }
}

/// Both from 1.
pub fn row_and_column(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()].map(|line| line + 1)
}
