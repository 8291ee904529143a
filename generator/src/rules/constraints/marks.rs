//! The marks X and V, which stand between two cells and give their sum as a Roman numeral.

use super::Rule;

pub const BOTH: [Rule; 2] = [Rule::X, Rule::V];

pub fn x(one: u8, two: u8) -> bool {
    one + two == 10
}

pub fn v(one: u8, two: u8) -> bool {
    one + two == 5
}

pub fn either(one: u8, two: u8) -> bool {
    x(one, two) || v(one, two)
}
