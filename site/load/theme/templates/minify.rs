//! Minifying HTML, which is most of the cost of a page.
//!
//! Most of a puzzle page is grids that are compact already, or is the same on every page. Those
//! parts are wrapped as a processing instruction, which the minifier copies without parsing. It has
//! no option for passing over a part.

use crate::load::input::nesting;
use memchr::memmem;
use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

const OPEN: &str = "<?verbatim ";
const CLOSE: &str = "?>";

/// Marks compact HTML for `minify` to pass over.
pub fn verbatim(html: &str) -> String {
    if html.contains(CLOSE) { html.to_owned() } else { [OPEN, html, CLOSE].concat() }
}

/// Refuses HTML that `minify` could not get to the bottom of.
pub fn check_depth(html: &str) -> Result<(), String> {
    nesting::check_html(&unmarked(html.as_bytes(), false))
}

pub fn minify(html: &str) -> Vec<u8> {
    let options = simple_minify_html::Cfg {
        // Link previews and stylesheets look for these.
        keep_html_and_head_opening_tags: true,
        keep_input_type_text_attr: true,
        ..simple_minify_html::Cfg::default()
    };
    unmarked(&simple_minify_html::minify(html.as_bytes(), Some(options)), true)
}

fn unmarked(mut rest: &[u8], keeps_marked: bool) -> Vec<u8> {
    let mut page = Vec::with_capacity(rest.len());
    while let Some((before, marked)) = split_once(rest, OPEN)
        && let Some((inside, after)) = split_once(marked, CLOSE)
    {
        page.extend_from_slice(before);
        page.extend_from_slice(if keeps_marked { inside } else { &[] });
        rest = after;
    }
    page.extend_from_slice(rest);
    page
}

fn split_once<'a>(bytes: &'a [u8], mark: &str) -> Option<(&'a [u8], &'a [u8])> {
    let at = memmem::find(bytes, mark.as_bytes())?;
    Some((&bytes[..at], &bytes[at + mark.len()..]))
}

/// Pieces of HTML that many pages have, each minified once.
#[derive(Default)]
pub struct CommonPieces(RwLock<HashMap<String, String>>);

impl CommonPieces {
    /// A template may put something in a piece that makes it differ on every page.
    const CAPACITY: usize = 256;

    /// `html`, which is whole elements, minified and marked for `minify` to pass over.
    pub fn get(&self, html: &str) -> String {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(html) {
            return known.clone();
        }
        if check_depth(html).is_err() {
            // Unmarked, it is refused with its page.
            return html.to_owned();
        }
        let piece = verbatim(&String::from_utf8_lossy(&minify(html)));
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() < Self::CAPACITY {
            known.insert(html.to_owned(), piece.clone());
        }
        piece
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marked_html_is_kept_as_it_is_unless_it_is_commented_out() {
        let marked = verbatim("<b class=\"a\">é  é</b>");
        let page = minify(&format!("<div class=\"x\">{marked}</div><!-- {marked} -->"));
        assert_eq!(str::from_utf8(&page), Ok("<div class=x><b class=\"a\">é  é</b></div>"));
    }

    #[test]
    fn common_pieces_give_the_same_page_and_stay_few() {
        let pieces = CommonPieces::default();
        for number in (0..2 * CommonPieces::CAPACITY).chain([0]) {
            let piece = format!("<div class=\"a\">\n  <p>{number} &lt; x</p>\n</div>");
            let page = |piece: &str| minify(&format!("<main>{piece}</main>"));
            assert_eq!(page(&pieces.get(&piece)), page(&piece));
        }
        assert_eq!(pieces.0.read().unwrap().len(), CommonPieces::CAPACITY);
    }
}
