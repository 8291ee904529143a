//! The table of contents.

use super::flow::Flow;
use crate::sheet::Length;

const LEADER: &str = " .";

/// One part of the book.
pub struct Listing {
    pub title: String,
    /// A line under the title. It may be empty.
    pub puzzles: String,
    /// The number of its first page.
    pub page: usize,
}

/// The page numbers have a column of their own, so they never change how many pages this takes.
pub fn contents(flow: &mut Flow, heading: &str, listings: &[Listing]) {
    let (ruler, width, size) = (flow.ruler, flow.area.width, flow.area.type_size);
    let (bold, body, small) = (ruler.heading(size), flow.body(), ruler.regular(size * 5 / 6));
    let room = width - size * 3;
    flow.heading(heading);
    for Listing { title, puzzles, page } in listings {
        let lines = ruler.lines(title, bold, room);
        flow.keep_together(lines.len() as Length * bold.leading() + small.leading());
        let (mut end, mut y) = (0, flow.top + size);
        for line in &lines {
            (end, y) = (ruler.width(line, bold), flow.next_line(bold));
            flow.marks.extend(bold.starting(line, 0, y));
        }
        let dots = ((room - end) * 100 / ruler.width(&LEADER.repeat(100), body).max(1)).max(0);
        flow.marks.extend(ruler.ending(&LEADER.repeat(dots as usize), body, room + size / 2, y));
        flow.marks.extend(ruler.ending(&page.to_string(), body, width, y));
        flow.text(puzzles, small);
        flow.top += size * 3 / 4;
    }
}
