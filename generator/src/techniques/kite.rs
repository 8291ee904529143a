//! 2-String Kite: a row and a column have two places each for a digit. One end
//! of each lies in the same box, so at least one of the far ends holds the digit.

use super::sight::{joined_links, strong_links};
use crate::{Candidates, Deduction, Digit, Technique, Unit, UnitKind};

pub fn find(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        let [rows, columns] = [UnitKind::Row, UnitKind::Column]
            .map(|kind| strong_links(position, digit, Unit::all_of(kind)));
        rows.iter().find_map(|&(row, [row_knot, row_end])| {
            let kite = row_knot.block();
            columns.iter().find_map(|&(column, [column_knot, column_end])| {
                let tied = column_knot.block() == kite && column_knot != row_knot;
                if !tied || row_end.block() == kite || column_end.block() == kite {
                    return None;
                }
                let cells = [row_end, row_knot, column_knot, column_end];
                joined_links(technique, position, digit, cells, ([row, column], kite))
            })
        })
    })
}
