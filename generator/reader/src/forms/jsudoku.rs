//! JSudoku's Killer: `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell 256 times its
//! cage's sum, plus the cage's index.

use super::{Read, Written, word_with};
use crate::named::Named;
use crate::{Fault, layouts};
use sudoku_press_generator::{Grid, Kind};

pub fn read(line: &str) -> Read<'_> {
    let word = word_with(line, ":k:")?.split(',').find(|word| word.contains(":k:"))?;
    let (start, cells) = word.split_once(":k:")?;
    let cells = cells.split_terminator(':').map(|cell| cell.parse::<u16>().map(usize::from));
    let cells = cells.collect::<Result<Vec<_>, _>>().unwrap_or_default();
    let rules = match start.split_once(':')? {
        ("3x3", flag @ ("" | "d")) if cells.len() == 81 => {
            let kind = Named::Kind(if flag == "d" { Kind::Diagonal } else { Kind::Classic });
            let sums = Vec::from_iter(cells.iter().map(|cell| cell / 256));
            layouts::killer(&cells, &sums).and_then(|cages| kind.applied_to(cages))
        }
        ("3x3", "" | "d") => Err(Fault::DamagedCode("JSudoku")),
        _ => Err(Fault::UnreadForm("a Killer of JSudoku's with another size or more rules")),
    };
    Some(rules.map(|rules| Written::new(word, Grid::EMPTY, Some(rules))))
}
