//! A puzzle as templates see it.

use super::{Catalog, Prebuilt, RatedPuzzle};
use crate::load::settings::Track;
use crate::load::words::Strings;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use sudoku_press_generator::{AnySudoku, Assessment, Grid, Kind, Level, Symmetry, Technique, Wide};

/// Any puzzle. `Origin` holds the fields that depend on where it comes from.
#[derive(Serialize)]
pub struct PuzzleView<'a, Origin> {
    /// What its game is saved under.
    pub id: String,
    pub label: String,
    pub path: String,
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(flatten)]
    pub grid: GridView<'a>,
    /// The parts of a label that its id does not tell: `Origin` in `runtime/web/shared/puzzle.js`.
    #[serde(skip)]
    pub listed: Option<Value>,
}

/// The rules and the digits, and the rater's verdict on them.
#[derive(Serialize)]
pub struct GridView<'a> {
    kind: &'static str,
    kind_name: &'a str,
    rules: String,
    givens: String,
    solution: String,
    pub given_count: usize,
    level: Option<&'static str>,
    level_name: Option<&'a str>,
    rating: &'static str,
    rating_name: &'a str,
    technique: Option<&'static str>,
    technique_name: Option<&'a str>,
    /// What stands under the grid. `runtime/web/game/caption.js` words it where no page was built.
    pub sentence: String,
    #[serde(skip)]
    is_fallback: bool,
}

#[derive(Serialize)]
pub struct Numbered {
    number: String,
    symmetric: bool,
    /// Empty for the common one.
    edition: String,
    effort: Option<u32>,
    effort_marks: Option<usize>,
}

pub type NumberedView<'a> = PuzzleView<'a, Numbered>;

/// Rules as templates and scripts have them: empty for the classic game.
pub fn rules_text(sudoku: &AnySudoku) -> String {
    if sudoku.kind() == Kind::Classic { String::new() } else { sudoku.rules_text() }
}

impl<'a> GridView<'a> {
    /// `level` is none if the steps cannot finish the puzzle.
    pub fn new(
        strings: &'a Strings,
        sudoku: &AnySudoku,
        solution: &Grid<Wide>,
        assessment: Assessment,
        level: Option<Level>,
    ) -> Result<Self> {
        let (kind, level) = (sudoku.kind().name(), level.map(Level::name));
        let (rating, technique) =
            (assessment.rating.name(), assessment.technique.map(Technique::name));
        let technique_name = technique.map(|name| strings.named("techniques", name)).transpose()?;
        Ok(Self {
            kind,
            kind_name: strings.named("kinds", kind)?,
            rules: rules_text(sudoku),
            givens: sudoku.cells(),
            solution: sudoku.write_grid(solution),
            given_count: sudoku.given_count(),
            level,
            level_name: level.map(|level| strings.named("levels", level)).transpose()?,
            rating,
            rating_name: strings.named("ratings", rating)?,
            technique,
            technique_name,
            sentence: sentence(strings, level.unwrap_or(rating), technique_name)?,
            is_fallback: false,
        })
    }
}

/// `rated` is a level or a rating.
fn sentence(strings: &Strings, rated: &str, technique_name: Option<&str>) -> Result<String> {
    let Some(technique) = technique_name else {
        return strings.fill("puzzle.sentence_beyond", &[]);
    };
    let rated = strings.named("ratings", rated)?;
    strings.fill("puzzle.sentence", &[("rating", &rated), ("technique", &technique)])
}

impl<Origin> PuzzleView<'_, Origin> {
    /// The `Puzzle` of `runtime/web/shared/puzzle.js`.
    pub fn for_the_game(&self) -> Value {
        let GridView { kind, rules, givens, level, rating, technique, is_fallback, .. } =
            &self.grid;
        let mut puzzle = json!({
            "id": self.id,
            "kind": kind,
            "rules": rules,
            "givens": givens,
            "level": level,
            "rating": rating,
            "technique": technique,
            "is_fallback": is_fallback,
        });
        if let Some(listed) = &self.listed {
            puzzle["listed"] = listed.clone();
        }
        puzzle
    }
}

impl RatedPuzzle {
    pub fn view<'a>(
        &self,
        strings: &'a Strings,
        prebuilt: Prebuilt,
        catalog: &Catalog,
    ) -> Result<NumberedView<'a>> {
        let (name, track) = (self.name, Track::of(self.name));
        let symmetric = name.symmetry() == Symmetry::Symmetric;
        let level = Some(name.level());
        let mut grid =
            GridView::new(strings, &self.sudoku, &self.solution, self.assessment, level)?;
        if self.is_fallback {
            let asked = strings.named("levels", name.level().name())?;
            grid.is_fallback = true;
            grid.sentence = sentence(strings, grid.rating, grid.technique_name)?;
            grid.sentence += " ";
            grid.sentence += &strings.fill("puzzle.fallback", &[("level", &asked)])?;
        }
        let number = name.number().to_string();
        Ok(PuzzleView {
            id: name.to_string(),
            label: track.label(strings, name.symmetry(), &name.full_number())?,
            path: prebuilt.link(name),
            listed: None,
            origin: Numbered {
                number,
                symmetric,
                edition: name.edition().to_string(),
                effort: self.effort,
                effort_marks: catalog.effort_marks(self),
            },
            grid,
        })
    }
}
