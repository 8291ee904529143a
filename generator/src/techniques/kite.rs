//! 2-String Kite: a row and a column have two places each for a digit. One end
//! of each lies in the same box, so at least one of the far ends holds the digit.

use super::sight::{holding, joined_links, strong_links};
use super::{Found, Search};
use crate::{Candidates, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let rules = position.rules();
    W::digits().find_map(|digit| {
        let [rows, columns] =
            [rules.rows(), rules.columns()].map(|lines| strong_links(position, digit, lines));
        rows.iter().find_map(|&(row, [row_knot, row_end])| {
            let kite = holding(rules.blocks(), row_knot)?;
            let in_kite = |cell| kite.cells().contains(cell);
            columns.iter().find_map(|&(column, [column_knot, column_end])| {
                let tied = in_kite(column_knot) && column_knot != row_knot;
                if !tied || in_kite(row_end) || in_kite(column_end) {
                    return None;
                }
                let cells = [row_end, row_knot, column_knot, column_end];
                joined_links(search, position, digit, cells, ([row, column], kite))
            })
        })
    })
}
