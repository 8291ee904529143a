//! Makes a grid of rows that belong together, or says why they are not one.

use super::layout::grid_lines;
use super::margins::count_to;
use super::row::Fields;
use crate::text::large_signs::Sign;
use crate::text::signs;
use crate::{Fault, ReadError};
use sudoku_press_generator::{Grid, Rules};

/// A row of a grid, with its place in the input.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// How strongly it is set apart from the row before.
    pub gap: usize,
    pub fields: Result<Fields, Fault>,
    /// What it holds if it is a row of a large grid.
    pub signs: Vec<Sign>,
}

impl Row {
    /// How many of its `size` cells have a sign.
    pub fn written(&self, size: usize) -> usize {
        self.fields.as_ref().map_or(size, |fields| fields.iter().flatten().count())
    }

    /// Whether it has a sign in every cell, so that dashes after it can only be a rule.
    pub fn is_written_out(&self, size: usize) -> bool {
        self.written(size) >= size && !self.may_be_heading(size)
    }

    /// Its cell, if it has just one.
    pub fn lone_cell(&self) -> Option<u8> {
        if let Ok([cell]) = self.fields.as_deref() { *cell } else { None }
    }

    /// Whether it looks like the numbers above a grid's columns.
    pub fn may_be_heading(&self, size: usize) -> bool {
        self.fields.as_ref().is_ok_and(|fields| count_to(size, fields.iter().flatten().copied()))
    }
}

/// How many rows high a box is.
pub fn box_height(shape: &Rules) -> usize {
    shape.size().isqrt()
}

/// `rows` must not be empty.
pub fn grid(rows: &[Row], shape: &Rules) -> Result<Grid, ReadError> {
    let size = shape.size();
    let has_heading = rows.len() == size + 1 && rows[0].may_be_heading(size);
    let rows = &rows[usize::from(has_heading)..];
    let fields =
        rows.iter().map(|row| row.fields.as_deref().map_err(|fault| fault.clone().at(row.line)));
    let table = fields.collect::<Result<Vec<_>, _>>()?;
    // Where every cell has a sign, empty fields are only spacing.
    let cells: Vec<u8> = if rows.iter().all(|row| row.written(size) == size) {
        table.concat().into_iter().flatten().collect()
    } else {
        let columns = columns(&table, rows, shape)?;
        let cells = table.iter().flat_map(|fields| columns.iter().map(|&column| fields[column]));
        cells.map(Option::unwrap_or_default).collect()
    };
    for (row, cells) in rows.iter().zip(cells.chunks(size)) {
        signs::check_digits(cells.iter().copied(), size).map_err(|fault| fault.at(row.line))?;
    }
    signs::grid(&cells, size).map_err(|_| Fault::RowCount(rows.len()).at(rows[0].line))
}

/// The columns that hold the cells.
fn columns(table: &[&[Option<u8>]], rows: &[Row], shape: &Rules) -> Result<Vec<usize>, ReadError> {
    let size = shape.size();
    let has_row_numbers = table.iter().all(|fields| fields.len() == size + 1)
        && count_to(size, table.iter().filter_map(|fields| fields[0]));
    if has_row_numbers {
        return Ok((1..=size).collect());
    }
    let (width, line) = (table[table.len() / 2].len(), rows[0].line);
    let have_width = |width| table.iter().filter(|fields| fields.len() == width).count();
    let is_square = width == rows.len() && have_width(width) == width;
    if is_square && width >= 4 && !(size..=size + size / 4).contains(&width) {
        return Err(Fault::OtherSize(width).at(line));
    }
    // So many cells were more likely meant as a whole puzzle than as a row.
    let wrong_length =
        |cells| if cells > 3 * size { Fault::CellCount(cells) } else { Fault::RowLength(cells) };
    let expected = if have_width(width) * 2 > rows.len() { width.max(size) } else { size };
    if let Some((fields, row)) = table.iter().zip(rows).find(|row| row.0.len() != expected) {
        return Err(wrong_length(fields.len()).at(row.line));
    }
    if expected == size {
        return Ok((0..size).collect());
    }
    let is_in_use = |column: usize| table.iter().any(|fields| fields[column].is_some());
    let in_use: Vec<bool> = (0..width).map(is_in_use).collect();
    match grid_lines(&in_use, size, size / box_height(shape)) {
        Some(Ok(columns)) if columns.len() == size => Ok(columns),
        Some(Err(fault)) => Err(fault.at(line)),
        _ => Err(wrong_length(width).at(line)),
    }
}
