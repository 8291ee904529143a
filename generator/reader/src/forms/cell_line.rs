//! A whole puzzle written as one word, among an id, a solution, a rating or a comment.

use super::{Read, Written};
use crate::text::signs::{self, FEWEST_GIVENS, cell};
use crate::{Fault, layouts};
use sudoku_press_generator::{Grid, Kind, Rules};

/// A word with this many cells was meant to be a puzzle: no row of any grid is as long.
const FEWEST_CELLS: usize = 26;

/// None if no word of the line is anything like a puzzle. Another word may be its map of regions.
pub fn read<'a>(line: &'a str, rules: &Rules) -> Read<'a> {
    let is_in_word =
        |c: char| c.is_alphanumeric() || cell(c).is_some() || "-+?\u{fffd}".contains(c);
    let words = || line.split(|character| !is_in_word(character));
    let (mut open, mut full, mut fault, mut map) = (Vec::new(), Vec::new(), None, None);
    for word in words() {
        if let Some(regions) = layouts::region_map(word.as_bytes()) {
            map = Some(regions);
        } else if is_meant_as_puzzle(word, rules) {
            match grid(word, rules) {
                Ok(grid) if !signs::is_full(&grid, rules.size()) => open.push((word, grid)),
                Ok(grid) => full.push((word, grid)),
                Err(found) => fault = fault.or(Some(found)),
            }
        }
    }
    let rounded = || words().any(is_rounded).then_some(Fault::Rounded);
    let misspelt = || {
        let shaped = line.split(signs::is_drawing).filter(|word| signs::is_grid_shaped(word));
        shaped.filter_map(|word| signs::cells(word).err()).map(Fault::Character).next()
    };
    let (word, grid) = match open[..] {
        [only] => only,
        [] if fault.is_none() && full.is_empty() && map.is_some() => {
            return Some(Err(map?.map_or_else(|fault| fault, Fault::LoneMap)));
        }
        // A solution must not stand in for its damaged puzzle.
        [] => match fault.or_else(rounded).or_else(misspelt) {
            Some(fault) => return Some(Err(whole_line_fault(line, rules).unwrap_or(fault))),
            None => *full.first()?,
        },
        _ => return Some(Err(Fault::SeveralPuzzles(open.len()))),
    };
    let has_solution = open.len() + full.len() > 1;
    Some(map.transpose().map(|rules| Written { has_solution, ..Written::new(word, grid, rules) }))
}

/// The grid that `text` holds, and nothing else.
pub fn grid(text: &str, rules: &Rules) -> Result<Grid, Fault> {
    if let (9, Ok(grid)) = (rules.size(), text.parse()) {
        return Ok(grid);
    }
    let cells = signs::cells(text).map_err(Fault::Character);
    cells.and_then(|cells| signs::grid(&cells, rules.size())).map_err(|fault| {
        match signs::symbols(text).count() {
            625 => Fault::OtherSize(25),
            // Nine places for the candidates of each cell.
            729 => Fault::PencilMarks,
            _ => fault.in_size(rules.size()),
        }
    })
}

/// The fault of a line that would be a puzzle if a smaller kind had been asked for.
pub fn unnamed_kind(line: &str, size: usize) -> Option<Fault> {
    let fits = |kind| Rules::of(kind).is_ok_and(|it| matches!(read(line, &it), Some(Ok(_))));
    let kind = Kind::ALL.iter().copied().find(|&kind| kind.size() < size && fits(kind))?;
    Some(Fault::OtherSize(kind.size()))
}

/// The fault of a line with no puzzle. A list of many cells in JSON is never taken for a title.
pub fn better_fault(
    line: &str,
    size: usize,
    fault: Option<Fault>,
    is_no_row: bool,
) -> Option<Fault> {
    let cells = || line.split([',', '[', ']', ' ', '"']).filter(|word| word.parse::<u8>().is_ok());
    let is_list = || is_no_row && line.contains('[') && cells().count() >= FEWEST_GIVENS;
    match fault {
        Some(Fault::SeveralPuzzles(_)) if signs::is_json(line) => Some(Fault::Tree),
        None if signs::is_json(line) && is_list() => Some(Fault::Tree),
        None | Some(Fault::CellCount(_) | Fault::InSize(..)) => unnamed_kind(line, size).or(fault),
        _ => fault,
    }
}

/// A stray sign cuts a puzzle into two words, and is the better thing to report.
fn whole_line_fault(line: &str, rules: &Rules) -> Option<Fault> {
    (signs::symbols(line).count() == rules.cells().len()).then(|| grid(line, rules).err())?
}

/// Digits tell it from a rule, and their share from an address or a checksum.
fn is_meant_as_puzzle(word: &str, rules: &Rules) -> bool {
    let whole = rules.size().pow(2);
    if word.len() < FEWEST_CELLS.min(whole * 3 / 4) {
        return false;
    }
    let cells = word.chars().filter(|&c| cell(c).is_some() || c == '-' || c == '?').count();
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    let is_empty_grid = word.len() == whole && word.bytes().all(|byte| byte == b'.');
    is_empty_grid || has_digit && (cells * 4 >= word.len() * 3 || word.len() == 625)
}

/// `4.08077E+80` is all that a spreadsheet keeps of 81 digits. Leading zeros lower the power.
fn is_rounded(word: &str) -> bool {
    word.split_once(['e', 'E']).is_some_and(|(digits, power)| {
        let is_number =
            !digits.is_empty() && digits.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
        is_number
            && power.strip_prefix('+').is_some_and(|power| matches!(power.parse(), Ok(40..=81u8)))
    })
}
