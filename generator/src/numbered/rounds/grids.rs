//! The full grid of a round, and the rules that it obeys.

use super::regions;
use crate::numbered::fill::fill;
use crate::numbered::random::Random;
use crate::{Candidate, Candidates, Digit, Grid, Kind, Layout, Name, Number, Rules};
use std::sync::LazyLock;

/// A Killer's rules are the classic ones until an attempt lays out cages.
pub fn draw(name: Name, random: &mut Random) -> (Rules, Grid) {
    let rules = Rules::of(name.kind()).unwrap_or_default();
    loop {
        let drawn = match (name.kind().layout(), rules.kind()) {
            (Some(Layout::REGIONS), _) => {
                let solution = fill(random);
                regions::draw(&solution, random).map(|rules| (rules, solution))
            }
            (_, Kind::Classic) => Some((rules.clone(), fill(random))),
            (_, Kind::FourByFour) => Some((rules.clone(), deal(name))),
            _ => fill_tightest_first(&rules, random).map(|solution| (rules.clone(), solution)),
        };
        if let Some(drawn) = drawn {
            return drawn;
        }
    }
}

/// None at a dead end. Under extra houses, going back from one can take far longer than starting again.
fn fill_tightest_first(rules: &Rules, random: &mut Random) -> Option<Grid> {
    let (mut grid, mut empty) = (Grid::EMPTY, rules.cells());
    let mut fitting = [rules.digits(); 81];
    let mut counts = [rules.size(); 81];
    while let Some(cell) = empty.iter().min_by_key(|cell| counts[cell.index()]) {
        let choice = random.below(Some(counts[cell.index()]).filter(|&count| count > 0)?);
        let digit: Digit = fitting[cell.index()].iter().nth(choice)?;
        grid.set(cell, Some(digit));
        empty.remove(cell);
        for peer in (rules.peers(cell) & empty).iter() {
            counts[peer.index()] -= usize::from(fitting[peer.index()].contains(digit));
            fitting[peer.index()].remove(digit);
        }
    }
    Some(grid)
}

/// There are so few 4×4 grids that drawing them would soon repeat a puzzle. They are dealt like
/// cards instead, so numbers 1 to 288 all have different ones, and so have the next 288.
fn deal(name: Name) -> Grid {
    static PACK: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let rules = Rules::of(Kind::FourByFour).unwrap_or_default();
        completions(&Candidates::under(&rules, &Grid::EMPTY))
    });
    let place = (name.number().get() - 1) % PACK.len() as u32;
    let first = Number::new(name.number().get() - place).unwrap_or(Number::MIN);
    let mut order: Vec<&Grid> = PACK.iter().collect();
    Random::for_dealing(name.series().name(first)).shuffle(&mut order);
    *order[place as usize]
}

/// In rising order.
fn completions(position: &Candidates) -> Vec<Grid> {
    let Some(cell) = position.unsolved().first() else { return vec![*position.grid()] };
    let with = |digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        completions(&next)
    };
    position.digits_at(cell).iter().flat_map(with).collect()
}
