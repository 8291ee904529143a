//! What stands around a grid's cells without being one of them.

/// The line without an e-mail's `>`, YAML's `-`, the `grid =` that a program has before its first
/// row, or the brackets and commas that close a list.
pub fn inside(line: &str) -> &str {
    let line = line.strip_prefix('>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let line =
        line.trim_start().strip_prefix("- ").filter(|it| it.starts_with('[')).unwrap_or(line);
    let start = line.find("[[").or_else(|| line.find("{{"));
    let start = start.filter(|&start| line[..start].trim_end().ends_with(['=', ':', '(']));
    let line = &line[start.unwrap_or(0)..];
    let end = line.trim_end();
    let closed = end.strip_suffix([',', ';']).unwrap_or(end).strip_suffix([']', '}', ')']);
    let Some(list) = closed.filter(|_| line.contains(['[', '{']) && !line.contains('\\')) else {
        return line;
    };
    let list = list.trim_end_matches([']', '}', ')', ' ']);
    list.strip_suffix(',').unwrap_or(list)
}

/// A row of LaTeX's `sudoku` or `tabular` without its ending, and nothing for a line of commands.
pub fn without_latex(line: &str) -> &str {
    let line = line.trim_start_matches(' ').strip_prefix("\\hline").unwrap_or(line);
    match line.trim() {
        bare if bare.starts_with("\\begin{") || bare.starts_with("\\end{") => "",
        bare if bare.contains('&') => bare.split_once("\\\\").map_or(bare, |(row, _)| row),
        bare if bare.starts_with("\\hline") => "",
        bare if bare.starts_with('|') && bare.matches('|').count() == 10 => {
            bare.strip_suffix('.').filter(|row| row.ends_with('|')).unwrap_or(line)
        }
        _ => line,
    }
}

/// The list after a name, as in `easy = [0, 5, …]`.
pub fn after_list_name(line: &str) -> Option<&str> {
    let (name, list) = line.split_once('[')?;
    name.trim_end().ends_with(['=', ':']).then_some(list)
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

/// Whether these number `size` rows or columns, from 1 as people do or from 0 as programs do.
pub fn count_to(size: usize, cells: impl Iterator<Item = u8> + Clone) -> bool {
    let numbers = cells.map(usize::from);
    numbers.clone().eq(1..=size) || numbers.eq(0..size)
}
