//! What stands around a grid's cells without being one of them.

/// The line without an e-mail's `>`, or the `grid =` that a program has before its first row.
pub fn without_lead(line: &str) -> &str {
    let line = line.strip_prefix('>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let start = line.find("[[").or_else(|| line.find("{{"));
    let start = start.filter(|&start| line[..start].trim_end().ends_with(['=', ':', '(']));
    &line[start.unwrap_or(0)..]
}

/// What follows a row's name, such as `A`, `r1` or `Row 1`.
pub fn after_row_name(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let number = ["Row ", "row ", "R", "r"].iter().find_map(|word| line.strip_prefix(word));
    let rest = match number {
        Some(number) => number.strip_prefix(|c: char| c.is_ascii_digit()),
        None => line.strip_prefix(|c| matches!(c, 'A'..='J' | 'a'..='j')),
    };
    rest?.strip_prefix([' ', '\t', ',', ';', ':', '|'])
}

/// Whether these number nine rows or columns, from 1 as people do or from 0 as programs do.
pub fn count_to_nine(cells: impl Iterator<Item = u8> + Clone) -> bool {
    cells.clone().eq(1..=9) || cells.eq(0..=8)
}
