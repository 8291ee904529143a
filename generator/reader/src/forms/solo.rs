//! A game ID of Simon Tatham's Solo, such as `3x3x:a1e3_4…`: the size of a box (or the side and `j`
//! for a Jigsaw), `x` for diagonals and `k` for a Killer. After the colon come the givens, any
//! regions, and any cages and their sums, with commas between.

use super::{Read, Written, large};
use crate::text::signs;
use crate::{Fault, layouts, said::Said};
use sudoku_press_generator::Kind;

const DAMAGED: Fault = Fault::DamagedCode("Solo");

pub fn read(line: &str) -> Read<'_> {
    line.match_indices(':').take(8).find_map(|(colon, _)| {
        let start = line[..colon].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
        let is_in_id = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | ',');
        let (flags, rest) = (&line[start..colon], &line[colon + 1..]);
        let (high, flags) = number(flags)?;
        let (wide, flags) = flags.strip_prefix('x').and_then(number).unwrap_or((1, flags));
        let count = 1 + flags.matches('j').count() + 2 * flags.matches('k').count();
        let parts = Vec::from_iter(rest.split(|c| !is_in_id(c)).next()?.split(',').take(count));
        // Another program may write a size before plain cells, or a time before a word.
        let is_coded = parts[0].contains(|c: char| c.is_ascii_lowercase() && c != 'x');
        let is_sized = (wide > 1 || flags.contains('j')) && (4..=36).contains(&(high * wide));
        let is_long = parts.len() > 1 || parts[0].contains(|c: char| c.is_ascii_digit());
        let word = &line[start..colon + parts.iter().map(|part| part.len() + 1).sum::<usize>()];
        (is_coded && is_sized && is_long).then(|| puzzle(word, (high, wide), flags, &parts))
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn puzzle<'a>(
    word: &'a str,
    boxes: (usize, usize),
    flags: &str,
    parts: &[&str],
) -> Result<Written<'a>, Fault> {
    let (size, mut said, mut parts) = (boxes.0 * boxes.1, Said::default(), parts.iter());
    said.add_kind(match boxes {
        (3, 3) | (9, 1) => Ok(Kind::Classic),
        (4, 4) if !flags.contains(['j', 'k', 'x']) => Ok(Kind::Sixteen),
        _ if size == 16 => Err(Fault::Mixed(Kind::Sixteen, "a variant")),
        _ if size > 9 => Err(Fault::OtherSize(size)),
        _ if flags.contains(['j', 'k', 'x']) => {
            Err(Fault::UnreadForm("a small Diagonal, Jigsaw or Killer of Solo's"))
        }
        (2, 2) => Ok(Kind::FourByFour),
        (2, 3) => Ok(Kind::SixBySix),
        (3, 2) => Err(Fault::UnreadForm("a 6x6 whose boxes are 3 high and 2 wide")),
        _ => Err(Fault::OtherSize(size)),
    }?);
    let mut next = || parts.next().copied().ok_or(DAMAGED);
    let givens = numbers(next()?, size)?;
    let givens = Vec::from_iter(givens.iter().map(|&it| it as u8));
    if said.size().is_wide() {
        let sudoku = large::of_values(said.size(), givens).map_err(|_| DAMAGED)?;
        return Ok(Written { names_rules: true, ..Written::of(word, sudoku) });
    }
    if flags.contains('x') {
        said.add_kind(Kind::Diagonal);
    }
    if flags.contains('j') {
        said.add_rules(layouts::jigsaw(&outlined(next()?)?));
    }
    if flags.contains('k') {
        said.add_rules(layouts::killer(&outlined(next()?)?, &numbers(next()?, size)?));
    }
    let grid = signs::grid(&givens, size);
    Ok(Written::new(word, grid.map_err(|_| DAMAGED)?, Some(said.rules()?)))
}

/// A number for each cell. `a` to `z` is a run of 1 to 26 zeros, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Result<Vec<usize>, Fault> {
    let mut cells = Vec::new();
    while let Some(sign) = text.bytes().next().filter(|_| cells.len() <= size * size) {
        if sign.is_ascii_digit() {
            let (value, rest) = number(text).filter(|it| it.0 <= 45).ok_or(DAMAGED)?;
            cells.push(value);
            text = rest;
        } else {
            cells.resize(cells.len() + usize::from(sign.saturating_sub(b'a' - 1)), 0);
            text = &text[1..];
        }
    }
    if cells.len() == size * size { Ok(cells) } else { Err(DAMAGED) }
}

/// The parts that walls divide a 9×9 grid into. The 144 inner edges are listed along each row and
/// then down each column. `_` and `a` to `y` are 0 to 25 open edges and a wall, and `z` has no wall.
fn outlined(text: &str) -> Result<Vec<usize>, Fault> {
    let mut is_open = Vec::new();
    for sign in text.bytes().take(146) {
        is_open.resize(is_open.len() + usize::from(sign.saturating_sub(b'a' - 1).min(25)), true);
        is_open.extend((sign != b'z').then_some(false));
    }
    let edge = |a: usize, b| if b == a + 1 { a / 9 * 8 + a % 9 } else { 72 + a % 9 * 8 + a / 9 };
    // A last wall ends the list.
    (is_open.len() == 145).then(|| layouts::parts(|a, b| is_open[edge(a, b)])).ok_or(DAMAGED)
}
