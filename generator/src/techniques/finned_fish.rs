//! Finned fish: a fish but for some extra places, the fins, which share a box.
//! Either a fin holds the digit or the fish is real, so a candidate that both
//! would strike out is false. A fish that lacks a corner ("sashimi") counts too.

use super::combinations::submasks;
use super::fish::Lines;
use super::{Found, Search};
use crate::rules::cells_of;
use crate::{Candidates, Width};
use std::iter::successors;

pub fn find<const N: usize, W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    Lines::all(position).find_map(|lines| {
        let open =
            lines.crossings.as_ref().iter().rev().fold(0, |all, &it| all << 1 | u16::from(it != 0));
        let mut bases = submasks(open, N as u32).filter(|base| base.count_ones() as usize == N);
        bases.find_map(|base| with_base(search, position, &lines, base))
    })
}

fn with_base<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    lines: &Lines<W>,
    base: u16,
) -> Found<W> {
    let size = base.count_ones();
    let crossed_by = |chosen: u16| {
        let ones = successors(Some(chosen), |rest| Some(rest & rest.wrapping_sub(1)));
        let places = ones.take_while(|&rest| rest != 0).map(u16::trailing_zeros);
        places.fold(0, |all, place| all | lines.crossings[place as usize])
    };
    // The lines of each band or stack. A box is where one of each meet.
    let side = position.rules().geometry().box_width;
    let bands = (0..side).map(|band| ((1u16 << side) - 1) << (band * side));
    bands.clone().filter(|band| band & base != 0).find_map(|band| {
        let (finned, plain) = (crossed_by(base & band), crossed_by(base & !band));
        (plain.count_ones() <= size).then_some(())?;
        bands.clone().find_map(|stack| {
            // Every place outside the fins' box has to be covered.
            let needed = plain | finned & !stack;
            if needed.count_ones() > size {
                return None;
            }
            let covers = submasks(stack & !needed, size).map(|optional| needed | optional);
            let has_fins = |cover: &u16| cover.count_ones() == size && finned & !cover != 0;
            covers.filter(has_fins).find_map(|cover| {
                let beside_fins =
                    cells_of(lines.base(band & !base)) & cells_of(lines.cover(stack & cover));
                let remove = position.within(beside_fins, lines.digit.into());
                search.removing(remove, || lines.evidence(position, base, cover))
            })
        })
    })
}
