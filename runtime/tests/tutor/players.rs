//! Simulated players, who follow Explain through every level of every kind.
//!
//! Each keeps its own account of what it has struck out or been shown, and holds every step to it.
//! All of them wander off now and then, and must come back to the step that they left.

use super::*;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::HashSet;
use sudoku_press_generator::teaching::Focus;
use sudoku_press_generator::{Number, Series, Symmetry};
use sudoku_press_runtime::game::Notes;
use sudoku_press_runtime::save::{Clock, Progress};
use sudoku_press_runtime::tutor::advice_since;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    NoNotes,
    FullNotes,
    /// Jots the digits that have two places in a box, as either kind of note, and colours cells.
    BoxPairs,
    /// Has notes that the digits forbid, and others that a typo has cleared for good.
    StaleNotes,
    /// Enters wrong digits, and strikes out notes at a guess.
    Slips,
    /// Taps notes by mistake, rubs them out sooner or later, and wipes cells to tidy up.
    Mistaps,
}

struct Player<'a> {
    game: Game,
    habit: Habit,
    by_hand: bool,
    luck: &'a mut TestRunner,
    /// All that it has struck out or been shown.
    seen: HashSet<Candidate>,
    /// What Explain has shown, and has no cause to show again unless it is noted.
    taught: HashSet<Candidate>,
    /// The notes that it did not mean, and has yet to rub out.
    mistaps: Vec<Candidate>,
}

fn below(luck: &mut TestRunner, count: usize) -> usize {
    (0..count).new_tree(luck).unwrap().current()
}

impl Player<'_> {
    fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(below(self.luck, count.max(1)))
    }

    fn finish(&mut self) {
        if !matches!(self.habit, Habit::NoNotes | Habit::BoxPairs | Habit::Mistaps) {
            self.game.play(Action::FillCandidates);
        }
        for _ in 0..MOST_QUESTIONS {
            if self.game.is_finished() {
                return;
            }
            if self.habit == Habit::Mistaps || below(self.luck, 6) == 0 {
                self.indulge_habit();
            }
            let question = self.question();
            self.take_advice(question);
        }
        panic!("Explain goes round in circles");
    }

    fn question(&mut self) -> Question {
        let cell = self.pick(self.game.rules().cells().iter());
        Question { focus: Focus { cell, digit: self.pick(Digit::all()) }, practising: None }
    }

    fn indulge_habit(&mut self) {
        let cell = self.pick(legal(&self.game).unsolved().iter()).unwrap();
        let (notes, answer) =
            (self.game.position().notes[cell.index()], self.game.solution().get(cell));
        let others = self.game.rules().digits().iter().filter(move |&digit| Some(digit) != answer);
        let wrong = Candidate { cell, digit: self.pick(others).unwrap() };
        match (self.habit, below(self.luck, 3)) {
            (Habit::NoNotes | Habit::FullNotes, _) => {}
            (Habit::BoxPairs, 0) => {
                jot_pairs(&mut self.game, NoteKind::Box, |_| true);
                self.game.play(Action::Colour(Some(wrong.digit), cell.into()));
            }
            (Habit::BoxPairs, _) => {
                jot_pairs(&mut self.game, NoteKind::Candidate, |note| !self.seen.contains(&note));
            }
            (Habit::StaleNotes, 0) => {
                self.game.play(Action::Enter(wrong));
                self.game.play(Action::Erase(cell));
                // What was struck from a list goes with the list.
                let notes = self.game.position().notes;
                self.taught.retain(|known| !notes[known.cell.index()].is_empty());
            }
            (Habit::StaleNotes, _) if is_noted(&self.game, wrong) => {}
            (Habit::StaleNotes, _) => _ = self.game.play(Action::Note(wrong)),
            (Habit::Slips, 0) if notes.len() > 1 => {
                let guess = Candidate { cell, digit: self.pick(notes.iter()).unwrap() };
                self.game.play(Action::Note(guess));
                self.seen.insert(guess);
            }
            (Habit::Slips, _) => _ = self.game.play(Action::Replace(wrong)),
            (Habit::Mistaps, 0) => self.tidy_up(cell),
            (Habit::Mistaps, _) => self.mistap(),
        }
    }

    /// Notes a candidate that the next step removes, if it can: that is the one that could mislead.
    fn mistap(&mut self) {
        let NextStep { position, step, .. } = next(&self.game);
        let cell = self.pick(position.unsolved().iter()).unwrap();
        let any = Candidate { cell, digit: self.pick(position.digits_at(cell).iter()).unwrap() };
        let note = step.remove.first().copied().unwrap_or(any);
        if !is_noted(&self.game, note) {
            self.game.play(Action::Note(note));
            match below(self.luck, 2) {
                0 => _ = self.game.play(Action::Note(note)),
                _ => self.mistaps.push(note),
            }
        }
    }

    /// Rubs out its mistaps, unless Explain has since listed their cells. Then it wipes `cell`.
    fn tidy_up(&mut self, cell: Cell) {
        let notes = self.game.position().notes[cell.index()];
        let wiped = notes.iter().map(|digit| Candidate { cell, digit });
        for note in self.mistaps.drain(..).chain(wiped) {
            if is_noted(&self.game, note) {
                self.game.play(Action::Note(note));
            }
        }
    }

    /// Leaves the page with the reasoning on show. An elimination comes back whatever is selected.
    fn wander_off(&mut self, left: &NextStep, question: Question) {
        self.game = Progress::of(&self.game, Clock::default()).replay::<Narrow>().unwrap();
        let Advice::Step(back) = advice(&self.game, question) else { panic!("no step") };
        assert_eq!((&back.position, &back.step), (&left.position, &left.step));
        if left.shown.iter().map(|(_, digits)| digits.len()).sum::<usize>()
            == left.step.remove.len()
        {
            let question = self.question();
            let Advice::Step(back) = advice(&self.game, question) else { panic!("no step") };
            assert_eq!(back.is_repeat, left.step.place.is_none());
        }
    }

    fn take_advice(&mut self, question: Question) {
        match advice(&self.game, question) {
            Advice::Nothing => panic!("Explain is stuck"),
            Advice::WrongEntries(cells) => {
                assert_eq!(self.habit, Habit::Slips);
                self.game.play(Action::Consult);
                assert!(self.game.play(if self.by_hand {
                    Action::Clear(cells)
                } else {
                    Action::Rewind
                }));
            }
            Advice::WrongNotes(notes) => {
                assert!(matches!(self.habit, Habit::Slips | Habit::StaleNotes));
                match self.by_hand {
                    true => self.write(&notes),
                    false => assert!(self.game.play(Action::Step { notes, place: None })),
                }
            }
            Advice::Step(next) => {
                self.check(&next);
                let asked = (self.by_hand && next.step.place.is_none()).then(|| self.game.clone());
                read(&mut self.game, &next);
                if below(self.luck, 4) == 0 {
                    self.wander_off(&next, question);
                }
                self.seen.extend(&next.step.remove);
                match asked {
                    Some(asked) => self.strike(&next, &asked, question),
                    None if self.by_hand => {
                        _ = self.game.play(Action::Replace(next.step.place.unwrap()))
                    }
                    None => {
                        let is_listed = |cell| next.notes.iter().any(|&(it, _)| it == cell);
                        self.mistaps.retain(|note| !is_listed(note.cell));
                        assert!(self.game.play(applied(*next)));
                    }
                }
            }
        }
    }

    fn check(&mut self, NextStep { position, step, is_repeat, .. }: &NextStep) {
        let (legal, now, solution) =
            (legal(&self.game), self.game.position(), self.game.solution());
        assert_eq!(position.grid(), &now.digits);
        for cell in legal.unsolved().iter() {
            for digit in (legal.digits_at(cell) - position.digits_at(cell)).iter() {
                // The notes that the game fills in leave out what a cage, a line or a dot forbids.
                let is_left_out = || {
                    !now.notes[cell.index()].is_empty()
                        && !legal.rules().fitting(&now.digits, cell).contains(digit)
                };
                let gone = Candidate { cell, digit };
                assert!(
                    self.seen.contains(&gone) || is_left_out(),
                    "{gone:?} was never seen to go"
                );
                assert!(!is_noted(&self.game, gone), "{gone:?} is still noted");
            }
        }
        assert!(step.place.is_none_or(|entry| solution.get(entry.cell) == Some(entry.digit)));
        for &gone in &step.remove {
            assert_ne!(solution.get(gone.cell), Some(gone.digit));
            assert!(
                self.taught.insert(gone) || is_noted(&self.game, gone) || *is_repeat,
                "{gone:?} is shown twice"
            );
        }
    }

    /// Strikes out the notes that it has. With none, it writes the others down or just remembers.
    fn strike(&mut self, next: &NextStep, asked: &Game, question: Question) {
        let noted = Vec::from_iter(next.step.remove.iter().filter(|&&gone| is_noted(asked, gone)));
        assert!(advice_since(asked, &self.game, question).is_some(), "Explain closed too soon");
        for digit in Digit::all() {
            let cells = noted.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell);
            self.game.play(Action::Mark(NoteKind::Candidate, digit, cells.collect()));
        }
        let is_blank = |gone: &Candidate| asked.position().notes[gone.cell.index()].is_empty();
        if noted.is_empty() {
            if !next.step.remove.iter().all(is_blank) || below(self.luck, 2) == 0 {
                self.game.play(GO_ON);
                return;
            }
            self.write(&next.notes);
        }
        assert_eq!(advice_since(asked, &self.game, question), None, "Explain missed the step");
    }

    fn write(&mut self, notes: &Notes) {
        for &(cell, digits) in notes {
            for digit in (digits - self.game.position().notes[cell.index()]).iter() {
                self.game.play(Action::Note(Candidate { cell, digit }));
            }
        }
    }
}

fn play_every_series(habit: Habit) {
    let luck = &mut TestRunner::deterministic();
    for series in Series::all()
        .filter(|series| !series.kind().is_wide())
        .filter(|series| series.symmetry() == Symmetry::Symmetric)
    {
        for by_hand in [true, false] {
            let number = 1 + 100 * habit as usize + below(luck, 100);
            let name = series.name(Number::new(number as u32).unwrap()).to_string();
            println!("{name}, by hand: {by_hand}");
            let (seen, taught, mistaps) = Default::default();
            Player { game: game(&name), habit, by_hand, luck, seen, taught, mistaps }.finish();
        }
    }
}

#[test]
fn a_player_with_no_notes() {
    play_every_series(Habit::NoNotes);
}

#[test]
fn a_player_with_full_notes() {
    play_every_series(Habit::FullNotes);
}

#[test]
fn a_player_who_jots_pairs_in_boxes() {
    play_every_series(Habit::BoxPairs);
}

#[test]
fn a_player_with_stale_notes() {
    play_every_series(Habit::StaleNotes);
}

#[test]
fn a_player_who_slips() {
    play_every_series(Habit::Slips);
}

#[test]
fn a_player_who_mistaps_and_tidies_up() {
    play_every_series(Habit::Mistaps);
}
