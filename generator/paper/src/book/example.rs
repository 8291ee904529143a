//! A first step in a puzzle of each kind, found from what its rules have.
//!
//! Under a constraint, it is a cell that only the constraint decides. Otherwise it is a digit with
//! one place left, in the house that sets the kind apart.

use std::cmp::Reverse;
use std::sync::OnceLock;
use sudoku_press_generator::{
    Cell, CellSet, Digit, Grid, Kind, Number, Numbered, Rules, Series, Shape, Sudoku, Symmetry,
    Wide,
};

pub struct Example {
    pub rules: Rules<Wide>,
    /// The digits that are shown: enough for the step.
    pub shown: Grid<Wide>,
    pub solution: Grid<Wide>,
    /// The cell that the step fills.
    pub target: Cell<Wide>,
    pub digit: Digit,
    /// The cells of the house or the constraint.
    pub shaded: CellSet<Wide>,
    pub reason: Reason,
}

pub enum Reason {
    /// These cells hold the digit, and keep it out of the other shaded ones.
    OnePlace(CellSet<Wide>),
    /// The cell's houses leave these digits, and the constraint at this place allows just one.
    Constraint(Vec<Digit>, usize),
}

impl Example {
    /// Each is found once, since a preview lays a book out again at every change.
    pub fn of(kind: Kind) -> Option<&'static Self> {
        static FOUND: [OnceLock<Option<Example>>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
        FOUND.get(kind as usize)?.get_or_init(|| Self::find(kind)).as_ref()
    }

    /// It is from the last number of the common edition, so that it gives away no puzzle of the book.
    fn find(kind: Kind) -> Option<Self> {
        let series = Series::new(kind, *kind.levels().first()?, Symmetry::Symmetric).ok()?;
        let Numbered { sudoku, solution, .. } = series.name(Number::MAX).generate();
        let Sudoku { rules, givens: mut shown } = sudoku.widened();
        // Digits are added in a scattered order until there is a step.
        let mut hidden = Vec::from_iter((rules.cells() - shown.filled()).iter());
        hidden.sort_by_key(|cell| cell.index() * 37 % 101);
        for cell in hidden {
            let step = match rules.constraints() {
                [] => one_place(&rules, shown, solution),
                _ => by_constraint(&rules, shown, solution),
            };
            if step.is_some() {
                return step;
            }
            shown.set(cell, solution.get(cell));
        }
        None
    }
}

fn one_place(rules: &Rules<Wide>, shown: Grid<Wide>, solution: Grid<Wide>) -> Option<Example> {
    let houses =
        if rules.extra_houses().is_empty() { rules.blocks() } else { rules.extra_houses() };
    let places = houses.iter().flat_map(|house| {
        (house.cells() - shown.filled()).iter().map(|target| (house.cells(), target))
    });
    let steps = places.filter_map(|(shaded, target)| {
        let (digit, others) = (solution.get(target)?, shaded - shown.filled() - target.into());
        let holder = |cell| (rules.peers(cell) & shown.cells_with(digit)).iter().next();
        let holders = others.iter().map(holder).collect::<Option<CellSet<Wide>>>()?;
        // The best is where grids overlap, and has a few cells to rule out with fewer digits.
        // A 1 reads badly in a sentence, and a number past 9 may be printed as a letter.
        let merit = (
            rules.houses_at(target).count(),
            others.len().min(2),
            (2..=9).contains(&digit.get()),
            others.len().min(4),
            Reverse(holders.len()),
        );
        let (rules, reason) = (rules.clone(), Reason::OnePlace(holders));
        let example = Example { rules, shown, solution, target, digit, shaded, reason };
        (!others.is_empty()).then_some((merit, example))
    });
    steps.max_by_key(|(merit, _)| *merit).map(|(_, example)| example)
}

fn by_constraint(rules: &Rules<Wide>, shown: Grid<Wide>, solution: Grid<Wide>) -> Option<Example> {
    let paths = Vec::from_iter(rules.constraints().iter().map(|constraint| constraint.path()));
    let step = |place: usize, target: Cell<Wide>| {
        let shaded = CellSet::from_iter(paths[place].iter().copied());
        let shown = solution.keeping((shown.filled() | shaded) - target.into());
        let is_free = |&digit: &Digit| {
            let holders = shown.cells_with(digit);
            rules.houses_at(target).all(|house| (house.cells() & holders).is_empty())
        };
        let left = Vec::from_iter(rules.digits().iter().filter(is_free));
        let fits = |&&digit: &&Digit| {
            let mut trial = shown;
            trial.set(target, Some(digit));
            !rules.conflicts(&trial).contains(target)
        };
        let is_alone = paths.iter().filter(|path| path.contains(&target)).count() == 1;
        let is_step =
            is_alone && (2..=4).contains(&left.len()) && left.iter().filter(fits).count() == 1;
        let (digit, reason) = (solution.get(target)?, Reason::Constraint(left, place));
        is_step.then(|| Example {
            rules: rules.clone(),
            shown,
            solution,
            target,
            digit,
            shaded,
            reason,
        })
    };
    // Three cells show a rule best.
    let mut places = Vec::from_iter((0..paths.len()).filter(|&place| paths[place].len() > 1));
    places.sort_by_key(|&place| paths[place].len().abs_diff(3));
    // At a line's bulb or circle, the question mark has no line through it.
    let is_line = |place: usize| rules.constraints()[place].rule().shape() == Shape::Line;
    let targets = |place: usize| if is_line(place) { &paths[place][..1] } else { paths[place] };
    places.into_iter().find_map(|place| targets(place).iter().rev().find_map(|&it| step(place, it)))
}
