//! Rules that no kind describes: larger grids, and other constraints than cages.

use crate::constraints::{Marked, Sign};
use crate::kinds::named;
use crate::plain::board::CLASSIC;
use crate::plain::{Values, values};
use crate::rater::{assert_sound, path_of};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::BTreeSet;
use sudoku_press_generator::teaching::{Diagram, Wording};
use sudoku_press_generator::{Cage, Cell, CellSet, Compiled, Constraint, Digit, Geometry, Grid};
use sudoku_press_generator::{HouseKind, Kind, Narrow, Rules, Solutions, Sudoku, Technique, Wide};

const SIXTEEN: Geometry = Geometry::with_boxes(4, 4);
const SAMURAI: Geometry =
    Geometry { corners: &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], ..Geometry::CLASSIC };

fn rules_of<W: Compiled>(geometry: Geometry, marks: &[Marked<W>]) -> Rules<W> {
    let constraints = marks.iter().map(|mark| Box::new(mark.clone()) as _).collect();
    Rules::mixed(geometry, &[], constraints).unwrap()
}

/// The built-in English, with words for the constraints of these tests.
fn wording() -> Wording {
    let strings = std::fs::read_to_string("../content/strings.toml").unwrap();
    let lines = strings.lines().skip_while(|line| *line != "[steps]").skip(1);
    let own = [
        r#"thermometer = "the thermometer at {cell}""#,
        r#"constraint_fit_thermometer = "Digits rise along {constraint}.""#,
    ];
    let phrases = lines.take_while(|line| !line.starts_with('[')).chain(own).filter_map(|line| {
        let (key, text) = line.split_once(" = ")?;
        Some((key.to_owned(), text.trim_matches('"').to_owned()))
    });
    Wording::new(phrases)
}

/// Follows the steps, each sound and put into words, and gives their techniques if they finish.
fn explained<W: Compiled>(sudoku: &Sudoku<W>, solution: &Grid<W>) -> Option<BTreeSet<Technique>> {
    assert_eq!(sudoku.solve(), Ok(Solutions::One(*solution)));
    let (wording, mut used, mut grid) = (wording(), BTreeSet::new(), sudoku.givens);
    for (position, step) in path_of(sudoku) {
        assert_sound(&step, &position, solution);
        let text = wording.pointer(&step) + &wording.text(&position, &step);
        assert!(!text.contains(['{', '_']) && !text.contains("Look at box"), "{text}");
        step.place.into_iter().for_each(|entry| grid.set(entry.cell, Some(entry.digit)));
        used.insert(step.technique);
    }
    assert_eq!(sudoku.rate().technique, used.last().copied().filter(|_| grid == *solution));
    (grid == *solution).then_some(used)
}

/// Takes out givens at random, while there is one solution and more than `fewest` givens.
fn dug<W: Compiled>(rules: &Rules<W>, solution: Grid<W>, fewest: usize, seed: u64) -> Sudoku<W> {
    let (mut random, mut order) =
        (ChaCha8Rng::seed_from_u64(seed), Vec::from_iter(rules.cells().iter()));
    order.sort_by_cached_key(|_| random.next_u32());
    order.into_iter().fold(Sudoku::new(rules.clone(), solution), |sudoku, cell| {
        let mut fewer = sudoku.clone();
        fewer.givens.set(cell, None);
        let can_go =
            fewer.givens.filled().len() >= fewest && fewer.solve() == Ok(Solutions::One(solution));
        if can_go { fewer } else { sudoku }
    })
}

/// A full grid, whose rows, columns and boxes are checked here by plain arithmetic.
fn filled(rules: &Rules<Wide>) -> Grid<Wide> {
    let empty = Sudoku::new(rules.clone(), Grid::EMPTY);
    let Ok(Solutions::Many([full, _])) = empty.solve() else { panic!("{rules:?} was not filled") };
    let (size, side) = (rules.size(), rules.geometry().box_width);
    for (&(top, left), n) in
        rules.geometry().corners.iter().flat_map(|it| (0..size).map(move |n| (it, n)))
    {
        let in_box = |k| (n / side * side + k / side, n % side * side + k % side);
        for house in [&(|k| (n, k)) as &dyn Fn(usize) -> _, &|k| (k, n), &in_box] {
            let digit = |(row, column)| full.get(Cell::at(top + row, left + column).unwrap());
            assert_eq!(BTreeSet::from_iter((0..size).map(house).filter_map(digit)).len(), size);
        }
    }
    full
}

#[test]
fn a_16x16_and_a_samurai_are_solved_and_finished_by_sound_steps() {
    for (geometry, cells, houses, fewest) in [(SIXTEEN, 256, 48, 106), (SAMURAI, 369, 131, 106)] {
        let rules = rules_of::<Wide>(geometry, &[]);
        assert_eq!((rules.cells().len(), rules.houses().len()), (cells, houses));
        let (solution, mut met) = (filled(&rules), BTreeSet::new());
        let mut finished = Vec::new();
        for seed in 0..3 {
            let sudoku = dug(&rules, solution, fewest, seed);
            assert_eq!(rules.read_grid(&sudoku.cells()), Some(sudoku.givens));
            finished.extend(explained(&sudoku, &solution));
            // Every technique is asked, not only the easiest, so that the rare ones are met too.
            for (position, _) in path_of(&sudoku).filter(|(_, step)| step.place.is_none()).take(3) {
                for step in Technique::LADDER.iter().filter_map(|one| one.find(&position)) {
                    assert_sound(&step, &position, &solution);
                    met.insert(step.technique);
                }
            }
        }
        assert!(finished.iter().any(|used| used.last() > Some(&Technique::HiddenSingle)));
        assert!(met.len() >= 15, "{geometry:?} met only {met:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_TEST_DATA"]
fn published_16x16s_and_samurais_are_solved_as_published_and_finished_by_sound_steps() {
    let data = crate::public_data("larger-kinds.jsonl");
    for (kind, geometry) in [("16x16", SIXTEEN), ("samurai", SAMURAI)] {
        let (rules, mut count) = (rules_of::<Wide>(geometry, &[]), 0);
        for line in data.lines() {
            let field = |name| line.split('"').skip_while(|&it| it != name).nth(2).unwrap();
            if field("kind") == kind {
                let [givens, solution] =
                    ["puzzle", "solution"].map(|it| rules.read_grid(field(it)).unwrap());
                assert!(
                    explained(&Sudoku::new(rules.clone(), givens), &solution).is_some(),
                    "{line}"
                );
                count += 1;
            }
        }
        assert_eq!(count, 12, "{kind}");
    }
}

#[test]
fn both_widths_take_the_same_steps() {
    fn steps<W: Compiled>(sudoku: &Sudoku<W>) -> Vec<String> {
        let wording = wording();
        let told = |(position, step): (_, sudoku_press_generator::Deduction<W>)| {
            format!("{:?} {}", step.technique, Diagram::new(&position, &step).figure())
                + &wording.cells(step.remove.iter().map(|it| it.cell).collect())
        };
        path_of(sudoku).map(told).collect()
    }
    let widened = |cell: Cell| Cell::<Wide>::at(cell.row(), cell.column()).unwrap();
    let names = (1..=8)
        .flat_map(|number| ["master", "extreme", "killer-hard"].map(|it| format!("{it}-{number}")));
    for sudoku in names.map(|name| named(&name).sudoku) {
        let cage = |cage: &Cage| {
            Box::new(Cage::new(cage.cells().iter().map(widened).collect(), cage.sum())) as _
        };
        let cages: Vec<Box<dyn Constraint<Wide>>> = sudoku.rules.cages().iter().map(cage).collect();
        let rules = Rules::mixed(Geometry::CLASSIC, &[], cages).unwrap();
        let wide = Sudoku::new(rules.clone(), rules.read_grid(&sudoku.cells()).unwrap());
        assert!(steps(&wide) == steps(&sudoku), "{sudoku}");
        assert!(matches!(wide.solve(), Ok(Solutions::One(_))), "{sudoku}");
    }
}

/// Up to `count` paths of neighbouring cells along which `solution` obeys `sign`.
fn marks_on(
    solution: &Grid,
    sign: Sign,
    length: usize,
    count: usize,
    seed: u64,
) -> Vec<Marked<Narrow>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut pick =
        |cells: CellSet| cells.iter().nth(random.next_u32() as usize % cells.len().max(1));
    let paths = (0..5000).filter_map(|_| {
        let mut path = vec![pick(CellSet::ALL)?];
        for last in 0..length - 1 {
            path.push(pick(
                CellSet::from(path[last]).neighbours() - path.iter().copied().collect(),
            )?);
        }
        let digits: Vec<u8> = path.iter().map(|&cell| solution.get(cell).unwrap().get()).collect();
        sign.holds(&digits).then_some(Marked(sign, path))
    });
    paths.take(count).collect()
}

#[test]
fn a_thermo_needs_its_thermometers_and_is_finished_by_sound_steps() {
    let mut finished = 0;
    for seed in 0..10 {
        let solution = named(&format!("easy-{}", seed + 1)).solution;
        let rules =
            rules_of(Geometry::CLASSIC, &marks_on(&solution, Sign::Thermometer, 5, 8, seed));
        let sudoku = dug(&rules, solution, 15, seed);
        assert_eq!(CLASSIC.solutions(&values(&sudoku.givens)).len(), 2);
        if let Some(used) = explained(&sudoku, &solution) {
            assert!(used.contains(&Technique::ConstraintFit));
            finished += 1;
        }
    }
    assert!(finished >= 5, "only {finished} were finished");
}

#[test]
fn a_thermometers_step_names_it_and_draws_it() {
    let path = (0..8).filter_map(|column| Cell::at(0, column)).collect();
    let rules: Rules = rules_of(Geometry::CLASSIC, &[Marked(Sign::Thermometer, path)]);
    let (position, step) = path_of(&Sudoku::new(rules.clone(), Grid::EMPTY)).next().unwrap();
    let text = wording().text(&position, &step);
    assert!(
        text.starts_with("Digits rise along the thermometer at R1C1. Remove 1 from R1C2, "),
        "{text}"
    );
    assert_eq!(step.remove.len(), 8 * 7);
    assert!(Diagram::new(&position, &step).figure().contains(r#"class="along" d="M 30 30 90 30 "#));

    assert_eq!(rules.kind(), Kind::Mixed);
    assert!(!Technique::UniqueRectangle.suits(&rules) && !Technique::BugPlusOne.suits(&rules));
    let falling = rules.read_grid(&format!("{:.<81}", "21.3")).unwrap();
    assert_eq!(rules.conflicts(&falling), Cell::all().take(2).collect());
}

/// How many ways there are to finish `grid`, up to two, by backtracking alone.
fn plain_count(mut grid: Values, marks: &[Marked<Narrow>], cages: &[Cage]) -> usize {
    let digits = |path: &[Cell]| Vec::from_iter(path.iter().map(|cell| grid[cell.index()]));
    let breaks = |Marked(sign, path): &_| !digits(path).contains(&0) && !sign.holds(&digits(path));
    let misses = |cage: &Cage| {
        let digits = digits(&cage.path());
        let holds = Sign::Pen.holds(&digits) && u32::from(digits.iter().sum::<u8>()) == cage.sum();
        !holds && !digits.contains(&0)
    };
    if marks.iter().any(breaks) || cages.iter().any(misses) {
        return 0;
    }
    let empty = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| CLASSIC.fitting(&grid, cell).len()) else { return 1 };
    CLASSIC.fitting(&grid, cell).into_iter().fold(0, |count, digit| {
        grid[cell] = digit;
        if count < 2 { 2.min(count + plain_count(grid, marks, cages)) } else { count }
    })
}

/// The marks fit one solution. The givens are some of its own, or else of a grid that is almost it.
#[test]
fn under_any_mix_the_solver_agrees_with_backtracking_and_no_step_is_unsound() {
    let mut counts = [0; 3];
    for seed in 0..60 {
        let sudoku = named(&format!("mild-{}", seed + 1));
        let (solution, signs) =
            (sudoku.solution, [Sign::Thermometer, Sign::Arrow, Sign::Even, Sign::Pen]);
        let marks: Vec<_> =
            signs.into_iter().flat_map(|sign| marks_on(&solution, sign, 3, 2, seed)).collect();
        // These may overlap, and do not cover the grid.
        let cage = |Marked(_, path): Marked<Narrow>| {
            Cage::new(path.iter().copied().collect(), solution.sum_of(path.into_iter().collect()))
        };
        let cages: Vec<Cage> =
            marks_on(&solution, Sign::Pen, 3, 4, !seed).into_iter().map(cage).collect();
        let boxed = marks.iter().map(|it| Box::new(it.clone()) as Box<dyn Constraint>);
        let constraints = boxed.chain(cages.iter().map(|&it| Box::new(it) as _)).collect();
        let rules = Rules::mixed(Geometry::CLASSIC, &[], constraints).unwrap();

        let given = sudoku.sudoku.givens.filled();
        let mut givens = solution.keeping(given.iter().skip(seed as usize % 7).collect());
        if seed % 4 == 0 {
            let cell = marks[seed as usize / 4 % marks.len()].1[0];
            givens.set(cell, None);
            givens.set(cell, Digit::new(CLASSIC.fitting(&values(&givens), cell.index())[0]));
        }
        let (sudoku, count) =
            (Sudoku::new(rules, givens), plain_count(values(&givens), &marks, &cages));
        counts[count] += 1;
        match sudoku.solve().unwrap() {
            Solutions::None => assert_eq!(count, 0, "{seed}"),
            Solutions::Many(_) => assert_eq!(count, 2, "{seed}"),
            Solutions::One(only) => {
                assert_eq!(count, 1, "{seed}");
                for (position, step) in path_of(&sudoku) {
                    let others = Technique::LADDER.iter().filter(|_| step.place.is_none());
                    let steps = others.filter_map(|one| one.find(&position)).chain([step.clone()]);
                    steps.for_each(|step| assert_sound(&step, &position, &only));
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn what_does_not_fit_is_refused_by_name() {
    let refusal = |geometry, houses: &[_], path: Vec<Cell>| {
        let marks = vec![Box::new(Marked(Sign::Thermometer, path)) as _];
        Rules::mixed(geometry, houses, marks).unwrap_err().to_string()
    };
    let (corner, row) = (Vec::from_iter(Cell::all().skip(79)), Rules::classic().rows()[0].cells());
    for (geometry, houses, part) in [
        (SIXTEEN, vec![], "geometry"),
        (SAMURAI, vec![], "geometry"),
        (Geometry::CLASSIC, vec![(HouseKind::Region, row)], "region"),
        (Geometry::CLASSIC, vec![(HouseKind::Diagonal, CellSet::ALL)], "diagonal"),
        (Geometry::with_boxes(2, 3), vec![], "thermometer"),
    ] {
        assert_eq!(
            refusal(geometry, &houses, corner.clone()),
            format!("a {part} does not fit the grid")
        );
    }
}
