//! A cage: its digits differ, and add up to its sum if it has one.

use crate::rules::Primitive;
use crate::{CellSet, Width};

pub fn lower<W: Width>(cells: CellSet<W>, sum: Option<u32>, out: &mut Vec<Primitive<W>>) {
    out.push(Primitive::Differ(cells));
    out.extend(sum.map(|sum| Primitive::Sum(cells, CellSet::EMPTY, sum)));
}
