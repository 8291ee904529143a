//! Skyscraper, finned X-Wing, 2-String Kite and Empty Rectangle, as what they have in common:
//! a candidate is false if it would leave two houses with places that clash.

use super::Field;
use crate::{CellSet, House, Rules, Width};

pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let (rules, mut any) = (field.rules, false);
    for digit in W::digits() {
        let open = field.open(digit);
        let is_false = |&cell: &_| clashes(rules, open, open - rules.peers(cell) - cell.into());
        any |= field.strike(digit, open.iter().filter(is_false).collect());
    }
    any
}

/// The cells that lines of one direction are left with, where that is one cell.
#[derive(Default)]
struct Forced<W: Width> {
    cells: CellSet<W>,
    /// Those whose line had two places.
    strongly: CellSet<W>,
}

fn clashes<W: Width>(rules: &Rules<W>, open: CellSet<W>, left: CellSet<W>) -> bool {
    let [by_rows, by_columns] = [rules.rows(), rules.columns()].map(|lines| {
        let mut forced = Forced::default();
        for line in lines {
            if let Some(cell) = (left & line.cells()).only() {
                forced.cells.insert(cell);
                if ((open - left) & line.cells()).only().is_some() {
                    forced.strongly.insert(cell);
                }
            }
        }
        forced
    });
    let is_kite = |block: &House<W>| {
        let [one, other] = [by_rows.strongly, by_columns.strongly].map(|it| it & block.cells());
        !one.is_empty() && !other.is_empty() && (one | other).only().is_none()
    };
    !by_rows.strongly.is_empty()
        && !by_columns.strongly.is_empty()
        && rules.blocks().iter().any(is_kite)
        || crosses(&by_rows, rules.columns(), rules.blocks(), left)
        || crosses(&by_columns, rules.rows(), rules.blocks(), left)
}

/// Whether a crossing line gets a forced cell, and either another or all that a box has left.
fn crosses<W: Width>(
    forced: &Forced<W>,
    across: &[House<W>],
    blocks: &[House<W>],
    left: CellSet<W>,
) -> bool {
    across.iter().any(|line| {
        let here = forced.cells & line.cells();
        let Some(cell) = here.only() else { return !here.is_empty() };
        forced.strongly.contains(cell)
            && blocks.iter().map(|block| left & block.cells()).any(|places| {
                !places.is_empty() && !places.contains(cell) && places.is_subset(line.cells())
            })
    })
}
