//! What the worksheet maker asks about a teacher's typing: a list of names, a word, or short codes.
//!
//! An error is the key of a message in the `worksheet_maker` strings, then a space and its value.

use sudoku_press_generator::{Edition, Kind, Name};
use sudoku_press_paper::{Letters, LettersError, ShortCode, Wording, class};
use wasm_bindgen::prelude::wasm_bindgen;

/// Four texts for each pupil: the name, the group, and any kind and level that the list asks for.
/// `words` has the key and then the text of each of the site's kinds and levels.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: &str, words: Vec<String>) -> Result<Vec<String>, String> {
    let mut wording = Wording::default();
    words.chunks_exact(2).for_each(|pair| wording.insert(&pair[0], &pair[1]));
    let pupils = class::read(text, &[], &wording).map_err(|error| {
        let (name, line) = error.name_and_line();
        format!("list_{name} {}", line.unwrap_or(class::MOST_PUPILS))
    })?;
    let texts = |pupil: class::Pupil| {
        let kind = pupil.difficulty.and_then(|it| it.kind).map_or("", Kind::name);
        let level = pupil.difficulty.map_or("", |it| it.level.name());
        [pupil.name, pupil.group, kind.into(), level.into()]
    };
    Ok(pupils.into_iter().flat_map(texts).collect())
}

/// The names of the puzzles with these codes.
#[wasm_bindgen(js_name = namesOfCodes)]
pub fn names_of_codes(typed: &str, edition: &str) -> Result<Vec<String>, String> {
    let names = ShortCode::names_in(typed, Edition::named(edition).unwrap_or_default());
    Ok(names.map_err(|code| format!("bad_code {code}"))?.iter().map(Name::to_string).collect())
}

/// Fails unless each word of `text` gives the letters for one of `kinds`.
#[wasm_bindgen(js_name = checkWord)]
pub fn check_word(text: &str, kinds: Vec<String>) -> Result<(), String> {
    let kinds = Vec::from_iter(kinds.iter().filter_map(|kind| Kind::named(kind)));
    match text.parse::<Letters>().map(|letters| letters.unused(&kinds)) {
        Ok(None) => Ok(()),
        Ok(Some(word)) | Err(LettersError::Length(word)) => Err(format!("word_length {word}")),
        Err(LettersError::Repeated(letter)) => Err(format!("word_repeats {letter}")),
        Err(LettersError::SameLength(word)) => Err(format!("word_second {word}")),
    }
}
