//! Explain and practice, played against the real game.
#![cfg(all(feature = "variants", feature = "tutor"))]

mod finishing;
mod knowledge;
mod players;
mod practice;
mod teaching;

use sudoku_press_generator::{Candidate, Candidates, Cell, Digit, Name, Narrow, Technique};
use sudoku_press_runtime::game::{Action, Game, NoteKind};
use sudoku_press_runtime::tutor::{Advice, NextStep, Question, advice};

/// No puzzle needs nearly so many questions, so more would be a loop.
const MOST_QUESTIONS: usize = 600;

fn game(name: &str) -> Game {
    Game::new(&name.parse::<Name>().unwrap().generate_at::<Narrow>().unwrap().sudoku, &Vec::new())
        .unwrap()
}

fn ask(game: &Game) -> Advice {
    advice(game, Question::default())
}

fn next(game: &Game) -> NextStep {
    match ask(game) {
        Advice::Step(next) => *next,
        other => panic!("{other:?} is no step"),
    }
}

/// What the page does when the player opens Explain and reads as far as the reasoning.
fn read(game: &mut Game, next: &NextStep) {
    game.play(Action::Consult);
    if !next.shown.is_empty() {
        game.play(Action::Shown(next.shown.clone()));
    }
}

/// What *Next step* does.
const GO_ON: Action = Action::Shown(Vec::new());

/// What the last press of Explain does.
fn applied(NextStep { step, notes, .. }: NextStep) -> Action {
    match step.place.map(|entry| entry.cell) {
        None if notes.is_empty() => GO_ON,
        place => Action::Step { notes, place },
    }
}

/// A digit in a row and a column, both from 1.
fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::at(row - 1, column - 1).unwrap(), digit: Digit::new(digit).unwrap() }
}

fn is_noted(game: &Game, Candidate { cell, digit }: Candidate) -> bool {
    game.position().notes[cell.index()].contains(digit)
}

fn legal(game: &Game) -> Candidates {
    Candidates::under(game.rules(), &game.position().digits)
}

/// Notes each digit that has just two places in a box, wherever `is_open` allows.
fn jot_pairs(game: &mut Game, kind: NoteKind, is_open: impl Fn(Candidate) -> bool) {
    let legal = legal(game);
    for block in legal.rules().blocks() {
        for digit in Digit::all() {
            let places = legal.cells_for(digit) & block.cells();
            let is_new = |&cell: &Cell| {
                is_open(Candidate { cell, digit }) && !is_noted(game, Candidate { cell, digit })
            };
            if places.len() == 2 {
                game.play(Action::Mark(kind, digit, places.iter().filter(is_new).collect()));
            }
        }
    }
}
