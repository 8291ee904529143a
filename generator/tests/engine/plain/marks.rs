//! Thermometers, arrows and dots: what they strike, and how they are laid out.

use super::board::{Board, CLASSIC, Cells};
use super::random::Stream;
use super::rungs::{Position, Strike};

/// Its letter in the text of rules, and its cells.
pub type Mark = (char, Cells);

fn obeys(letter: char, digits: &[u8]) -> bool {
    match letter {
        't' => digits.is_sorted_by(|low, high| low < high),
        'a' => digits[1..].iter().sum::<u8>() == digits[0],
        'w' => digits[0].abs_diff(digits[1]) == 1,
        _ => digits[0] == 2 * digits[1] || digits[1] == 2 * digits[0],
    }
}

/// Whether more digits could make these obey it. This only saves time.
fn may_obey(letter: char, digits: &[u8]) -> bool {
    match letter {
        't' => obeys(letter, digits),
        'a' => digits[1..].iter().sum::<u8>() <= digits[0],
        _ => true,
    }
}

impl Board {
    pub fn lines_and_dots(&self, position: &Position, strike: Strike) {
        for (letter, cells) in &self.marks {
            let mut ways = vec![Vec::new()];
            for &cell in cells {
                let longer = |way: &Vec<u8>| {
                    let repeats =
                        |d| way.iter().zip(cells).any(|(&e, &c)| d == e && self.sees(c, cell));
                    let digits =
                        (1..=9).filter(|&d| position[cell] >> (d - 1) & 1 == 1 && !repeats(d));
                    Vec::from_iter(digits.map(|digit| [way, &[digit][..]].concat()))
                };
                ways = ways.iter().flat_map(longer).filter(|way| may_obey(*letter, way)).collect();
            }
            ways.retain(|way| obeys(*letter, way));
            for (place, &cell) in cells.iter().enumerate() {
                strike(cell, ways.iter().fold(!0, |unused, way| unused & !(1 << (way[place] - 1))));
            }
        }
    }
}

fn digits_at(grid: &[u8], cells: &[usize]) -> Vec<u8> {
    cells.iter().map(|&cell| grid[cell]).collect()
}

/// Rows down and columns across, from each cell of `line` to the next.
pub fn moves(line: &[usize]) -> Vec<(i32, i32)> {
    let places = Vec::from_iter(line.iter().map(|&cell| (cell as i32 / 9, cell as i32 % 9)));
    places.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)).collect()
}

/// Twice the middle of each of its cells and moves. Lines that share one of these meet or cross.
pub fn points(line: &[usize]) -> Vec<(usize, usize)> {
    let middle = |a: usize, b: usize| (a / 9 + b / 9, a % 9 + b % 9);
    let between = line.windows(2).map(|pair| middle(pair[0], pair[1]));
    line.iter().map(|&cell| middle(cell, cell)).chain(between).collect()
}

/// Whether it goes from neighbour to neighbour, bends by at most a right angle and never meets itself.
pub fn is_line(line: &[usize]) -> bool {
    let (moves, points) = (moves(line), points(line));
    moves.iter().all(|(down, across)| down.abs().max(across.abs()) == 1)
        && moves.windows(2).all(|pair| pair[0].0 * pair[1].0 + pair[0].1 * pair[1].1 >= 0)
        && (0..points.len()).all(|place| !points[..place].contains(&points[place]))
}

fn merit(line: &[usize]) -> usize {
    let moves = moves(line);
    let slanting = moves.iter().filter(|(down, across)| down * across != 0).count();
    4 * moves.len() - 2 * slanting - moves.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

pub fn lines(
    letter: char,
    count: usize,
    longest: usize,
    grid: &[u8],
    stream: &mut Stream,
) -> Option<Vec<Mark>> {
    let (mut begun, mut free) = (Vec::from_iter((0..81).map(|cell| vec![cell])), Vec::new());
    for length in 2..=longest {
        let longer = |line: &Cells| {
            let last = line[length - 2];
            Vec::from_iter(
                (last.saturating_sub(10)..81.min(last + 11)).map(|it| [line, &[it][..]].concat()),
            )
        };
        let is_hopeful = |line: &Cells| may_obey(letter, &digits_at(grid, line)) && is_line(line);
        begun = begun.iter().flat_map(longer).filter(is_hopeful).collect();
        free.extend(
            begun.iter().filter(|it| length >= 3 && obeys(letter, &digits_at(grid, it))).cloned(),
        );
    }
    free.sort();
    let lay = |_| {
        let most = free.iter().map(|line| merit(line)).max()?;
        let line =
            stream.pick(&Vec::from_iter(free.iter().filter(|it| merit(it) == most)))?.clone();
        let taken = points(&line);
        free.retain(|other| points(other).iter().all(|point| !taken.contains(point)));
        Some((letter, line))
    };
    (0..count).map(lay).collect()
}

/// Each pair of cells that a dot could join, with the colours that it could have.
pub fn possible_dots(grid: &[u8]) -> Vec<(Cells, Vec<char>)> {
    let pairs = CLASSIC.cells.iter().flat_map(|&cell| [vec![cell, cell + 1], vec![cell, cell + 9]]);
    let coloured = pairs.filter(|pair| pair[1] < 81 && is_line(pair)).map(|pair| {
        let colours =
            ['w', 'b'].into_iter().filter(|&it| obeys(it, &digits_at(grid, &pair))).collect();
        (pair, colours)
    });
    coloured.filter(|(_, colours): &(_, Vec<char>)| !colours.is_empty()).collect()
}

pub fn dots(count: usize, grid: &[u8], stream: &mut Stream) -> Option<Vec<Mark>> {
    let mut possible = possible_dots(grid);
    if possible.len() < count + 5 {
        return None;
    }
    stream.shuffle(&mut possible);
    possible.truncate(count);
    possible.into_iter().map(|(cells, colours)| Some((stream.pick(&colours)?, cells))).collect()
}
