//! The filters that we add to Tera's. `fill`, `rows` and `common` are for owners too.

use super::minify;
use crate::load::puzzles;
use crate::load::words::Strings;
use serde_json::json;
use sudoku_press_generator::{Kind, Rules, Sudoku, Wide};
use tera::{Error, Kwargs, State, TeraResult, Value};

/// `strings.catalog.givens | fill(count=30)`
pub fn fill(strings: Strings) -> impl Fn(&str, Kwargs, &State) -> String {
    let counted = strings.counted_keys();
    move |text, values, _| {
        strings.fill_text(text, counted.get(text).map(String::as_str), |name| {
            let (_, value) = values.iter().find(|(key, _)| key.as_str() == Some(name))?;
            Some(value.to_string())
        })
    }
}

/// `puzzle.givens | rows`: nine lists of nine digits, with 0 for an empty cell.
pub fn rows(grid: &str, _: Kwargs, _: &State) -> Value {
    let digit = |&byte: &u8| Value::from(u64::from(char::from(byte).to_digit(10).unwrap_or(0)));
    let row = |row: &[u8]| Value::from(row.iter().map(digit).collect::<Vec<_>>());
    Value::from(grid.as_bytes().chunks(9).map(row).collect::<Vec<_>>())
}

/// A grid as a table's rows. Digits that are not among `givens` are marked as entries.
/// A template's loop over the cells would take longer than the rest of its page.
pub fn board_rows(grid: &str, values: Kwargs, _: &State) -> TeraResult<String> {
    let is_digit = |cell: char| matches!(cell, '1'..='9');
    let givens: &str = values.must_get("givens")?;
    let size: usize = values.get("size")?.unwrap_or(9).max(1);
    let mut html = String::new();
    for (index, (cell, given)) in grid.chars().zip(givens.chars()).enumerate() {
        html += if index % size == 0 { "<tr>" } else { "" };
        html += if is_digit(cell) && !is_digit(given) { "<td class=entry>" } else { "<td>" };
        html.extend(is_digit(cell).then_some(cell));
    }
    Ok(html)
}

/// `puzzle.givens | picture(rules=puzzle.rules) | safe`: a small SVG of the puzzle.
pub fn picture(givens: &str, values: Kwargs, _: &State) -> TeraResult<String> {
    let rules = read_rules(values.get("rules")?.unwrap_or(""))?;
    let givens = rules.read_grid(givens).ok_or(Error::message("these are not a grid's cells"))?;
    Ok(minify::verbatim(&puzzles::picture(&Sudoku::new(rules, givens))))
}

/// `puzzle.rules | board_facts`: what the board and the game need to know of them.
pub fn board_facts(rules: &str, _: Kwargs, _: &State) -> TeraResult<Value> {
    let rules = read_rules(rules)?;
    Ok(Value::from_serializable(&json!({
        "kind": rules.kind().name(),
        "is_variant": rules.kind() != Kind::Classic,
        "size": rules.size(),
        "is_caged": !rules.cages().is_empty(),
        // A grid with no digit.
        "blank": ".".repeat(rules.cells().len()),
    })))
}

/// `puzzle.rules | ruling`: a variant's boxes, regions, diagonals and cages, as SVG.
pub fn ruling(rules: &str, _: Kwargs, _: &State) -> TeraResult<String> {
    Ok(sudoku_press_runtime::ruling::ruling(&read_rules(rules)?))
}

fn read_rules(text: &str) -> TeraResult<Rules<Wide>> {
    if text.is_empty() {
        return Ok(Rules::classic().widened());
    }
    text.parse()
        .map_err(|cause| Error::message(format!("`{text}` is not a puzzle's rules: {cause}")))
}

/// Spares the minifier HTML that is compact already.
pub fn verbatim(html: &str, _: Kwargs, _: &State) -> String {
    minify::verbatim(html)
}

/// `{% filter common | safe %}` round whole elements that many pages share has them minified once.
pub fn common() -> impl Fn(&str, Kwargs, &State) -> String {
    let pieces = minify::CommonPieces::default();
    move |html, _, _| pieces.get(html)
}
