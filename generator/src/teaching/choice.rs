//! Which step a teacher points to. The rater takes any of the easiest; a person sees some sooner.

use super::cells_of;
use crate::path::towards_next_digit;
use crate::{Candidates, Cell, Compiled, Deduction, Digit, DigitSet, Evidence};
use crate::{Level, Narrow, Technique, Width, next_step};

/// People do not rank these as the ladder does, so they are weighed together.
const SINGLES: [Technique; 3] =
    [Technique::NakedSingle, Technique::HiddenSingle, Technique::LastInCage];

/// Where the player is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus<W: Width = Narrow> {
    /// The selected cell.
    pub cell: Option<Cell<W>>,
    /// The digit that is picked out.
    pub digit: Option<Digit>,
}

/// How a step strikes the eye, soonest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    LoneNote,
    LastInHouse,
    LastInCage,
    OnePlaceInBlock,
    OnePlaceInLine,
    OneCandidate,
    Pattern,
}

/// Every single in `position`, or else every use of the easiest technique that has one.
pub fn easiest_steps<W: Compiled>(position: &Candidates<W>) -> Vec<Deduction<W>> {
    let easiest = next_step(position);
    match easiest.as_ref().map(|step| step.technique) {
        Some(technique) if SINGLES.contains(&technique) => {
            let mut steps: Vec<_> = SINGLES.iter().flat_map(|one| one.uses(position)).collect();
            // One subtraction is plainer than ruling out every other digit.
            let by_sum = Technique::LastInCage.uses(position);
            steps.retain(|step| {
                step.technique != Technique::NakedSingle
                    || by_sum.iter().all(|last| last.place != step.place)
            });
            steps
        }
        Some(technique) if !technique.is_last_resort() => technique.uses(position),
        // The search has weighed these already.
        _ => Vec::from_iter(easiest),
    }
}

/// As [`easiest_steps`], but on the hardest puzzles it passes over long steps that lead nowhere.
pub fn useful_steps<W: Compiled>(position: &Candidates<W>) -> Vec<Deduction<W>> {
    let steps = easiest_steps(position);
    let is_long = steps.first().is_some_and(|it| Level::needing(it.technique) == Level::Extreme);
    is_long.then(|| towards_next_digit(position)).flatten().map_or(steps, |step| vec![step])
}

/// The plainest of `steps` for a player with these `notes`, and of those the nearest to `focus`.
/// A step that `was_shown` already comes before all others.
pub fn first_seen<W: Width>(
    steps: Vec<Deduction<W>>,
    position: &Candidates<W>,
    notes: &[DigitSet],
    focus: Focus<W>,
    was_shown: impl Fn(&Deduction<W>) -> bool,
) -> Option<Deduction<W>> {
    // A technique with several arguments tries the easiest first.
    let easiest_variant = steps.first()?.evidence.variant;
    steps.into_iter().min_by_key(|step| {
        let Evidence { digits, links, proof, variant, .. } = &step.evidence;
        let distance = focus.cell.and_then(|cell| distance(step, cell));
        let is_off_digit = focus.digit.is_some_and(|digit| !digits.contains(digit));
        let plainness = (
            !was_shown(step),
            sight(step, position, notes),
            *variant != easiest_variant,
            links.len() + proof.links(),
        );
        (plainness, distance != Some(0), bulk(&step.evidence), is_off_digit, distance)
    })
}

fn sight<W: Width>(step: &Deduction<W>, position: &Candidates<W>, notes: &[DigitSet]) -> Sight {
    let is_noted = step.place.is_some_and(|one| notes[one.cell.index()] == one.digit.into());
    match (step.technique, step.evidence.found_in.first()) {
        (Technique::NakedSingle | Technique::LastInCage, _) if is_noted => Sight::LoneNote,
        (Technique::NakedSingle, _) => Sight::OneCandidate,
        (Technique::LastInCage, _) => Sight::LastInCage,
        (Technique::HiddenSingle, Some(house)) => match house.cells() & position.unsolved() {
            empty if empty.len() == 1 => Sight::LastInHouse,
            _ if house.kind().is_line() => Sight::OnePlaceInLine,
            _ => Sight::OnePlaceInBlock,
        },
        _ => Sight::Pattern,
    }
}

/// How much there is to hold in mind: sums to add, ways to make one, or cells in no one house.
fn bulk<W: Width>(
    Evidence { cages, combinations, found_in, pattern, partner, .. }: &Evidence<W>,
) -> usize {
    match cages.len() + combinations.len() {
        0 if found_in.is_empty() => (cells_of(pattern) | cells_of(partner)).len(),
        sums => sums,
    }
}

/// How many moves of the selection it is from `from` to a cell of the step.
fn distance<W: Width>(step: &Deduction<W>, from: Cell<W>) -> Option<usize> {
    let moves =
        |cell: Cell<W>| cell.row().abs_diff(from.row()) + cell.column().abs_diff(from.column());
    (cells_of(&step.remove) | cells_of(&step.evidence.pattern)).iter().map(moves).min()
}
