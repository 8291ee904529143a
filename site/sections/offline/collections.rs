//! What the service worker needs to play a collection's puzzles without their pages.

use crate::address;
use crate::load::puzzles::collections::{Collection, PER_PAGE};
use std::collections::BTreeMap;
use sudoku_press_generator::Kind;

/// How many puzzles, over all collections, play offline unvisited. Each adds some 130 bytes
/// to every visitor's service worker.
const MOST_OFFLINE: usize = 1000;

/// Only a classic puzzle has a short address on `custom.html`. Any other keeps its own page, of some 4 KB gzipped.
const MOST_PAGES: usize = 100;

#[derive(Default)]
pub struct Offline {
    /// The lists and puzzles to keep.
    pub pages: Vec<String>,
    /// For each puzzle's page, another address that plays it.
    pub stand_ins: BTreeMap<String, String>,
}

impl Offline {
    pub fn of(collections: &[Collection]) -> Self {
        let places =
            collections.iter().flat_map(|it| (0..it.puzzles.len()).map(move |at| (it, at)));
        let mut offline = Self::default();
        let mut page_count = 0;
        for (collection, index) in places.take(MOST_OFFLINE) {
            if index % PER_PAGE == 0 {
                offline.pages.push(collection.list_path(index / PER_PAGE));
            }
            let (page, sudoku) = (collection.puzzle_path(index), &collection.puzzles[index].sudoku);
            if sudoku.kind() == Kind::Classic {
                offline.stand_ins.insert(address::encode(&page), format!("custom.html#{sudoku}"));
            } else if page_count < MOST_PAGES {
                page_count += 1;
                offline.pages.push(page);
            }
        }
        offline
    }
}
