//! Draws a step as SVG. Each role has its own shape, so the picture reads without colour.

use super::shapes::{self, BOARD};
use super::{cells_of, witnesses};
use crate::{Candidate, Candidates, CellSet, Deduction, DigitSet, Evidence};

/// Room for the numbers of the rows and columns.
const LABEL_MARGIN: i32 = 28;

/// A step, with the position that it is made in.
#[derive(Clone, Copy, Debug)]
pub struct Diagram<'a> {
    position: &'a Candidates,
    step: &'a Deduction,
}

impl<'a> Diagram<'a> {
    /// The diagram of `step`, which was found in `position`.
    pub fn new(position: &'a Candidates, step: &'a Deduction) -> Self {
        Self { position, step }
    }

    /// The whole board with the reasoning on it.
    pub fn figure(&self) -> String {
        let entries = self.position.grid().entries();
        let digits: String =
            entries.map(|(cell, digit)| shapes::large_digit("filled", cell, digit)).collect();
        let body = [self.areas(), shapes::ruling(), digits, self.marks()].concat();
        svg(-LABEL_MARGIN, BOARD + LABEL_MARGIN + 2, &body)
    }

    /// The reasoning alone, to lay over a board that shows the filled cells.
    pub fn reasoning(&self) -> String {
        svg(0, BOARD, &(self.areas() + &self.marks()))
    }

    /// An overlay that shows where to look and gives nothing else away.
    pub fn pointer(&self) -> String {
        svg(0, BOARD, &self.ground())
    }

    /// An overlay that outlines `cells`.
    pub fn outlining(cells: CellSet) -> String {
        svg(0, BOARD, &outlines(cells))
    }

    /// Shades where the pattern is found: its units, and any of its cells outside them.
    fn ground(&self) -> String {
        let Evidence { pattern, partner, accent, base, .. } = &self.step.evidence;
        let partners = if self.step.place.is_some() { CellSet::EMPTY } else { cells_of(partner) };
        let cells = cells_of(pattern) | partners | cells_of(accent);
        let units: String = base.iter().map(|unit| shapes::area("base", unit.cells())).collect();
        units + &outlines(base.iter().fold(cells, |cells, unit| cells - unit.cells()))
    }

    fn areas(&self) -> String {
        let cover = self.step.evidence.cover.iter();
        self.ground() + &cover.map(|unit| shapes::area("cover", unit.cells())).collect::<String>()
    }

    fn marks(&self) -> String {
        match (self.step.place, witnesses(self.position, self.step)) {
            (Some(placed), Some(witnesses)) => self.single(placed, witnesses),
            _ => self.candidates(),
        }
    }

    /// A single is shown as a beginner finds it: from the filled cells, with no pencil marks.
    fn single(&self, Candidate { cell, digit }: Candidate, witnesses: CellSet) -> String {
        let mut marks: String =
            witnesses.iter().map(|cell| shapes::ring("witness", cell)).collect();
        for unit in &self.step.evidence.base {
            for blocked in ((unit.cells() & self.position.unsolved()) - cell.into()).iter() {
                let in_line = (blocked.row().cells() | blocked.column().cells()) & witnesses;
                marks.extend(in_line.first().map(|witness| shapes::sight_line(witness, blocked)));
                marks += &shapes::cross(blocked);
            }
        }
        marks + &shapes::large_digit("placed", cell, digit)
    }

    fn candidates(&self) -> String {
        let links = self.step.evidence.links.iter().map(|&link| shapes::link(link));
        let all = self.position.within(CellSet::ALL, DigitSet::ALL);
        links.chain(all.into_iter().map(|candidate| self.candidate(candidate))).collect()
    }

    fn candidate(&self, candidate: Candidate) -> String {
        let Evidence { digits, pattern, partner, accent, .. } = &self.step.evidence;
        let is_removed = self.step.remove.contains(&candidate);
        let is_partner = partner.contains(&candidate);
        let (mark, ink) = if accent.contains(&candidate) || self.step.place == Some(candidate) {
            ("accent", "on-accent")
        } else if is_partner {
            ("partner", "marked")
        } else if pattern.contains(&candidate) {
            ("pattern", "marked")
        } else if is_removed {
            ("removed", "marked")
        } else {
            let is_in_play = *digits == candidate.digit.into();
            return shapes::small_digit(if is_in_play { "marked" } else { "candidate" }, candidate);
        };
        let shape = if is_partner { shapes::square } else { shapes::disc };
        // The stroke goes under the digit, which must stay legible.
        let strike = if is_removed { shapes::strike(candidate) } else { String::new() };
        [shape(mark, candidate), strike, shapes::small_digit(ink, candidate)].concat()
    }
}

fn outlines(cells: CellSet) -> String {
    cells.iter().map(|cell| shapes::area("base", cell.into())).collect()
}

fn svg(origin: i32, side: i32, body: &str) -> String {
    let view = format!("{origin} {origin} {side} {side}");
    format!(r#"<svg class="diagram" viewBox="{view}" aria-hidden="true">{body}</svg>"#)
}
