//! Minifying HTML, which is most of the cost of a page.
//!
//! Two thirds of a puzzle page's elements are grids that are compact already. They
//! are wrapped as a processing instruction, which the minifier copies without parsing.

const OPEN: &str = "<?verbatim ";
const CLOSE: &str = "?>";

/// Marks compact HTML for `minify` to pass over.
pub fn verbatim(html: &str) -> String {
    if html.contains(CLOSE) { html.to_owned() } else { [OPEN, html, CLOSE].concat() }
}

pub fn minify(html: &str) -> Vec<u8> {
    let options = minify_html::Cfg {
        // Link previews and stylesheets look for these.
        keep_html_and_head_opening_tags: true,
        keep_input_type_text_attr: true,
        ..minify_html::Cfg::default()
    };
    let minified = minify_html::minify(html.as_bytes(), &options);
    let minified = String::from_utf8_lossy(&minified);
    let mut pieces = minified.split(OPEN);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(CLOSE) {
            Some((kept, rest)) => page.extend([kept, rest]),
            None => page.extend([OPEN, piece]),
        }
    }
    page.into()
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
}
