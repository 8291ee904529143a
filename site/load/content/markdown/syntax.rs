//! The flavour of Markdown that pages are written in.

use super::quotes::Quotes;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};
use std::ops::Range;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// An event, and where it was written.
pub type Placed<'a> = (Event<'a>, Range<usize>);

/// The events of `body`, with curly quotes and real dashes.
pub fn typeset(body: &str, quotes: Quotes) -> impl Iterator<Item = Placed<'_>> {
    let parser = Parser::new_ext(body, EXTENSIONS | Options::ENABLE_SMART_PUNCTUATION);
    joined(quotes.apply(body, parser.into_offset_iter()))
}

/// The same events, with the punctuation that was typed.
pub fn as_typed(body: &str) -> impl Iterator<Item = Placed<'_>> {
    joined(Parser::new_ext(body, EXTENSIONS).into_offset_iter())
}

/// One event for each run of text, and for each block of HTML, whose tags may span lines.
fn joined<'a>(events: impl Iterator<Item = Placed<'a>>) -> impl Iterator<Item = Placed<'a>> {
    let mut events = TextMergeWithOffset::new(events).peekable();
    std::iter::from_fn(move || match events.next()? {
        (Event::Html(first), mut place) => {
            let mut html = first.into_string();
            while let Some((Event::Html(line), end)) =
                events.next_if(|(event, _)| matches!(event, Event::Html(_)))
            {
                html.push_str(&line);
                place.end = end.end;
            }
            Some((Event::Html(html.into()), place))
        }
        other => Some(other),
    })
}

/// The words up to the end of the element that `events` are in.
pub fn words_until<'a>(events: impl Iterator<Item = Event<'a>>, end: TagEnd) -> String {
    let mut words = String::new();
    for event in events.take_while(|event| *event != Event::End(end)) {
        match event {
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            _ => {}
        }
    }
    words
}

/// Where a file's Markdown is code, in which no sign is special.
pub struct Code(Vec<Range<usize>>);

impl Code {
    /// For the Markdown that begins at byte `start` of `file`.
    pub fn within(file: &str, start: usize) -> Self {
        let events = Parser::new_ext(&file[start..], EXTENSIONS).into_offset_iter();
        let code = events
            .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
        Self(code.map(|(_, place)| start + place.start..start + place.end).collect())
    }

    pub fn covers(&self, offset: usize) -> bool {
        let next = self.0.partition_point(|code| code.end <= offset);
        self.0.get(next).is_some_and(|code| code.start < offset)
    }

    /// The first `signs` from byte `from` on that are neither code nor escaped with a backslash.
    pub fn find_outside(&self, file: &str, signs: &str, from: usize) -> Option<usize> {
        let mut places = file[from..].match_indices(signs).map(|(at, _)| from + at);
        places.find(|&at| !self.covers(at) && !file[..at].ends_with('\\'))
    }
}
