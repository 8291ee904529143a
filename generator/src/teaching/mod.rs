//! A deduction as people are shown it: in words and as a picture.
//!
//! The command line, the game and the lessons all come here, so they cannot
//! disagree with each other or with the rater.

mod canvas;
mod chain;
mod choice;
mod constraints;
mod diagram;
mod sentences;
mod shapes;
mod strokes;
mod sums;
mod terms;
mod walk;
mod wording;

pub use choice::{Focus, easiest_steps, first_seen, useful_steps};
pub use diagram::Diagram;
pub use strokes::svg as stroke_svg;
pub use walk::cases_of_walk;
pub use wording::Wording;

use crate::{Candidate, Candidates, Cell, CellSet, Deduction, Technique, Width};

/// For a single that needs no pencil marks, the filled cells that prove it.
fn witnesses<W: Width>(position: &Candidates<W>, step: &Deduction<W>) -> Option<CellSet<W>> {
    let Candidate { cell, digit } = step.place?;
    let (grid, rules) = (position.grid(), position.rules());
    let blocker = |cell: Cell<W>, digit| (grid.cells_with(digit) & rules.peers(cell)).first();
    match step.technique {
        Technique::NakedSingle => {
            let others = rules.digits().iter().filter(|&other| other != digit);
            others.map(|other| blocker(cell, other)).collect()
        }
        Technique::HiddenSingle => {
            let others =
                (step.evidence.found_in.first()?.cells() & position.unsolved()) - cell.into();
            others.iter().try_fold(CellSet::EMPTY, |chosen, other| {
                let is_blocked = !(chosen & rules.peers(other)).is_empty();
                Some(if is_blocked { chosen } else { chosen | blocker(other, digit)?.into() })
            })
        }
        _ => None,
    }
}

/// The cells that `candidates` stand in.
fn cells_of<W: Width>(candidates: &[Candidate<W>]) -> CellSet<W> {
    candidates.iter().map(|candidate| candidate.cell).collect()
}
