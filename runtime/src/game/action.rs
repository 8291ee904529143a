//! A move, as data. A game is its puzzle and a list of these.

use super::NoteKind;
use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, DigitSet, Narrow, Width};

/// Notes for some cells.
pub type Notes<W = Narrow> = Vec<(Cell<W>, DigitSet)>;

/// One move. Saves replay them, so none ever changes its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<W: Width = Narrow> {
    /// Writes a final digit. The notes that an earlier digit there cleared stay lost.
    Enter(Candidate<W>),
    /// Empties a cell of its entry or its notes, and gives no notes back.
    Erase(Cell<W>),
    /// Toggles one note in an empty cell.
    Note(Candidate<W>),
    /// Writes every legal candidate in every empty cell. Those that an entry rules out stay lost.
    FillNotes,
    /// Fills in the right digit, for no score, and gives no notes back.
    Hint(Cell<W>),
    /// Asks for an explanation. It counts as a hint, once for one board, and leaves that alone.
    Consult,
    /// Applies an explained step, for no score.
    Step {
        /// These cells' notes are replaced first.
        notes: Notes<W>,
        /// Then this cell gets its right digit.
        place: Option<Cell<W>>,
    },
    /// Returns to the latest board that had no wrong entry. The tally stays.
    Rewind,
    /// [`Action::Enter`], after the digit that was there has given back the notes that it cleared.
    Replace(Candidate<W>),
    /// [`Action::Hint`], likewise.
    Correct(Cell<W>),
    /// [`Action::Erase`] in each of these cells, likewise.
    Clear(CellSet<W>),
    /// Notes a digit in the empty ones of these cells. If they all have it, takes it out.
    Mark(NoteKind, Digit, CellSet<W>),
    /// Gives these cells a colour, which is numbered like a digit, or none. If they all have it,
    /// takes it off.
    Colour(Option<Digit>, CellSet<W>),
    /// Explain has shown why these candidates go. With none, the player has asked for the step
    /// after those. The board stays as it is.
    Shown(Notes<W>),
    /// [`Action::FillNotes`], but what an entry rules out is noted when that entry goes.
    FillCandidates,
    /// Marks this board as the one to return to.
    SetCheckpoint,
    /// Returns to the board of the latest checkpoint. The tally stays.
    ToCheckpoint,
    /// The moves so far were another player's: score and mistakes begin again, and undo stops here.
    TakeOver,
}

impl<W: Width> Action<W> {
    /// Whether it is talk about the board, and no move on it.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::Consult | Self::Shown(_))
    }

    /// Whether it returns to an earlier board, however many moves ago.
    pub fn goes_back(&self) -> bool {
        matches!(self, Self::Rewind | Self::ToCheckpoint)
    }
}
