//! The rules of each kind, as lists of cells.

use super::marks::Mark;
use std::sync::LazyLock;

pub type Cells = Vec<usize>;

pub static CLASSIC: LazyLock<Board> = LazyLock::new(|| Board::of("classic"));

/// The top left cell of each grid, on a sheet of 21 rows and columns.
pub const SAMURAI_CORNERS: [usize; 5] = [0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12];

#[derive(Clone, Default)]
pub struct Board {
    pub size: usize,
    pub cells: Cells,
    /// The rows, the columns, the boxes or regions, and any diagonals or windows.
    pub houses: Vec<Cells>,
    pub cages: Vec<(Cells, u32)>,
    pub marks: Vec<Mark>,
    pub peers: Vec<Cells>,
}

impl Board {
    /// A Jigsaw and a Killer begin as the classic board.
    pub fn of(kind: &str) -> Self {
        let (size, height, width) = match kind {
            "16x16" => return Self::large(4, &[0]),
            "samurai" => return Self::large(3, &SAMURAI_CORNERS),
            "4x4" => (4, 2, 2),
            "6x6" => (6, 2, 3),
            _ => (9, 3, 3),
        };
        let cells: Cells = (0..81).filter(|cell| cell / 9 < size && cell % 9 < size).collect();
        let place = |c: usize| [c / 9, c % 9, c / 9 / height * (size / width) + c % 9 / width];
        let house =
            |n: usize| cells.iter().copied().filter(move |&c| place(c)[n / size] == n % size);
        let mut houses: Vec<Cells> = (0..3 * size).map(|n| house(n).collect()).collect();
        if kind == "diagonal" {
            houses.push((0..9).map(|n| 10 * n).collect());
            houses.push((1..10).map(|n| 8 * n).collect());
        }
        if kind == "windoku" {
            houses.extend(
                [10, 14, 46, 50].map(|at| (0..9).map(|n| at + n / 3 * 9 + n % 3).collect()),
            );
        }
        Self { size, cells, houses, ..Self::default() }.with_peers()
    }

    fn large(side: usize, corners: &[usize]) -> Self {
        let (size, mut houses) = (side * side, Vec::new());
        for (corner, n) in corners.iter().flat_map(|it| (0..size).map(move |n| (it, n))) {
            let in_box = |k| (n / side * side + k / side) * 21 + n % side * side + k % side;
            houses.push((0..size).map(|k| corner + n * 21 + k).collect());
            houses.push((0..size).map(|k| corner + k * 21 + n).collect());
            houses.push((0..size).map(|k| corner + in_box(k)).collect::<Cells>());
        }
        let cells = (0..441).filter(|cell| houses.iter().any(|it| it.contains(cell))).collect();
        Self { size, cells, houses, ..Self::default() }.with_peers()
    }

    pub fn with_regions(regions: Vec<Cells>) -> Self {
        let houses = [&CLASSIC.houses[..18], &regions].concat();
        Self { houses, ..CLASSIC.clone() }.with_peers()
    }

    pub fn with_cages(cages: Vec<(Cells, u32)>) -> Self {
        Self { cages, ..CLASSIC.clone() }.with_peers()
    }

    fn with_peers(mut self) -> Self {
        let count = if self.cells.len() > 81 { 441 } else { 81 };
        let mut sees = vec![vec![false; count]; count];
        for group in self.houses.iter().chain(self.cages.iter().map(|cage| &cage.0)) {
            group.iter().for_each(|&a| group.iter().for_each(|&b| sees[a][b] = a != b));
        }
        self.peers =
            sees.iter().map(|row| (0..count).filter(|&cell| row[cell]).collect()).collect();
        self
    }

    pub fn blocks(&self) -> &[Cells] {
        &self.houses[2 * self.size..3 * self.size]
    }

    pub fn sees(&self, one: usize, other: usize) -> bool {
        self.peers[one].contains(&other)
    }

    /// The digits that no peer of `cell` holds, rising.
    pub fn fitting(&self, values: &[u8], cell: usize) -> Vec<u8> {
        let taken = self.peers[cell].iter().fold(0, |taken, &peer| taken | 1 << values[peer]);
        (1..=self.size as u8).filter(|digit| taken >> digit & 1 == 0).collect()
    }
}

/// The cells that share a side with one of `cells` and are not among them, rising.
pub fn beside(cells: &[usize]) -> Cells {
    let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
    (0..81).filter(|&a| !cells.contains(&a) && cells.iter().any(|&b| touch(a, b))).collect()
}

pub fn is_connected(cells: &[usize]) -> bool {
    let mut reached = vec![cells[0]];
    while let Some(next) = beside(&reached).into_iter().find(|cell| cells.contains(cell)) {
        reached.push(next);
    }
    reached.len() == cells.len()
}
