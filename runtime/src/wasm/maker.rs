//! The generator, for the generator page and the worksheet maker.

use sudoku_press_generator::{Grid, PuzzleId, Technique};
use wasm_bindgen::prelude::wasm_bindgen;

/// The named puzzle as six words: name, givens, solution, rating, hardest technique and
/// `fallback`. The technique is empty if the rater cannot finish, and the last word unless it applies.
#[wasm_bindgen]
pub fn make(name: &str) -> Option<String> {
    let puzzle = name.parse::<PuzzleId>().ok()?.generate();
    let difficulty = puzzle.difficulty();
    let text = |grid: Grid| grid.to_ascii().into_iter().map(char::from).collect::<String>();
    let technique = difficulty.technique.map_or("", Technique::name);
    let (givens, solution) = (text(puzzle.givens), text(puzzle.solution));
    let fallback = if puzzle.is_fallback { "fallback" } else { "" };
    Some([name, &givens, &solution, difficulty.rating.name(), technique, fallback].join(" "))
}
