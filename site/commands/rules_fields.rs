//! A puzzle's rules, as the JSON of `generate` and `rate` gives them.

use serde::ser::{Serialize, Serializer};
use serde_json::{Value, json};
use sudoku_press_generator::{Cell, Constraint, House, HouseKind, Kind, Rule, Rules, Shape, Width};

/// Its `kind`, and then a field for each sort of part that it has.
pub struct RulesFields(Vec<(&'static str, Field)>);

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Field {
    Plain(Value),
    List(Vec<Entry>),
}

type Cells = Vec<[usize; 2]>;

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Entry {
    Name(&'static str),
    Cell([usize; 2]),
    Cells(Cells),
    Cage {
        #[serde(skip_serializing_if = "Option::is_none")]
        sum: Option<u32>,
        cells: Cells,
    },
    Dot {
        colour: &'static str,
        cells: Cells,
    },
    Mark {
        mark: &'static str,
        cells: Cells,
    },
}

impl RulesFields {
    pub fn of<W: Width>(rules: &Rules<W>) -> Self {
        let mut fields = vec![("kind", Field::Plain(json!(rules.kind().name())))];
        if !rules.has_boxes() {
            fields.push(("regions", Field::Plain(json!(rules.region_map()))));
        }
        // Any other kind's name says which houses it has.
        let houses = rules.extra_houses().iter().filter(|_| rules.kind() == Kind::Mixed);
        for (key, entry) in
            houses.map(of_house).chain(rules.constraints().iter().filter_map(of_constraint))
        {
            match fields.last_mut() {
                Some((last, Field::List(entries))) if *last == key => entries.push(entry),
                _ => fields.push((key, Field::List(vec![entry]))),
            }
        }
        let flags = rules.constraints().iter().filter(|it| it.rule().shape() == Shape::Grid);
        fields.extend(flags.map(|flag| (flag.name(), Field::Plain(json!(true)))));
        Self(fields)
    }
}

impl Serialize for RulesFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

fn of_house<W: Width>(house: &House<W>) -> (&'static str, Entry) {
    match house.kind() {
        HouseKind::Diagonal => ("diagonals", Entry::Name(["falling", "rising"][house.position()])),
        _ => ("extra_houses", Entry::Cells(house.cells().iter().map(row_and_column).collect())),
    }
}

/// None for a rule of the whole grid.
fn of_constraint<W: Width>(constraint: &Constraint<W>) -> Option<(&'static str, Entry)> {
    let cells: Cells = constraint.path().iter().copied().map(row_and_column).collect();
    Some(match constraint.rule() {
        Rule::Cage | Rule::SumlessCage => ("cages", Entry::Cage { sum: constraint.sum(), cells }),
        Rule::Odd => ("odd", Entry::Cell(cells[0])),
        Rule::Even => ("even", Entry::Cell(cells[0])),
        Rule::Thermometer => ("thermos", Entry::Cells(cells)),
        Rule::Arrow => ("arrows", Entry::Cells(cells)),
        Rule::WhiteDot => ("dots", Entry::Dot { colour: "white", cells }),
        Rule::BlackDot => ("dots", Entry::Dot { colour: "black", cells }),
        Rule::X => ("xv", Entry::Mark { mark: "x", cells }),
        Rule::V => ("xv", Entry::Mark { mark: "v", cells }),
        Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive => return None,
        Rule::AllBlackDots | Rule::AllDots | Rule::AllMarks => return None,
    })
}

/// Both from 1.
pub fn row_and_column<W: Width>(cell: Cell<W>) -> [usize; 2] {
    [cell.row(), cell.column()].map(|line| line + 1)
}
