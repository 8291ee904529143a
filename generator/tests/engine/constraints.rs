//! Each constraint against its plain meaning, and rules as parts and as text.

use crate::kinds::named;
use crate::plain::{Values, values};
use sudoku_press_generator::{AnySudoku, Cell, Constraint, Digit, Grid, HouseKind, Kind, Name};
use sudoku_press_generator::{Parts, Rule, Rules, Shape, Solutions, Stroke, Wide};

/// Whether the filled cells of `grid` obey `constraint`, among `all`. A line or a cage must be full
/// to be judged. This shares nothing with the primitives.
pub fn holds(constraint: &Constraint, all: &[Constraint], grid: &Values) -> bool {
    let digits = Vec::from_iter(constraint.path().iter().map(|cell| grid[cell.index()]));
    let differ = (1..digits.len()).all(|n| !digits[..n].contains(&digits[n]));
    let sum = digits.iter().map(|&digit| u32::from(digit)).sum();
    let never = |apart: &[(usize, usize)], unless: &[Rule], fit: &dyn Fn(u8, u8) -> bool| {
        let filled = || Cell::all().filter(|cell| grid[cell.index()] > 0);
        !filled().flat_map(|a| filled().map(move |b| (a, b))).any(|(a, b)| {
            apart.contains(&(a.row().abs_diff(b.row()), a.column().abs_diff(b.column())))
                && fit(grid[a.index()], grid[b.index()])
                && !all.iter().any(|it| {
                    unless.contains(&it.rule()) && it.path().contains(&a) && it.path().contains(&b)
                })
        })
    };
    let (beside, dots) = (&[(0, 1), (1, 0)], &[Rule::WhiteDot, Rule::BlackDot]);
    match constraint.rule() {
        _ if digits.contains(&0) => true,
        Rule::Cage => differ && constraint.sum() == Some(sum),
        Rule::SumlessCage => differ,
        Rule::Odd => digits[0] % 2 == 1,
        Rule::Even => digits[0] % 2 == 0,
        Rule::Thermometer => digits.is_sorted() && differ,
        Rule::Arrow => sum == 2 * u32::from(digits[0]),
        Rule::WhiteDot => digits[0] + 1 == digits[1] || digits[1] + 1 == digits[0],
        Rule::BlackDot => digits.iter().any(|&digit| 3 * u32::from(digit) == sum),
        Rule::X => sum == 10,
        Rule::V => sum == 5,
        Rule::AntiKnight => never(&[(1, 2), (2, 1)], &[], &|a, b| a == b),
        Rule::AntiKing => never(&[(1, 1)], &[], &|a, b| a == b),
        Rule::NonConsecutive => never(beside, dots, &|a, b| a + 1 == b),
        Rule::AllBlackDots => never(beside, dots, &|a, b| 2 * a == b),
        Rule::AllDots => never(beside, dots, &|a, b| a + 1 == b || 2 * a == b),
        Rule::AllMarks => {
            never(beside, &[Rule::X, Rule::V], &|a, b| (a + b) % 5 == 0 && a + b < 15)
        }
    }
}

fn rules(text: &str) -> Rules {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The cells are in three boxes, and the constraints meet every way in which two of them can lie.
#[test]
fn each_rule_forbids_just_what_it_means() {
    let mut met = Vec::new();
    for (parts, cells) in [
        ("c333444s12", [33, 34, 44]),
        ("c333444", [33, 34, 44]),
        ("o33-e44", [33, 34, 44]),
        ("t334434", [33, 34, 44]),
        ("a343344", [33, 34, 44]),
        ("w3334-b3444", [33, 34, 44]),
        ("x3334-v3444", [33, 34, 44]),
        ("antiknight", [33, 45, 54]),
        ("antiking", [34, 43, 19]),
        ("nonconsecutive", [19, 21, 29]),
        ("b3334-nonconsecutive", [33, 34, 44]),
        ("w3334-allblackdots", [33, 34, 44]),
        ("w3334-alldots", [33, 34, 44]),
        ("x3334-allmarks", [33, 34, 44]),
    ] {
        let rules = rules(&format!("mixed:{parts}"));
        let all = rules.constraints();
        met.extend(all.iter().map(Constraint::rule));
        for choice in 0..729 {
            let mut grid = Grid::EMPTY;
            for (cell, digit) in cells.into_iter().zip([choice / 81, choice / 9 % 9, choice % 9]) {
                grid.set(Cell::at(cell / 10 - 1, cell % 10 - 1).unwrap(), Digit::all().nth(digit));
            }
            let is_right = Rules::classic().conflicts(&grid).is_empty()
                && all.iter().all(|it| holds(it, all, &values(&grid)));
            assert_eq!(rules.conflicts(&grid).is_empty(), is_right, "{parts}: {grid}");
        }
    }
    assert!(Rule::ALL.iter().all(|rule| met.contains(rule)));
}

#[test]
fn a_thermometer_with_no_room_between_two_digits_is_a_conflict() {
    let rules = rules("thermo:t11121314");
    let conflicts = |row| rules.conflicts(&rules.read_grid(&format!("{row:.<81}")).unwrap()).len();
    assert_eq!(["3..6", "3..5", "21.9"].map(conflicts), [0, 2, 2]);
}

#[test]
fn the_text_of_rules_reads_back_at_both_widths() {
    let regions = named("jigsaw-easy-1").sudoku.rules.region_map();
    let everything = format!(
        "mixed:r{regions}-rising-windows-h111519515559919599-c1112s3-c2122-o31-e32-t414253-a6564\
         -w7172-b7383-x8182-v9192-antiknight-antiking-alldots-allmarks"
    );
    let numbered = Kind::ALL.iter().map(|kind| format!("{kind}-easy-1").parse::<Name>().unwrap());
    let numbered = numbered.map(|name| name.generate()).map(|puzzle| {
        let (text, cells) = (puzzle.sudoku.rules_text(), puzzle.sudoku.cells());
        assert_eq!(puzzle.sudoku.kind(), puzzle.name.kind());
        assert_eq!(puzzle.sudoku.solve(), Ok(Solutions::One(puzzle.solution)));
        assert_eq!(AnySudoku::read(&text, &cells), Some(puzzle.sudoku));
        text
    });
    for text in numbered.chain([everything.clone()]) {
        assert_eq!(text.parse::<Rules<Wide>>().unwrap().to_string(), text);
        assert!(text.bytes().all(|sign| sign.is_ascii_alphanumeric() || b":-".contains(&sign)));
    }
    let rules = rules(&everything);
    assert_eq!(rules.drawing(), rules.widened().drawing());
    assert_eq!(rules.additions()[..5], ["region", "diagonal_2", "window", "extra_house", "cage"]);
    assert!(rules.drawing().contains(&Stroke::Diagonal([(0, 540), (540, 0)])));
    assert!(rules.drawing().contains(&Stroke::Line(vec![(246, 330), (198, 330)])));
}

#[test]
fn parts_make_the_kind_that_has_just_them_in_one_form() {
    for (given, tidy) in [
        ("t5545-t1112-t1112", "thermo:t1112-t5545"),
        ("B1211-w9998", "kropki:w9899-b1112"),
        ("rising-falling", "diagonal"),
        ("h112233445566778899", "mixed:falling"),
        ("windows", "windoku"),
        ("c1112s3", "mixed:c1112s3"),
        ("allblackdots-w1112-nonconsecutive", "mixed:w1112-alldots"),
        (&format!("r{}", Rules::classic().region_map()), "classic"),
    ] {
        assert_eq!(rules(&format!("mixed:{given}")).to_string(), tidy);
    }
    for name in ["jigsaw-easy-1", "killer-easy-1"] {
        let rules = named(name).sudoku.rules;
        assert_eq!(Rules::assemble(rules.parts()), Ok(rules));
    }
    let extra_houses = HouseKind::Window.usual()[1..].to_vec();
    let three = Rules::assemble(Parts { extra_houses, ..Parts::default() }).unwrap();
    assert_eq!((three.kind(), rules(&three.to_string())), (Kind::Mixed, three));
}

#[test]
fn what_is_ill_formed_is_refused_by_its_cause() {
    for (text, cause) in [
        ("thermo:t1113", "a thermometer goes from row 1, column 1 to row 1, column 3, and"),
        ("thermo:t11", "a thermometer has 2 to 9 cells, and the one at row 1, column 1 has 1"),
        ("arrow:a111211", "an arrow passes through row 1, column 1 twice"),
        ("kropki:w1122", "those cells are not side by side"),
        ("mixed:c1112s18", "impossible sum"),
        ("mixed:h1112", "an extra house has 9 cells"),
        ("mixed:o11-renban1112", "part 2 of these rules"),
        ("mixed:t111", "part 1"),
        ("mixed:t1110", "part 1"),
        ("mixed:é٣", "part 1"),
        ("thermo:t1112-antiking", "called thermo, but their parts make them mixed"),
        ("thermo", "this Thermo has no thermometers"),
        ("16x16", "does not fit"),
        (&format!("mixed:{}o11", "o11-".repeat(5000)), "at most 400"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for &rule in Rule::ALL.iter().filter(|rule| rule.shape() != Shape::Grid) {
        let constraints = vec![Constraint::new(rule, [])];
        assert!(Rules::assemble(Parts { constraints, ..Parts::default() }).is_err());
    }
}
