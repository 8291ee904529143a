//! Applies the rungs up to a given one until they have nothing more to strike.

use super::boards::Boards;
use super::lanes::{Kernel, Lanes};
use super::marks::{Marks, split};
use super::{locked, singles, subsets, x_wing};
use crate::CellSet;
use crate::rungs::Rung;

/// Takes `start`, adds the cells `givens` from `solution`, and applies the rungs up to `top`.
#[derive(Clone, Copy)]
pub struct Climb<'a> {
    pub start: &'a Marks,
    pub solution: &'a Marks,
    pub givens: CellSet,
    pub top: Rung,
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
            let next = match self.top {
                Rung::Singles => singles::strike(marks, marks - others),
                _ => locked::strike(marks, marks - others),
            };
            if (marks ^ next).any() {
                marks = next;
                continue;
            }
            let stuck = Marks(marks.store());
            match strike_beyond_locked(&stuck, self.solution, self.top) {
                Some(next) => marks = Boards::load(&next.0),
                None => return Some(stuck),
            }
        }
    }
}

fn strike_beyond_locked(stuck: &Marks, solution: &Marks, top: Rung) -> Option<Marks> {
    let rungs = [Rung::Subsets, Rung::XWing].into_iter();
    rungs.filter(|&rung| rung <= top).find_map(|rung| strike(stuck, solution, rung))
}

/// One pass of one rung over a position with no single left. None if it strikes nothing.
pub fn strike(stuck: &Marks, solution: &Marks, rung: Rung) -> Option<Marks> {
    super::lanes::run(Strike { stuck, solution, rung })
}

#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub stuck: &'a Marks,
    pub solution: &'a Marks,
    pub rung: Rung,
}

impl Kernel for Strike<'_> {
    type Output = Option<Marks>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Option<Marks> {
        let marks = Boards::<L>::load(&self.stuck.0);
        let next = match self.rung {
            Rung::Locked => locked::strike(marks, Boards::splat([0; 3])),
            Rung::Subsets => subsets::strike(marks, Some(self.solution)),
            Rung::XWing => x_wing::strike(marks),
            _ => marks,
        };
        if (marks ^ next).any() { Some(Marks(next.store())) } else { None }
    }
}
