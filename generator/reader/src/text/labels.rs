//! What a file calls a puzzle.

use super::names::{is_one_of, is_rules_word};
use super::record;
use super::signs::{self, SEPARATORS};
use sudoku_press_generator::Level;

/// The columns and keys that name a puzzle, best first.
pub const FIELDS: [&str; 12] = [
    "title", "name", "label", "titel", "titre", "título", "nom", "nombre", "id", "number", "nr",
    "date",
];

/// Whether a word of the text begins with "solution" or "answer", also within a key in camel case.
pub fn names_solution(text: &str) -> bool {
    let begins_word = |(at, _): (usize, &str)| {
        let is_capital = text[at..].starts_with(char::is_uppercase);
        !text[..at].ends_with(|c: char| c.is_alphabetic() && !(is_capital && c.is_lowercase()))
    };
    let lower = text.to_ascii_lowercase();
    lower.match_indices("solution").chain(lower.match_indices("answer")).any(begins_word)
}

/// Whether the text says only that a puzzle follows.
pub fn names_grid(text: &str) -> bool {
    is_one_of(text, &["puzzle", "puzzles", "sudoku", "grid", "board", "quiz", "quizzes", "givens"])
}

/// Whether the text says anything, and is not itself a grid or its rules.
pub fn is_label(text: &str) -> bool {
    let mut runs = text.split(|character| signs::cell(character).is_none());
    text.contains(char::is_alphanumeric)
        && !runs.any(|run| run.len() >= 16)
        && text.split(' ').all(|word| word.len() < 200)
        && !is_rules_word(text)
}

/// Whether text above a puzzle on one line is its name, and not a count, a sentence or a key.
pub fn is_name(title: &str) -> bool {
    let is_count = title.bytes().all(|byte| byte.is_ascii_digit());
    is_label(title) && !is_count && !title.ends_with('.') && !names_grid(title) && !is_code(title)
}

/// The label on a line whose puzzle is `word`. Under a header, nothing after it is guessed at.
pub fn beside(line: &str, word: &str, has_header: bool) -> Option<String> {
    let (before, after) = line.split_once(word).filter(|_| !is_code(line))?;
    let is_padding = |c| matches!(c, ' ' | '"' | '\'');
    let last = before.trim_end_matches(is_padding).chars().next_back();
    let next = after.trim_start_matches(is_padding).chars().next();
    let separator =
        SEPARATORS.into_iter().chain(['|']).find(|&it| [last, next].contains(&Some(it)));
    let fields = separator.map_or_else(|| vec![line.into()], |it| record::fields(line, it));
    let fields = Vec::from_iter(fields.iter().map(String::as_str));

    let place = fields.iter().position(|field| field.contains(word))?;
    let (start, end) = fields[place].split_once(word)?;
    let start = start.strip_suffix(['"', '\'']).unwrap_or(start).trim_end().trim_end_matches('.');
    let end = end.strip_prefix(['"', '\'']).unwrap_or(end);
    let rules = end.split_whitespace().next().filter(|word| is_rules_word(word));
    let end = &end.trim_start()[rules.map_or(0, str::len)..];
    let end = end.split_once('#').or(end.split_once("//")).map_or(end, |(end, _comment)| end);
    let label = |text: &&str| tidy(text).filter(|text| is_label(text) && !names_grid(text));
    let before: Vec<String> = fields[..place].iter().chain([&start]).filter_map(label).collect();
    let after = [&end].into_iter().chain(&fields[place + 1..]).filter(|_| !has_header);

    let has_letters = |text: &String| text.contains(char::is_alphabetic);
    let named = before.iter().find(|text| has_letters(text) && !is_verdict(text));
    let named_after = || after.filter_map(label).find(|it| has_letters(it) && !is_verdict(it));
    named.or(before.first()).cloned().or_else(named_after)
}

/// The text without the spaces, punctuation, brackets or quotes that set it off.
pub fn tidy(text: &str) -> Option<String> {
    let is_frame = |c| signs::plain_character(c).is_none_or(|c| " \t,;:|=*-`\u{1a}".contains(c));
    let text = text.trim_start_matches(|c| is_frame(c) || "]}".contains(c));
    let text = text.trim_end_matches(|c| is_frame(c) || "[{(".contains(c));
    let inside = |(open, close): (char, char)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.replace("\"\"", "").contains(close)).then(|| inside.replace("\"\"", "\""))
    };
    let text =
        [('"', '"'), ('\'', '\''), ('[', ']')].into_iter().find_map(inside).unwrap_or(text.into());
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A piece of JSON or of a program, whose words are not meant to be shown.
fn is_code(text: &str) -> bool {
    text.contains("\":") || text.contains("':")
}

/// What raters write beside a puzzle, such as `7.2 hard` or `easy naked-single`.
fn is_verdict(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.parse::<Level>().is_ok()
        || first.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
        || ["beyond-expert", "none", "multiple"].contains(&first)
}
