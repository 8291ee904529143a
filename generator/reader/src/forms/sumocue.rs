//! SumoCue's Jigsaw: `SumoCueV1`, and then for each cell `=`, its digit or 0, `J` and its region.

use super::{Read, Written, word_with};
use crate::text::signs;
use crate::{Fault, layouts};

const MARK: &str = "SumoCueV1=";

pub fn read(line: &str) -> Read<'_> {
    let word = word_with(line, MARK)?.split(',').find(|word| word.contains(MARK))?;
    let code = word.split_once(MARK)?.1;
    if code.contains('+') || !code.contains('J') {
        return Some(Err(Fault::UnreadForm("a Killer of SumoCue's")));
    }
    let cell = |cell: &str| match *cell.as_bytes() {
        [digit @ b'0'..=b'9', b'J', region @ b'0'..=b'9'] => {
            Some((digit - b'0', usize::from(region - b'0')))
        }
        _ => None,
    };
    let cells: Option<(Vec<u8>, Vec<usize>)> = code.split('=').map(cell).collect();
    let cells = cells.filter(|it| it.0.len() == 81).ok_or(Fault::DamagedCode("SumoCue"));
    Some(cells.and_then(|(digits, regions)| {
        Ok(Written::new(word, signs::grid(&digits, 9)?, Some(layouts::jigsaw(&regions)?)))
    }))
}
