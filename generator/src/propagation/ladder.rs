//! Applies the rungs up to a level until they have nothing more to strike.

use super::boards::Boards;
use super::lanes::{Kernel, Lanes};
use super::marks::{Marks, split};
use super::{locked, singles, subsets, x_wing};
use crate::{CellSet, Level};

/// Takes `start`, adds the cells `givens` from `solution`, and applies the rungs up to `level`.
#[derive(Clone, Copy)]
pub struct Climb<'a> {
    pub start: &'a Marks,
    pub solution: &'a Marks,
    pub givens: CellSet,
    pub level: Level,
    /// The work stops early once these cells are solved.
    pub goal: CellSet,
}

impl Kernel for Climb<'_> {
    /// The position where the rungs are stuck, or none if they reach the goal.
    type Output = Option<Marks>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Option<Marks> {
        let givens = Boards::<L>::load(&self.solution.0) & Boards::splat(split(self.givens));
        let goal = Boards::splat(split(self.goal));
        let mut marks = singles::place(Boards::load(&self.start.0), givens);
        loop {
            let others = marks.others();
            if !(marks & others & goal).any() {
                return None;
            }
            let next = match self.level {
                Level::Easy => singles::strike(marks, marks - others),
                _ => locked::strike(marks, marks - others),
            };
            if (marks ^ next).any() {
                marks = next;
                continue;
            }
            let stuck = Marks(marks.store());
            match strike_beyond_medium(&stuck, self.solution, self.level) {
                Some(next) => marks = Boards::load(&next.0),
                None => return Some(stuck),
            }
        }
    }
}

fn strike_beyond_medium(stuck: &Marks, solution: &Marks, level: Level) -> Option<Marks> {
    let rungs = [Level::Hard, Level::Expert].into_iter();
    rungs.filter(|&rung| rung <= level).find_map(|rung| strike(stuck, solution, rung))
}

/// One pass of one rung over a position with no single left. None if it strikes nothing.
pub fn strike(stuck: &Marks, solution: &Marks, rung: Level) -> Option<Marks> {
    super::lanes::run(Strike { stuck, solution, rung })
}

#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub stuck: &'a Marks,
    pub solution: &'a Marks,
    pub rung: Level,
}

impl Kernel for Strike<'_> {
    type Output = Option<Marks>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Option<Marks> {
        let marks = Boards::<L>::load(&self.stuck.0);
        let next = match self.rung {
            Level::Easy => marks,
            Level::Medium => locked::strike(marks, Boards::splat([0; 3])),
            Level::Hard => subsets::strike(marks, Some(self.solution)),
            Level::Expert => x_wing::strike(marks),
        };
        if (marks ^ next).any() { Some(Marks(next.store())) } else { None }
    }
}
