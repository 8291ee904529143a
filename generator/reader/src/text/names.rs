//! What people and other programs call kinds and rules.

use crate::Fault;
use sudoku_press_generator::{Kind, Layout};

/// A kind, or the fault of a rule that no kind has.
pub type Naming = Result<Kind, Fault>;

const OTHER_RULES: &str = "antidiagonal antiking antiknight argyle asterisk betweenline \
    clone consecutive disjoint disjointgroup dot even evenodd extraregion fortress girandola \
    greaterthan hyper inequality king knight littlekiller nonconsecutive odd oddeven \
    palindrome quadruple renban sandwich thermometer whisper xv";

/// In a title or a sentence, these seldom mean a rule.
const EVERYDAY_WORDS: [&str; 7] = ["x", "odd", "even", "dot", "king", "normal", "standard"];

/// Whether `text` is among `words`, in any case.
pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The letters and digits of a name, in lower case, and without the word "sudoku".
pub fn squashed(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace('×', "x").replace("sudoku", "");
    name.chars().filter(|sign| sign.is_alphanumeric()).collect()
}

/// The rule that has this whole name, such as `Sudoku-X`.
pub fn rule_called(name: &str) -> Option<Naming> {
    let word = squashed(name);
    Some(Ok(match word.strip_suffix('s').unwrap_or(&word) {
        // One diagonal alone, as f-puzzles writes it.
        "diagonal" if name.ends_with(['+', '-']) => {
            return Some(Err(Fault::UnknownRule(name.into())));
        }
        "standard" | "normal" | "regular" | "traditional" | "vanilla" => Kind::Classic,
        "x" | "diagonale" => Kind::Diagonal,
        "irregular" | "squiggly" | "nonomino" | "geometric" | "freeform" => Kind::Jigsaw,
        "sumdoku" | "sumoku" | "addoku" | "killercage" => Kind::Killer,
        one if OTHER_RULES.contains(one)
            && OTHER_RULES.split(' ').any(|rule| rule == one || rule == word) =>
        {
            return Some(Err(Fault::UnknownRule(name.into())));
        }
        one => Kind::named(one)?,
    }))
}

/// The rule that a key or a column switches on or lays out, such as `isDiagonal` or `thermos`.
pub fn flagged_by(key: &str) -> Option<Naming> {
    let name = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(key);
    // A lone `x` is a coordinate.
    rule_called(name).filter(|rule| key.len() > 1 && *rule != Ok(Kind::Classic))
}

/// The rules that words of the text name.
pub fn rules_among(text: &str) -> Vec<Naming> {
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    let words = words.filter(|word| word.len() < 20 && word.contains(char::is_alphabetic));
    let words = Vec::from_iter(words.map(str::to_ascii_lowercase));
    let is_x = words.windows(2).any(|two| two == ["sudoku", "x"] || two == ["x", "sudoku"]);
    let named = |word: &String| match word.as_str() {
        "cages" => Some(Ok(Kind::Killer)),
        "regions" => Some(Ok(Kind::Jigsaw)),
        word if EVERYDAY_WORDS.contains(&word) => None,
        word => rule_called(word),
    };
    words.iter().filter_map(named).chain(is_x.then_some(Ok(Kind::Diagonal))).collect()
}

/// The rule that a title or a remark mentions: of several, the one furthest from Classic.
pub fn mentioned(text: &str) -> Option<Naming> {
    rules_among(text).into_iter().max_by_key(|rule| (rule.is_err(), rule.clone().ok()))
}

/// Whether the word is rules as `generate` writes them, such as `diagonal` or `jigsaw:MAP`.
pub fn is_rules_word(word: &str) -> bool {
    let (name, layout) = word.split_once(':').unwrap_or((word, ""));
    let mixed = (name == Kind::Mixed.name()).then_some(Kind::Mixed);
    Kind::named(name).or(mixed).is_some_and(|kind| match kind.layout() {
        Some(Layout::REGIONS | Layout::CAGES) => layout.len() > 20,
        // A list of parts begins with a tag, and a label such as `Thermo:12` does not.
        Some(_) => layout.starts_with(char::is_alphabetic),
        None => word == kind.name(),
    })
}
