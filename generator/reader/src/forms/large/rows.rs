//! Large grids that are drawn in rows, in a text or on a sheet.

use super::of_signs;
use crate::forms::drawn::{self, BLANK_GAP, Row};
use crate::text::large_signs::{self, FEWEST_IN_ROW, Sign};
use crate::written::Written;
use crate::{Fault, ReadError};
use std::ops::Range;
use sudoku_press_generator::{Kind, Rules};

/// A Samurai's rows, and the numbers beside them, are the longest.
const MOST_IN_ROW: usize = 22;

/// How many rows a Samurai has that are as short as a classic grid's.
const SHORT_ROWS: usize = 3;

/// A puzzle or a fault, with its line.
type Reading = (usize, Result<Written<'static>, Fault>);

/// The signs of a line that may be a row of a large grid. Any other line has none.
pub fn row(line: &str) -> Vec<Sign> {
    let signs = large_signs::all_in(drawn::inside(line)).unwrap_or_default();
    let count = |test: fn(&Sign) -> bool| signs.iter().filter(|sign| test(sign)).count();
    let letters = count(|it| matches!(it, Sign::Letter(_)));
    let is_rule = line.contains(['-', '_', '*', '#'])
        && count(|it| !matches!(it, Sign::Empty | Sign::Blank)) == 0
        && !line.contains('.');
    // Words repeat their letters, and use those past P.
    let repeats = signs
        .iter()
        .enumerate()
        .filter(|(at, it)| it.is_high() && signs[..*at].contains(it))
        .count();
    let is_text = letters > 1 && repeats + count(|it| matches!(it, Sign::Letter(16..))) > 1;
    let is_too_long = signs.len() == 25
        || count(|it| *it != Sign::Blank) > MOST_IN_ROW
        || signs.len() > 2 * MOST_IN_ROW;
    if is_rule || is_text || is_too_long { Vec::new() } else { signs }
}

/// Whether these signs of a [`row`] are too many for a 9×9 grid's.
pub fn is_row(signs: &[Sign]) -> bool {
    signs.len() >= FEWEST_IN_ROW
}

/// Whether they are a 16×16's, though they might pass for a title. A date or a number repeats figures.
pub fn is_lettered_row(signs: &[Sign]) -> bool {
    let givens = signs.iter().filter(|it| matches!(it, Sign::Number(1..) | Sign::Letter(_)));
    let givens = Vec::from_iter(givens);
    let is_sound =
        |(at, it): (usize, &&Sign)| !givens[..at].contains(it) && !matches!(it, Sign::Letter(16..));
    let is_sized = signs.len() == 16 || is_row(signs) && signs.len() - givens.len() > 3;
    is_sized
        && givens.iter().any(|it| it.is_high())
        && givens.iter().enumerate().filter(|it| !is_sound(*it)).count() <= 1
}

/// The runs of rows that are long enough for a large grid.
pub fn runs(rows: &[Row]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..rows.len()).filter(|&at| is_row(&rows[at].signs)) {
        match runs.last_mut() {
            Some(run) if at - run.end <= SHORT_ROWS => run.end = at + 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

/// The grids in such a run. None if it is not of large grids, as on a sheet with wide margins.
pub fn in_rows(rows: &[Row]) -> Option<Vec<Reading>> {
    let kind = kind_of(rows)?;
    let side = kind.geometry().side();
    // An empty row, or a heading, is part of a grid only where the count of rows needs it.
    let is_filled = |row: &Row| written(row).count() > 0;
    let tests: [&dyn Fn(&Row) -> bool; 3] =
        [&is_filled, &|row| is_filled(row) && !counts_up(written(row)), &|_| true];
    let is_even = |test: &&dyn Fn(&Row) -> bool| {
        rows.iter().filter(|row| test(row)).count().is_multiple_of(side)
    };
    let is_kept = tests.into_iter().find(is_even).unwrap_or(&is_filled);
    let (mut kept, mut gap) = (Vec::new(), 0);
    for row in rows {
        gap += row.gap + if is_kept(row) { 0 } else { BLANK_GAP };
        if is_kept(row) {
            kept.push(Row { gap: std::mem::take(&mut gap).min(drawn::WIDEST_GAP), ..row.clone() });
        }
    }
    let read = |group: Range<usize>| match cells(&kept[group.clone()], kind) {
        Ok(signs) => (kept[group.start].line, of_signs(&signs)),
        Err(ReadError { line, fault: Fault::RowCount(_) | Fault::RowLength(_) })
            if kind == Kind::Samurai =>
        {
            (line, Err(Fault::SamuraiShape))
        }
        Err(error) => (error.line, Err(error.fault.in_size(kind.size()))),
    };
    Some(drawn::groups(&kept, side, kind.geometry().box_height).into_iter().map(read).collect())
}

fn kind_of(rows: &[Row]) -> Option<Kind> {
    let high =
        rows.iter().filter(|row| is_row(&row.signs) && written(row).any(Sign::is_high)).count();
    let has_width = |width| rows.iter().any(|row| written(row).count() == width);
    // Row numbers on a Samurai's sheet are high too.
    let has_samurais_rows = has_width(18) && has_width(21)
        || (20..=MOST_IN_ROW).contains(&columns_in_use(rows).len()) && high * 3 < rows.len() * 2;
    if has_samurais_rows && rows.len() >= 18 {
        Some(Kind::Samurai)
    } else {
        (high > 1 && high * 4 >= rows.len()).then_some(Kind::Sixteen)
    }
}

/// The signs of the cells, with or without a Samurai's gaps. `rows` must not be empty.
fn cells(rows: &[Row], kind: Kind) -> Result<Vec<Sign>, ReadError> {
    let (side, line) = (kind.geometry().side(), rows[0].line);
    if rows.len() != side {
        return Err(Fault::RowCount(rows.len()).at(line));
    }
    for row in rows {
        if let Some(column) = row.signs.iter().position(|&sign| sign == Sign::Spoilt) {
            return Err(Fault::Field(column + 1).at(row.line));
        }
    }
    let in_play = Rules::of_any(kind).map_err(|error| Fault::from(error).at(line))?.cells();
    let misfit = |(at, row): &(usize, &Row)| {
        written(row).count() != in_play.iter().filter(|cell| cell.row() == *at).count()
    };
    // Where every cell has a sign, empty fields are only spacing.
    let Some((_, misfit)) = rows.iter().enumerate().find(misfit) else {
        return Ok(rows.iter().flat_map(written).collect());
    };
    let width = rows[side / 4].signs.len().max(side);
    let of_length = |row: &Row| Fault::RowLength(row.signs.len()).at(row.line);
    if let Some(odd) = rows.iter().find(|row| row.signs.len() != width) {
        return Err(of_length(if rows.iter().any(|it| it.signs.contains(&Sign::Blank)) {
            odd
        } else {
            misfit
        }));
    }
    let margin = usize::from(width > side && counts_up(rows.iter().map(|row| row.signs[0])));
    let mut columns = Vec::from_iter(margin..width);
    if columns.len() > side {
        let in_use = columns_in_use(rows);
        columns.retain(|column| in_use.contains(column));
    }
    if columns.len() != side {
        let is_unclear = columns.len() < side;
        return Err(if is_unclear { Fault::UnclearEdges.at(line) } else { of_length(&rows[0]) });
    }
    Ok(rows.iter().flat_map(|row| columns.iter().map(|&column| row.signs[column])).collect())
}

fn written(row: &Row) -> impl Iterator<Item = Sign> + Clone {
    row.signs.iter().copied().filter(|&sign| sign != Sign::Blank)
}

fn columns_in_use(rows: &[Row]) -> Vec<usize> {
    let is_in_use = |&column: &usize| {
        rows.iter().any(|row| row.signs.get(column).is_some_and(|&it| it != Sign::Blank))
    };
    (0..2 * MOST_IN_ROW).filter(is_in_use).collect()
}

/// Whether these number or letter the rows or the columns.
fn counts_up(signs: impl Iterator<Item = Sign> + Clone) -> bool {
    let from = |first: u8, sign: fn(u8) -> Sign| {
        signs.clone().zip(first..u8::MAX).all(|(it, n)| it == sign(n))
    };
    signs.clone().count() >= FEWEST_IN_ROW
        && (from(0, Sign::Number) || from(1, Sign::Number) || from(0, Sign::Letter))
}
