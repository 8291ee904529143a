//! What the page needs to show a game of any kind, beyond its view.

use super::game::Table;
use super::json::{Json, json_struct};
use super::layout::Layout;
use crate::game::CageState;
use crate::ruling::ruling;
use wasm_bindgen::prelude::wasm_bindgen;

json_struct! {
    /// A [`CageState`], with each combination as its digits.
    struct CageProgress {
        left: Option<u32>,
        empty: u32,
        combinations: Vec<Vec<u32>>,
    }
}

#[wasm_bindgen]
impl Table {
    /// The JSON of the game's `Layout`.
    pub fn layout(&self) -> String {
        let rules = self.game().rules();
        Layout::of(rules, ruling(rules)).text()
    }

    /// What these cells add up to, if the cages give it.
    pub fn sum(&self, cells: &[u32]) -> Option<u32> {
        self.game().sum_of(self.cells(cells))
    }

    /// The JSON of a `CageProgress` for each cage.
    pub fn cages(&self) -> String {
        let progress = |CageState { left, empty, combinations }| CageProgress {
            left,
            empty: empty as u32,
            combinations: (combinations.iter())
                .map(|set| set.iter().map(|digit| digit.get().into()).collect())
                .collect(),
        };
        self.game().cages().into_iter().map(progress).collect::<Vec<_>>().text()
    }
}
