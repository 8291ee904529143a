//! A numbered puzzle as templates see it.

use super::{Prebuilt, RatedPuzzle};
use crate::site::Site;
use anyhow::Result;
use serde::Serialize;
use sudoku_press_generator::{Difficulty, Symmetry, Technique};

#[derive(Serialize)]
pub struct PuzzleView<'a> {
    pub id: String,
    pub level: &'static str,
    pub level_name: &'a str,
    pub number: String,
    pub symmetric: bool,
    pub label: String,
    pub path: String,
    pub givens: String,
    pub solution: String,
    pub given_count: usize,
    pub rating: &'static str,
    pub technique: Option<&'static str>,
    pub technique_name: Option<&'a str>,
    pub sentence: String,
}

impl<'a> PuzzleView<'a> {
    pub fn new(site: &'a Site, puzzle: &RatedPuzzle) -> Result<Self> {
        let RatedPuzzle { id, difficulty, is_fallback, .. } = *puzzle;
        let strings = &site.strings;
        let level_name = strings.named("levels", id.level.name())?;
        let symmetric = id.symmetry == Symmetry::Symmetric;
        let label = if symmetric { "puzzle.label" } else { "puzzle.label_asymmetric" };
        let technique = difficulty.technique.map(Technique::name);

        let mut sentence = site.rating_sentence(difficulty)?;
        if is_fallback {
            sentence += " ";
            sentence += &strings.fill("puzzle.fallback", &[("level", &level_name)])?;
        }
        Ok(Self {
            id: id.to_string(),
            level: id.level.name(),
            level_name,
            number: id.number.to_string(),
            symmetric,
            label: strings.fill(label, &[("level", &level_name), ("number", &id.number)])?,
            path: Prebuilt(&site.settings).link(id),
            givens: puzzle.givens.to_string(),
            solution: puzzle.solution.to_string(),
            given_count: puzzle.givens.filled().len(),
            rating: difficulty.rating.name(),
            technique,
            technique_name: technique.map(|name| strings.named("techniques", name)).transpose()?,
            sentence,
        })
    }
}

impl Site {
    /// The plain sentence that stands under a grid.
    pub fn rating_sentence(&self, difficulty: Difficulty) -> Result<String> {
        let Some(technique) = difficulty.technique else {
            return self.strings.fill("puzzle.sentence_beyond", &[]);
        };
        let rating = self.strings.named("ratings", difficulty.rating.name())?;
        let technique = self.strings.named("techniques", technique.name())?;
        self.strings.fill("puzzle.sentence", &[("rating", &rating), ("technique", &technique)])
    }
}
