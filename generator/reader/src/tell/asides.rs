//! Lines that are not read: comments, and the sections of a `.sdk` file that hold a player's work.

use crate::Fault;
use crate::forms::drawn::{self, Line};
use crate::forms::{self, spaced};
use crate::text::signs::SEPARATORS;
use sudoku_press_generator::Rules;

/// How the names of those sections begin.
const PLAYERS_SECTIONS: [&str; 12] = [
    "state",
    "pencil",
    "colo",
    "note",
    "candidate",
    "move",
    "undo",
    "history",
    "time",
    "info",
    "option",
    "setting",
];

#[derive(Default)]
pub struct Asides {
    /// The first line of a comment that holds a puzzle.
    pub commented_puzzle: Option<usize>,
    /// None until `[Puzzle]` has been seen, since a name in brackets is otherwise a title.
    pub is_in_players_section: Option<bool>,
}

impl Asides {
    /// If the line is an aside, the words of it that may say something of the lines below.
    pub fn remark_in<'a>(
        &mut self,
        number: usize,
        line: &'a str,
        shape: &Rules,
    ) -> Option<&'a str> {
        let trimmed = line.trim_start_matches([' ', '\t', '"']);
        if let Some(name) = section(trimmed) {
            let is_players = PLAYERS_SECTIONS.iter().any(|start| name.starts_with(start));
            let known = self.is_in_players_section.or((name == "puzzle").then_some(false));
            self.is_in_players_section = known.and(Some(is_players));
            return (name == "puzzle" || known.is_some() && is_players).then_some("");
        }
        if self.is_in_players_section == Some(true) {
            return Some("");
        }
        let rest = trimmed.strip_prefix('#').or_else(|| trimmed.strip_prefix("//"))?;
        // `#N/A` in a sheet is a spoilt cell.
        if is_titled_puzzle(rest, shape)
            || matches!(drawn::classify(line, 9), Line::Damaged(Fault::Field(_)))
        {
            return None;
        }
        if matches!(forms::on_line(rest, shape), Some(Ok(it)) if it.is_open(shape)) {
            self.commented_puzzle.get_or_insert(number);
        }
        Some(rest)
    }
}

fn section(line: &str) -> Option<String> {
    let name =
        line.strip_prefix('[')?.trim_end_matches([' ', '\t', '"', ',', ';']).strip_suffix(']')?;
    name.starts_with(char::is_alphabetic).then(|| name.to_ascii_lowercase())
}

/// Whether what follows a comment's mark is a puzzle whose title begins with that mark, as in
/// `#12 …` or `# Monday,…`. In a `.sdk` file, one capital after the mark begins a remark.
fn is_titled_puzzle(rest: &str, shape: &Rules) -> bool {
    let holds_puzzle = |text| forms::on_line(text, shape).is_some();
    let word = rest.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let is_title = (1..16).contains(&word.len()) && !matches!(word.as_bytes(), [b'A'..=b'Z']);
    let is_spaced =
        word.starts_with(char::is_alphabetic) && spaced::closed_up(rest, shape.size()).is_some();
    let first_field = rest.split(SEPARATORS).next().unwrap_or_default();
    is_title && is_spaced || holds_puzzle(rest) && (is_title || !holds_puzzle(first_field))
}
