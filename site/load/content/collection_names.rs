//! What a file's name says: whether it holds puzzles, and its collection's address and title.

use crate::load::content::markdown;
use crate::load::input::composed;
use anyhow::{Result, ensure};

pub const FOLDER: &str = "content/puzzles/";

/// Puzzles from elsewhere often come with one of these beside them.
const NOTICES: [&str; 4] = ["readme", "license", "licence", "copying"];

pub fn is_notice(file: &str) -> bool {
    NOTICES.iter().any(|notice| notice.eq_ignore_ascii_case(last_part(stem(file))))
}

pub fn holds_puzzles(file: &str) -> bool {
    markdown::strip_extension(file).is_none() && !is_notice(file)
}

/// `content/puzzles/2027/Club Night.txt` is `2027-club-night`. Letters of any script stay.
pub fn slug(file: &str) -> Result<String> {
    let lower = stem(file).to_lowercase();
    let is_gap = |it: char| it.is_whitespace() || (it.is_ascii() && !it.is_ascii_alphanumeric());
    let words: Vec<&str> = lower.split(is_gap).filter(|word| !word.is_empty()).collect();
    ensure!(!words.is_empty(), "{file}: a collection's name needs a letter or a digit; rename it");
    Ok(words.join("-"))
}

/// What the files of one collection share, of puzzles or of Markdown. None for any other file.
pub fn identity(file: &str) -> Option<String> {
    Some(composed(&slug(file.starts_with(FOLDER).then_some(file)?).ok()?))
}

pub fn is_same_collection(file: &str, other: &str) -> bool {
    identity(file).is_some_and(|it| Some(it) == identity(other))
}

/// `content/puzzles/club_night.txt` is `Club night`. A hyphen between digits stays, as in a date.
pub fn title(file: &str) -> String {
    let letters: Vec<char> = stem(file).chars().collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let spaced = letters.iter().enumerate().map(|(at, &letter)| match letter {
        '-' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => '-',
        '-' | '_' | '/' => ' ',
        _ => letter,
    });
    let words = spaced.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = words.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// The path from the folder of puzzles, without the file's ending.
fn stem(file: &str) -> &str {
    let path = file.strip_prefix(FOLDER).unwrap_or(file);
    path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(path, |(stem, _)| stem)
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_gives_an_address_and_a_title() {
        for (file, address, heading) in [
            ("club_night.txt", "club-night", "Club night"),
            ("NYT  #1 (hard).sdm", "nyt-1-hard", "NYT #1 (hard)"),
            ("v1.2/week-2027-01", "v1-2-week-2027-01", "V1.2 week 2027-01"),
            ("été.csv", "été", "Été"),
        ] {
            let file = format!("{FOLDER}{file}");
            assert_eq!((slug(&file).unwrap().as_str(), title(&file).as_str()), (address, heading));
        }
    }
}
