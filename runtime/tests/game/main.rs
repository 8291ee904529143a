//! The game's rules and saves, without a browser.

#![cfg(feature = "game")]

mod checkpoints;
mod entries;
mod hints;
#[cfg(feature = "variants")]
mod kinds;
#[cfg(feature = "variants")]
mod large;
mod marks;
mod properties;
mod released;
mod rotation;
mod saves;
mod score;
mod singles;

use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, Grid, Narrow};
use sudoku_press_runtime::game::{Action, Game};

const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn game() -> Game {
    classic(GIVENS.parse().unwrap()).unwrap()
}

fn classic(givens: Grid) -> Option<Game> {
    Game::new(&givens.into(), &Vec::new())
}

/// A game whose givens are the whole solution but these cells.
fn game_lacking(cells: &[usize]) -> Game {
    let mut givens: Grid = SOLUTION.parse().unwrap();
    cells.iter().for_each(|&index| givens.set(cell(index), None));
    classic(givens).unwrap()
}

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

fn cells(indexes: &[usize]) -> CellSet {
    indexes.iter().copied().map(cell).collect()
}

fn candidate(index: usize, digit: u8) -> Candidate {
    Candidate { cell: cell(index), digit: Digit::new(digit).unwrap() }
}

fn enter(index: usize, digit: u8) -> Action {
    Action::Enter(candidate(index, digit))
}

fn note(index: usize, digit: u8) -> Action {
    Action::Note(candidate(index, digit))
}

/// Enters the right digit.
fn answer(index: usize) -> Action {
    enter(index, SOLUTION.as_bytes()[index] - b'0')
}

/// Makes moves that must each change something.
fn played(mut game: Game, actions: impl IntoIterator<Item = Action>) -> Game {
    for action in actions {
        assert!(game.play(action.clone()), "{action:?} changed nothing");
    }
    game
}

fn finished(mut game: Game) -> Game {
    (0..81).for_each(|index| _ = game.play(answer(index)));
    game
}

fn digit_at(game: &Game, index: usize) -> Option<u8> {
    game.position().digits.get(cell(index)).map(Digit::get)
}

fn notes_at(game: &Game, index: usize) -> Vec<u8> {
    game.position().notes[index].iter().map(Digit::get).collect()
}
