//! The daily puzzle, for its page. A day is a count of days since 1 January 1970.

use crate::daily::{Day, Streak};
use wasm_bindgen::prelude::wasm_bindgen;

/// The number of the day's puzzles.
#[wasm_bindgen(js_name = numberOf)]
pub fn number_of(day: u32) -> u32 {
    Day(day).number().get()
}

/// Whether finishing one of the day's puzzles `today` counts for the streak.
#[wasm_bindgen(js_name = isOpen)]
pub fn is_open(day: u32, today: u32) -> bool {
    Day(day).is_open(Day(today))
}

/// The current streak, the longest, and 1 if it needs yesterday. `counted` is in ascending order.
#[wasm_bindgen]
pub fn streak(counted: &[u32], today: u32) -> Vec<u32> {
    let counted: Vec<Day> = counted.iter().copied().map(Day).collect();
    let Streak { current, longest, needs_yesterday } = Streak::of(&counted, Day(today));
    vec![current, longest, needs_yesterday.into()]
}
