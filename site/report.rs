//! Progress, counts and sizes, as people read them.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
pub use sudoku_press_input::{counted, grouped};

/// Shows only on a terminal, and goes when it is dropped.
pub fn progress_bar(count: usize, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {human_pos}/{human_len} {msg}, {eta} left");
    ProgressBar::new(count as u64)
        .with_message(things)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// `a, b, …`: as many names as a warning has room for.
pub fn first_few<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let mut names = names.into_iter().map(String::as_str);
    let mut named = Vec::from_iter(names.by_ref().take(20));
    named.extend(names.next().and(Some("…")));
    named.join(", ")
}

/// `4.2 MB`
pub fn size(bytes: u64) -> String {
    match bytes as f64 {
        bytes @ ..1e6 => format!("{:.0} kB", (bytes / 1e3).ceil()),
        bytes @ ..1e9 => format!("{:.1} MB", bytes / 1e6),
        bytes => format!("{:.1} GB", bytes / 1e9),
    }
}
