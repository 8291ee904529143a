//! A translated heading also answers to the anchor of its original, so that one link serves
//! every language. Headings are paired by their order.

use crate::load::content::markdown::heading_anchors;
use crate::load::input::Text;
use anyhow::Result;

/// `html` is that of `translation`. An original with more or fewer headings adds nothing.
pub fn add(mut html: String, translation: &Text, originals: &[Text]) -> Result<String> {
    for original in originals {
        let (own, theirs) = (heading_anchors(translation)?, heading_anchors(original)?);
        for (anchor, other) in own.iter().zip(&theirs).filter(|_| own.len() == theirs.len()) {
            let is_free = !other.contains(['"', '&']) && !html.contains(&id(other));
            if let Some(at) = inside(&html, anchor).filter(|_| is_free) {
                html.insert_str(at, &format!("<span{}></span>", id(other)));
            }
        }
    }
    Ok(html)
}

fn id(anchor: &str) -> String {
    format!(" id=\"{anchor}\"")
}

/// Where the content of the element with this anchor begins.
fn inside(html: &str, anchor: &str) -> Option<usize> {
    let tag = html.find(&id(anchor))?;
    Some(tag + html[tag..].find('>')? + 1)
}
