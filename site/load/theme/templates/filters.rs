//! The filters that we add to Tera's. `fill`, `rows` and `common` are for owners too.

use super::minify;
use crate::load::puzzles;
use crate::load::words::Strings;
use serde_json::json;
use std::fmt::Write;
use sudoku_press_generator::{Kind, Rules, Sudoku, Wide};
use sudoku_press_runtime::ruling::listed_rules;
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

/// `puzzle.givens | rows`: nine lists of nine digits, with 0 for an empty cell. With
/// `rules=puzzle.rules`, a list for each row of any kind, in which a gap counts as empty cells.
pub fn rows(grid: &str, values: Kwargs, _: &State) -> TeraResult<Value> {
    let digit = |cell: char| u64::from(cell.to_digit(17).unwrap_or(0));
    let mut digits = Vec::new();
    let rules = read_rules(values.get("rules")?.unwrap_or(""))?;
    let side = rules.geometry().side();
    for (cell, symbol) in rules.cells().iter().zip(grid.chars()) {
        digits.resize(cell.row() * side + cell.column(), Value::from(0u64));
        digits.push(Value::from(digit(symbol)));
    }
    if grid.len() == rules.cells().len() {
        digits.resize(side * side, Value::from(0u64));
    }
    Ok(Value::from(digits.chunks(side).map(|row| Value::from(row.to_vec())).collect::<Vec<_>>()))
}

/// A grid as a table's rows. Digits that are not among `givens` are marked as entries.
/// A template's loop over the cells would take longer than the rest of its page.
pub fn board_rows(grid: &str, values: Kwargs, _: &State) -> TeraResult<String> {
    let digit = |cell: char| cell.to_digit(17).filter(|&digit| digit > 0);
    let givens: &str = values.must_get("givens")?;
    // The count of cells tells their shape, which spares reading a layout of cages or lines.
    let mut shapes = Kind::ALL.iter().filter_map(|&kind| Rules::of_any(kind).ok());
    let shape = shapes.find(|rules| rules.cells().len() == grid.len());
    let cells = shape.ok_or(Error::message("these are not a grid's cells"))?.cells();
    let (mut html, mut row, mut next_column) = (String::new(), None, 0);
    for ((cell, symbol), given) in cells.iter().zip(grid.chars()).zip(givens.chars()) {
        if row.replace(cell.row()) != Some(cell.row()) {
            html += "<tr>";
            next_column = 0;
        }
        let is_entry = digit(symbol).is_some() && digit(given).is_none();
        html += if is_entry { "<td class=entry" } else { "<td" };
        if cell.column() > next_column {
            write!(html, " data-gap={}", cell.column() - next_column).ok();
        }
        html += ">";
        if let Some(digit) = digit(symbol) {
            write!(html, "{digit}").ok();
        }
        next_column = cell.column() + 1;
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
        "side": rules.geometry().side(),
        "additions": listed_rules(&rules),
        "is_caged": !rules.cages().is_empty(),
        // A grid with no digit.
        "blank": ".".repeat(rules.cells().len()),
    })))
}

/// `puzzle.rules | ruling`: a variant's boxes, regions, shades, cages, lines and dots, as SVG.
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
