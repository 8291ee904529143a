//! Backtracking, and nothing else.

use super::{Values, fitting};

/// Up to two solutions.
pub fn solutions(givens: &Values) -> Vec<Values> {
    let mut found = Vec::new();
    if (0..81).all(|cell| givens[cell] == 0 || fitting(givens, cell).contains(&givens[cell])) {
        search(*givens, &mut found);
    }
    found
}

fn search(mut values: Values, found: &mut Vec<Values>) {
    let empty = (0..81).filter(|&cell| values[cell] == 0);
    let options = empty.map(|cell| (cell, fitting(&values, cell)));
    let Some((cell, digits)) = options.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(values);
    };
    for digit in digits {
        if found.len() < 2 {
            values[cell] = digit;
            search(values, found);
        }
    }
}
