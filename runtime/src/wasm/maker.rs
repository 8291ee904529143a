//! The generator, for every page that makes its puzzles in the browser.

use super::Sheet;
use sudoku_press_generator::{Kind, Name, Numbered, Technique};
use wasm_bindgen::prelude::wasm_bindgen;

/// The named puzzle as seven words: name, rules, givens, solution, rating, hardest technique and
/// `fallback`. The rules are empty for Classic, the technique if the rater cannot finish, and the
/// last word unless it applies. Nothing if its kind has another width.
#[wasm_bindgen]
pub fn make(name: &str) -> Option<String> {
    let Numbered { name, sudoku, solution, is_fallback, .. } =
        name.parse::<Name>().ok()?.generate_at::<Sheet>()?;
    let assessment = sudoku.rate();
    let rules = if name.kind() == Kind::Classic { String::new() } else { sudoku.rules.to_string() };
    let (givens, solution) = (sudoku.cells(), sudoku.rules.write_grid(&solution));
    let (rating, technique) =
        (assessment.rating.name(), assessment.technique.map_or("", Technique::name));
    let fallback = if is_fallback { "fallback" } else { "" };
    Some([&name.to_string(), &rules, &givens, &solution, rating, technique, fallback].join(" "))
}
