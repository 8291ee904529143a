//! Chooses a step from what the player knows, and follows them as they carry it out.

use super::knowledge::Knowledge;
use crate::game::Notes;
use sudoku_press_generator::teaching::{Focus, easiest_steps, first_seen, useful_steps};
use sudoku_press_generator::{
    Candidate, Candidates, Cell, CellSet, Compiled, Deduction, DigitSet, Narrow, Technique, Width,
};

/// A step, ready to be shown and applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextStep<W: Width = Narrow> {
    /// The candidates that the step argues from.
    pub position: Candidates<W>,
    /// The step, without the eliminations that the player has made.
    pub step: Deduction<W>,
    /// What applying it writes: the whole list of each cell that loses a candidate, unless the
    /// cell shows just that.
    pub notes: Notes<W>,
    /// The eliminations to record once the player has seen the reasoning.
    pub shown: Notes<W>,
    /// Whether its reasoning has been shown for this board, so that it is no further hint.
    pub is_repeat: bool,
    /// Whether it fills no cell and strikes no note, so that the player may just bear it in mind.
    pub is_mental: bool,
}

impl<W: Compiled> NextStep<W> {
    pub(super) fn choose(
        known: &Knowledge<W>,
        focus: Focus<W>,
        practising: Option<Technique>,
    ) -> Option<Self> {
        let position = known.candidates();
        let mut steps = practising.map(|technique| technique.uses(&position)).unwrap_or_default();
        // An exercise that strikes notes out opens where it is the easiest step anyway.
        steps.retain(|step| step.place.is_some());
        if steps.is_empty() {
            steps =
                practising.map_or_else(|| useful_steps(&position), |_| easiest_steps(&position));
        }
        let was_shown = |step: &_| is_repeat(known, step);
        let step = first_seen(steps, &position, known.all_notes(), focus, was_shown)?;
        Some(Self::new(known, position, step))
    }

    /// What is left of it, if the player knew `then` when it was chosen and knows `now`. Nothing
    /// if they have carried it out, or taken back something that it rests on.
    pub(super) fn rest(self, then: &Knowledge<W>, now: &Knowledge<W>) -> Option<Self> {
        let Self { mut position, mut step, notes, .. } = self;
        let is_kept = |cell| then.ruled_out(cell).is_subset(now.ruled_out(cell));
        position.unsolved().iter().all(is_kept).then_some(())?;

        let was_noted = |gone: &Candidate<W>| then.notes(gone.cell).contains(gone.digit);
        let is_out = |gone: &Candidate<W>| now.ruled_out(gone.cell).contains(gone.digit);
        if step.remove.iter().any(was_noted) && step.remove.iter().all(is_out) {
            return None;
        }
        // With no note to strike, the player may want to write the cell's others down.
        let is_written =
            |cell| now.notes(cell) != then.notes(cell) && notes.contains(&(cell, now.notes(cell)));
        let is_made =
            |gone: &Candidate<W>| is_out(gone) && (was_noted(gone) || is_written(gone.cell));
        let made = step.remove.extract_if(.., |gone| is_made(gone));
        made.for_each(|gone| position.remove(gone));
        (step.place.is_some() || !step.remove.is_empty()).then(|| Self::new(now, position, step))
    }

    fn new(known: &Knowledge<W>, position: Candidates<W>, step: Deduction<W>) -> Self {
        let mut after = position.clone();
        step.apply(&mut after);
        let cells: CellSet<W> = step.remove.iter().map(|gone| gone.cell).collect();
        let list = |cell: Cell<W>| (cell, after.digits_at(cell) - known.ruled_out(cell));
        let unrecorded = |cell: Cell<W>| {
            let here = step.remove.iter().filter(|gone| gone.cell == cell);
            (
                cell,
                here.filter(|&&gone| known.needs_record_of(gone)).map(|gone| gone.digit).collect(),
            )
        };
        let is_new = |&(cell, digits): &(Cell<W>, DigitSet)| digits != known.notes(cell);
        let notes = cells.iter().map(list).filter(is_new).collect();
        let mut shown: Notes<W> = cells.iter().map(unrecorded).collect();
        shown.retain(|(_, digits)| !digits.is_empty());
        let is_noted = |gone: &Candidate<W>| known.notes(gone.cell).contains(gone.digit);
        let is_mental = step.place.is_none() && !step.remove.iter().any(is_noted);
        Self { is_repeat: is_repeat(known, &step), is_mental, position, step, notes, shown }
    }
}

fn is_repeat<W: Compiled>(known: &Knowledge<W>, step: &Deduction<W>) -> bool {
    !step.remove.is_empty() && step.remove.iter().all(|&gone| known.is_pending(gone))
}
