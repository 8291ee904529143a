//! Collections and their puzzles as templates see them.

use super::{Collection, OwnPuzzle};
use crate::address;
use crate::load::puzzles::{GridView, PuzzleView, rules_text};
use crate::load::words::Strings;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use sudoku_press_generator::{Kind, Level, Rating};

#[derive(Serialize)]
pub struct CollectionView<'a> {
    title: &'a str,
    description: Option<&'a str>,
    path: String,
    /// Such as `12 puzzles`.
    pub summary: String,
    /// The `id`, `name` and `count` of each rating that it has, easiest first.
    ratings: Vec<Value>,
    /// The same for each level. Puzzles that the steps cannot finish come last, by their rating.
    levels: Vec<Value>,
    /// The same for each kind.
    kinds: Vec<Value>,
}

/// Where a puzzle stands in its file.
#[derive(Serialize)]
pub struct Listed<'a> {
    /// From 1.
    number: usize,
    /// What the file calls it.
    name: Option<&'a str>,
}

/// What an overview shows of each collection.
pub fn cards<'a>(
    collections: &'a [Collection],
    strings: &Strings,
) -> Result<Vec<CollectionView<'a>>> {
    collections.iter().map(|collection| collection.view(strings)).collect()
}

impl Collection {
    pub fn view(&self, strings: &Strings) -> Result<CollectionView<'_>> {
        let level_order = |it: &OwnPuzzle| (it.assessment.rating, it.level);
        let level_name =
            |(rating, level): (Rating, Option<_>)| level.map_or(rating.name(), Level::name);
        let count = self.puzzles.len();
        Ok(CollectionView {
            title: &self.title,
            description: self.description.as_deref(),
            path: address::encode(&self.list_path(0)),
            summary: strings.fill("collections.count", &[("count", &count)])?,
            ratings: self.tally(strings, "ratings", |it| it.assessment.rating, Rating::name)?,
            levels: self.tally(strings, "ratings", level_order, level_name)?,
            kinds: self.tally(strings, "kinds", |it| it.sudoku.kind(), Kind::name)?,
        })
    }

    /// Counts the puzzles by `key`, and names each key from a table of the strings.
    fn tally<Key: Ord>(
        &self,
        strings: &Strings,
        table: &str,
        key: impl Fn(&OwnPuzzle) -> Key,
        id: impl Fn(Key) -> &'static str,
    ) -> Result<Vec<Value>> {
        let mut counts = BTreeMap::new();
        self.puzzles.iter().for_each(|puzzle| *counts.entry(key(puzzle)).or_insert(0) += 1);
        let view = |(key, count): (Key, usize)| {
            let id = id(key);
            Ok(json!({ "id": id, "name": strings.named(table, id)?, "count": count }))
        };
        counts.into_iter().map(view).collect()
    }

    pub fn puzzle_view<'a>(
        &'a self,
        strings: &'a Strings,
        index: usize,
    ) -> Result<PuzzleView<'a, Listed<'a>>> {
        let (puzzle, number) = (&self.puzzles[index], index + 1);
        // A file that only counts its puzzles has not named them.
        let name = puzzle.label.as_deref().filter(|label| label.parse() != Ok(number));
        let key = if name.is_some() { "collections.label_named" } else { "collections.label" };
        let label = strings.fill(
            key,
            &[("collection", &self.title), ("number", &number), ("name", &name.unwrap_or(""))],
        )?;
        let OwnPuzzle { sudoku, solution, assessment, level, .. } = puzzle;
        let rules = rules_text(sudoku);
        let separator = if rules.is_empty() { "" } else { ":" };
        Ok(PuzzleView {
            // Made from the puzzle, so that a save follows it when the file is reordered.
            id: format!("own:{}{separator}{rules}", sudoku.cells()),
            label,
            path: address::encode(&self.puzzle_path(index)),
            listed: Some(json!({ "collection": self.title, "number": number, "name": name })),
            origin: Listed { number, name },
            grid: GridView::new(strings, sudoku, solution, *assessment, *level)?,
        })
    }
}
