//! Straight quotes in running text become those of the site's language.

use pulldown_cmark::{Event, TagEnd};
use std::ops::Range;

/// What opens and closes a quotation, and then one within it.
#[derive(Clone, Copy)]
pub struct Quotes([&'static str; 4]);

const ENGLISH: [&str; 4] = ["“", "”", "‘", "’"];

/// The marks, and the language tags that use them. Any other language gets the English ones.
const BY_LANGUAGE: [([&str; 4], &str); 13] = [
    (["„", "“", "‚", "‘"], "cs de et hr is lb mk sk sl sr"),
    (["„", "“", "„", "“"], "bg ka lt"),
    (["„", "”", "«", "»"], "pl ro"),
    (["„", "”", "»", "«"], "hu"),
    (["«\u{a0}", "\u{a0}»", "“", "”"], "fr"),
    (["«", "»", "“", "”"], "br ca el es eu hy it kk pt-ao pt-mz pt-pt sq"),
    (["«", "»", "‹", "›"], "am de-ch de-li fa fr-ch rm"),
    (["«", "»", "„", "“"], "be ky ru uk"),
    (["«", "»", "‘", "’"], "nb nn no"),
    (["”", "”", "’", "’"], "fi he sv yi"),
    (["”", "“", "’", "‘"], "ar ur"),
    (["「", "」", "『", "』"], "ja zh-hant zh-hk zh-mo zh-tw"),
    (ENGLISH, "es-419 es-ar es-cl es-co es-mx es-pe es-us es-uy es-ve"),
];

impl Quotes {
    /// Those of the longest known start of a tag such as `de-CH-1996`.
    pub fn of(language: &str) -> Self {
        let tag = language.to_ascii_lowercase();
        let mut starts =
            std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        let row = starts.find_map(|start| {
            BY_LANGUAGE.iter().find(|(_, tags)| tags.split(' ').any(|known| known == start))
        });
        Self(row.map_or(ENGLISH, |row| row.0))
    }

    /// Changes the quotes that the parser curled in `source`. Those typed curly stay as they are.
    pub fn apply<'a>(
        self,
        source: &'a str,
        events: impl Iterator<Item = (Event<'a>, Range<usize>)>,
    ) -> impl Iterator<Item = (Event<'a>, Range<usize>)> {
        let Self([open, close, open_inner, close_inner]) = self;
        let (mut in_double, mut in_single) = (false, false);
        events.map(move |(mut event, place)| {
            let before = || source[..place.start].chars().next_back().unwrap_or(' ');
            let before_word = || source[place.end..].starts_with(char::is_alphanumeric);
            match &mut event {
                Event::Text(text) => match (&source[place.clone()], &**text) {
                    ("\"", "“" | "”") => {
                        let after_word = before().is_alphanumeric() || ".,!?…\"".contains(before());
                        let closes = if in_double {
                            !before().is_whitespace()
                        } else {
                            after_word && !before_word()
                        };
                        in_double = !closes;
                        *text = if closes { close } else { open }.into();
                    }
                    ("'", "‘") => (in_single, *text) = (true, open_inner.into()),
                    // Any other is an apostrophe, which is the same in every language.
                    ("'", "’") if in_single && !before_word() => {
                        (in_single, *text) = (false, close_inner.into());
                    }
                    _ => {}
                },
                Event::End(
                    TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell,
                ) => (in_double, in_single) = (false, false),
                _ => {}
            }
            (event, place)
        })
    }
}
