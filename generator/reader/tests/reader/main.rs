//! The reader, tested through its public interface.

mod codes;
mod files;
mod fpuzzles;
mod fuzz;
mod json;
mod kinds;
mod large;
mod rules;
mod text;

use sudoku_press_generator::{Name, Narrow, NumberedAt};

fn named(name: &str) -> NumberedAt {
    name.parse::<Name>().unwrap().generate_at::<Narrow>().unwrap()
}

/// A file of the public collections, whose folder `SUDOKU_TEST_DATA` names.
fn public_data(name: &str) -> String {
    let folder = std::env::var("SUDOKU_TEST_DATA").expect("SUDOKU_TEST_DATA is not set");
    std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap()
}
