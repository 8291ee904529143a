//! Obsidian's `%%comments%%`, which are a writer's private notes.

use super::syntax;
use crate::load::input::Text;
use anyhow::Result;

const MARK: &str = "%%";

/// Takes the comments out of the Markdown from `body_start` on, and returns them.
/// Their line ends stay, so that later errors name the right line.
pub fn remove(text: &mut Text, body_start: usize) -> Result<String> {
    let (mut comments, mut read) = (String::new(), body_start);
    let mut kept = text.content[..body_start].to_owned();
    let mut code = syntax::Code::within(&text.content, read);
    while let Some(start) = code.find_outside(&text.content, MARK, read) {
        let inside = start + MARK.len();
        let Some(length) = text.content[inside..].find(MARK) else {
            let mend = "close it with %%, or write \\%\\% to show the signs";
            return Err(
                text.error(start, format!("this %% begins a comment that never ends; {mend}"))
            );
        };
        let comment = &text.content[inside..inside + length];
        kept.push_str(&text.content[read..start]);
        kept.extend(comment.matches('\n'));
        comments.extend([comment, "\n"]);
        read = inside + length + MARK.len();
        // A backtick in the comment must not turn what follows into code.
        if code.covers(read) {
            code = syntax::Code::within(&text.content, read);
        }
    }
    text.content = kept + &text.content[read..];
    Ok(comments)
}
