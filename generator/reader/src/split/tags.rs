//! The tags and texts of XML or HTML. A tag ends at the next `<` at the latest, so a damaged one
//! spoils only itself.

use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::BytesStart;
use quick_xml::parser::{ElementParser, Parser};

/// Names are in lower case.
pub enum Piece {
    /// A tag's name and attributes. One that closes itself is followed by its `End`.
    Start(String, Vec<(String, String)>),
    End(String),
    Text(String),
}

/// Gives `take` each piece with its line. `rest` begins on `line`.
pub fn each(mut rest: &str, mut line: usize, mut take: impl FnMut(usize, Piece)) {
    while !rest.is_empty() {
        let until = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let length = if rest.starts_with("<!--") {
            until("-->")
        } else if let Some(data) = rest.strip_prefix("<![CDATA[") {
            take(line, Piece::Text(data.split("]]>").next().unwrap_or_default().into()));
            until("]]>")
        } else if let Some(after) = rest.strip_prefix('<') {
            let (most, mut parser) =
                (after.split('<').next().unwrap_or_default(), ElementParser::default());
            let end = parser.feed(most.as_bytes());
            let mended = match parser {
                _ if end.is_some() => most[..end.unwrap_or_default()].to_owned(),
                ElementParser::SingleQ => format!("{most}'/"),
                ElementParser::DoubleQ => format!("{most}\"/"),
                ElementParser::Outside => format!("{most}/"),
            };
            tag(&mended, |piece| take(line, piece));
            end.map_or(most.len(), |end| end + 1) + 1
        } else {
            let text = rest.split('<').next().unwrap_or_default();
            take(line, Piece::Text(unescaped(text)));
            text.len()
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
}

/// `inside` is what stands between the angle brackets.
fn tag(inside: &str, mut take: impl FnMut(Piece)) {
    let bare = inside.trim_matches('/');
    let name = bare.split(char::is_whitespace).next().unwrap_or_default().to_ascii_lowercase();
    if inside.starts_with(char::is_alphabetic) {
        let start = BytesStart::from_content(bare, name.len());
        let mut attributes = start.html_attributes();
        let attributes = attributes.with_checks(false).flatten();
        let pairs = attributes.map(|it| (it.key.0.to_ascii_lowercase(), unescaped(&it.value)));
        take(Piece::Start(name.clone(), pairs.collect()));
    }
    if inside.starts_with('/') || inside.ends_with('/') {
        take(Piece::End(name));
    }
}

fn unescaped(text: &str) -> String {
    let entity = |name: &str| resolve_xml_entity(name).or(name.ends_with("sp").then_some(" "));
    unescape_with(text, entity).map_or(text.into(), String::from)
}
