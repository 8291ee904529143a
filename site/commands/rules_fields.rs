//! A puzzle's rules, as the JSON of `generate` and `rate` gives them.

use serde::Serialize;
use sudoku_press_generator::{Cage, Cell, Constraint, Kind, Rule, Rules, Width};

#[derive(Serialize)]
pub struct RulesFields {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageFields>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    thermos: Vec<Cells>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    arrows: Vec<Cells>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dots: Vec<DotFields>,
    /// The whole of a mixed puzzle's rules, as text.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

type Cells = Vec<[usize; 2]>;

#[derive(Serialize)]
struct DotFields {
    colour: &'static str,
    cells: Cells,
}

#[derive(Serialize)]
struct CageFields {
    sum: u32,
    cells: Cells,
}

impl RulesFields {
    pub fn of<W: Width>(rules: &Rules<W>) -> Self {
        let cage = |cage: &Cage<W>| CageFields {
            sum: cage.sum(),
            cells: cage.cells().iter().map(row_and_column).collect(),
        };
        let path = |it: &Constraint<W>| it.path().iter().copied().map(row_and_column).collect();
        let paths = |rule| rules.constraints().iter().filter(move |it| it.rule() == rule).map(path);
        let dots = |rule, colour| paths(rule).map(move |cells| DotFields { colour, cells });
        Self {
            kind: rules.kind().name(),
            regions: (!rules.has_boxes()).then(|| rules.region_map()),
            cages: rules.cages().iter().map(cage).collect(),
            thermos: paths(Rule::Thermometer).collect(),
            arrows: paths(Rule::Arrow).collect(),
            dots: dots(Rule::WhiteDot, "white").chain(dots(Rule::BlackDot, "black")).collect(),
            rules: (rules.kind() == Kind::Mixed).then(|| rules.to_string()),
        }
    }
}

/// Both from 1.
pub fn row_and_column<W: Width>(cell: Cell<W>) -> [usize; 2] {
    [cell.row(), cell.column()].map(|line| line + 1)
}
