//! Solving and explaining on the wide sheet, and under any mix of constraints.

use crate::constraints::holds;
use crate::kinds::named;
use crate::plain::board::CLASSIC;
use crate::plain::{Values, values};
use crate::rater::{assert_sound, first_uses, path_of};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::BTreeSet;
use sudoku_press_generator::teaching::{Diagram, Wording};
use sudoku_press_generator::{Cell, CellSet, Compiled, Constraint, Digit, Grid, Kind, Parts};
use sudoku_press_generator::{Rule, Rules, Solutions, Sudoku, Technique, Wide};

fn rules_of(constraints: Vec<Constraint>) -> Rules {
    Rules::assemble(Parts { constraints, ..Parts::default() }).unwrap()
}

/// The built-in English.
pub fn wording() -> Wording {
    wording_in("")
}

/// The language in this folder of `content`, without its forms.
fn wording_in(folder: &str) -> Wording {
    let strings = std::fs::read_to_string(format!("../content/{folder}strings.toml")).unwrap();
    let lines = strings.lines().skip_while(|line| *line != "[steps]").skip(1);
    let phrases = lines.take_while(|line| !line.starts_with('[')).filter_map(|line| {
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
    for (kind, cells, houses, fewest) in
        [(Kind::Sixteen, 256, 48, 106), (Kind::Samurai, 369, 131, 106)]
    {
        let rules = Rules::of_any(kind).unwrap();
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
        assert!(met.len() >= 15, "{kind} met only {met:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_TEST_DATA"]
fn published_16x16s_and_samurais_are_solved_as_published_and_finished_by_sound_steps() {
    let data = crate::public_data("larger-kinds.jsonl");
    for kind in [Kind::Sixteen, Kind::Samurai] {
        let (rules, mut count) = (Rules::of_any(kind).unwrap(), 0);
        for line in data.lines() {
            let field = |name| line.split('"').skip_while(|&it| it != name).nth(2).unwrap();
            if field("kind") == kind.name() {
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
    let names = (1..=8)
        .flat_map(|number| ["master", "extreme", "killer-hard"].map(|it| format!("{it}-{number}")));
    for sudoku in names.map(|name| named(&name).sudoku) {
        let wide = Sudoku::new(sudoku.rules.widened(), sudoku.givens.at_width());
        assert!(steps(&wide) == steps(&sudoku), "{sudoku}");
        assert!(matches!(wide.solve(), Ok(Solutions::One(_))), "{sudoku}");
    }
}

/// Up to `count` constraints on paths of neighbouring cells, which `solution` obeys.
fn marks_on(
    solution: &Grid,
    rule: Rule,
    length: usize,
    count: usize,
    seed: u64,
) -> Vec<Constraint> {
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
        let cells = path.iter().copied().collect();
        let mark = match rule {
            Rule::Cage => Constraint::cage(cells, Some(solution.sum_of(cells))),
            _ => Constraint::new(rule, path),
        };
        holds(&mark, &[], &values(solution)).then_some(mark)
    });
    paths.take(count).collect()
}

#[test]
fn a_thermo_needs_its_thermometers_and_is_finished_by_sound_steps() {
    let mut finished = 0;
    for seed in 0..10 {
        let solution = named(&format!("easy-{}", seed + 1)).solution;
        let rules = rules_of(marks_on(&solution, Rule::Thermometer, 5, 8, seed));
        let sudoku = dug(&rules, solution, 15, seed);
        assert_eq!(CLASSIC.solutions(&values(&sudoku.givens)).len(), 2);
        if let Some(used) = explained(&sudoku, &solution) {
            assert!(used.contains(&Technique::Thermometer));
            finished += 1;
        }
    }
    assert!(finished >= 5, "only {finished} were finished");
}

#[test]
fn a_thermometers_step_names_it_and_draws_it() {
    let rules = rules_of(vec![Constraint::new(Rule::Thermometer, Cell::all().take(8))]);
    let (position, step) = path_of(&Sudoku::new(rules.clone(), Grid::EMPTY)).next().unwrap();
    let text = wording().text(&position, &step);
    assert!(
        text.starts_with("Digits rise along the 8 cells of the thermometer at R1C1."),
        "{text}"
    );
    assert_eq!(step.remove.len(), 8 * 7);
    assert!(Diagram::new(&position, &step).figure().contains(r#"class="band" d="M 30 30 90 30 "#));

    assert_eq!(rules.kind(), Kind::Thermo);
    assert!(!Technique::UniqueRectangle.suits(&rules) && !Technique::BugPlusOne.suits(&rules));
    let falling = rules.read_grid(&format!("{:.<81}", "21.3")).unwrap();
    assert_eq!(rules.conflicts(&falling), Cell::all().take(2).collect());
}

#[test]
fn under_rules_of_the_whole_grid_every_use_is_sound_and_has_words_in_each_language() {
    let wordings = ["", "de/", "es/", "fr/"].map(wording_in);
    let bases =
        ["antiknight", "antiking-rising", "nonconsecutive", "windows", "h111519515559919599"];
    let mut met = BTreeSet::new();
    for (base, seed) in bases.into_iter().cycle().zip(0..15) {
        let base: Rules = format!("mixed:{base}").parse().unwrap();
        let start = base.read_grid(&format!("{:.<81}", ".".repeat(seed) + "4")).unwrap();
        let Ok(Solutions::Many([solution, _])) = Sudoku::new(base.clone(), start).solve() else {
            panic!("{base} was not filled")
        };
        let mut parts = base.parts();
        let every = |rule| marks_on(&solution, rule, 2, usize::MAX, seed as u64);
        let (signs, all_given): (&[Rule], _) = match seed % 3 {
            0 => (&[Rule::X, Rule::V], Some(Rule::AllMarks)),
            1 => (&[Rule::BlackDot], Some(Rule::AllBlackDots)),
            _ => (&[], None),
        };
        parts.constraints.extend(BTreeSet::from_iter(signs.iter().copied().flat_map(every)));
        parts.constraints.extend(all_given.map(|rule| Constraint::new(rule, [])));
        for (rule, length) in [(Rule::Thermometer, 4), (Rule::Arrow, 4), (Rule::Odd, 1)] {
            parts.constraints.extend(marks_on(&solution, rule, length, 2, seed as u64));
        }
        assert!(parts.constraints.iter().all(|it| holds(
            it,
            &parts.constraints,
            &values(&solution)
        )));
        let sudoku = dug(&Rules::assemble(parts).unwrap(), solution, 10, seed as u64);
        for (position, step) in path_of(&sudoku) {
            let is_plain = step.place.is_some() || step.technique > Technique::AlsXz;
            for step in if is_plain { vec![step] } else { step.technique.uses(&position) } {
                assert_sound(&step, &position, &solution);
                for wording in &wordings {
                    let text = wording.pointer(&step) + &wording.text(&position, &step);
                    assert!(!text.contains(['{', '_']), "{text}");
                }
                met.insert(step.technique);
            }
        }
    }
    assert!(met.contains(&Technique::WindowOverlap) && met.len() >= 8, "{met:?}");
}

/// How many ways there are to finish `grid`, up to two, by backtracking alone.
fn plain_count(mut grid: Values, marks: &[Constraint]) -> usize {
    if !marks.iter().all(|mark| holds(mark, marks, &grid)) {
        return 0;
    }
    let empty = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| CLASSIC.fitting(&grid, cell).len()) else { return 1 };
    CLASSIC.fitting(&grid, cell).into_iter().fold(0, |count, digit| {
        grid[cell] = digit;
        if count < 2 { 2.min(count + plain_count(grid, marks)) } else { count }
    })
}

/// The marks fit one solution. The givens are some of its own, or else of a grid that is almost it.
#[test]
fn under_any_mix_the_solver_agrees_with_backtracking_and_no_step_is_unsound() {
    let wording = wording();
    let mut counts = [0; 3];
    for seed in 0..60 {
        let sudoku = named(&format!("mild-{}", seed + 1));
        let solution = sudoku.solution;
        // These may overlap, and the cages do not cover the grid.
        let drawn = Rule::ALL.iter().filter(|rule| *rule.shape().sizes().start() > 0).zip(0..);
        let marks = Vec::from_iter(drawn.flat_map(|(&rule, salt)| {
            marks_on(&solution, rule, 3.min(*rule.shape().sizes().end()), 2, seed << 8 | salt)
        }));
        let rules = rules_of(marks.clone());

        let given = sudoku.sudoku.givens.filled();
        let mut givens = solution.keeping(given.iter().skip(seed as usize % 7).collect());
        if seed % 4 == 0 {
            let cell = marks[seed as usize / 4 % marks.len()].path()[0];
            givens.set(cell, None);
            givens.set(cell, Digit::new(CLASSIC.fitting(&values(&givens), cell.index())[0]));
        }
        let (sudoku, count) = (Sudoku::new(rules, givens), plain_count(values(&givens), &marks));
        counts[count] += 1;
        match sudoku.solve().unwrap() {
            Solutions::None => assert_eq!(count, 0, "{seed}"),
            Solutions::Many(_) => assert_eq!(count, 2, "{seed}"),
            Solutions::One(only) => {
                assert_eq!(count, 1, "{seed}");
                for (position, step) in path_of(&sudoku) {
                    let others = step.place.is_none().then(|| first_uses(&position));
                    for step in others.into_iter().flatten().chain([step]) {
                        assert_sound(&step, &position, &only);
                        let links = wording.walk(&position, &step).concat();
                        assert!(!links.contains(['{', '_']), "{links}");
                    }
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}
