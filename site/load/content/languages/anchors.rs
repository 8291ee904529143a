//! A translated heading also answers to the anchor of its original, so that one link serves
//! every language. Headings are paired by their order.

use super::Translation;
use crate::load::content::markdown::{Document, heading_anchors};
use anyhow::Result;

impl Translation {
    /// Adds to a document's `html` the anchors of the pages that it translates. An original with
    /// more or fewer headings adds nothing.
    pub fn with_original_anchors(&self, document: &Document, mut html: String) -> Result<String> {
        let mut layers = self.having(document);
        let Some(top) = layers.next() else { return Ok(html) };
        for original in layers.filter(|layer| !layer.language.is_like(&top.language)) {
            let own = heading_anchors(&document.text)?;
            let theirs = heading_anchors(&original.files.text(&document.source)?)?;
            for (anchor, other) in own.iter().zip(&theirs).filter(|_| own.len() == theirs.len()) {
                let is_free = !other.contains(['"', '&']) && !html.contains(&id(other));
                if let Some(at) = inside(&html, anchor).filter(|_| is_free) {
                    html.insert_str(at, &format!("<span{}></span>", id(other)));
                }
            }
        }
        Ok(html)
    }
}

fn id(anchor: &str) -> String {
    format!(" id=\"{anchor}\"")
}

/// Where the content of the element with this anchor begins.
fn inside(html: &str, anchor: &str) -> Option<usize> {
    let tag = html.find(&id(anchor))?;
    Some(tag + html[tag..].find('>')? + 1)
}
