//! Which step Explain offers first, and which words it has for it.

use super::*;
use std::collections::{BTreeSet, HashSet};
use sudoku_press_generator::teaching::{Diagram, Focus, Wording};
use sudoku_press_generator::{Deduction, HouseKind};

/// The order in which a person with no notes sees singles.
fn rank(step: &Deduction, position: &Candidates) -> u8 {
    match step.evidence.found_in.first() {
        Some(house) if (house.cells() & position.unsolved()).len() == 1 => 0,
        Some(house) if house.kind() == HouseKind::Box => 1,
        Some(_) => 2,
        None => 3,
    }
}

fn singles(position: &Candidates) -> Vec<Deduction> {
    [Technique::NakedSingle.uses(position), Technique::HiddenSingle.uses(position)].concat()
}

#[test]
fn singles_come_as_a_person_sees_them() {
    let mut ranks_met = [false; 4];
    for number in 1..=10 {
        let mut game = game(&format!("mild-{number}"));
        while !game.is_finished() {
            let NextStep { position, step, .. } = next(&game);
            let soonest = singles(&position).iter().map(|single| rank(single, &position)).min();
            assert_eq!(Some(rank(&step, &position)), soonest);
            ranks_met[usize::from(rank(&step, &position))] = true;
            game.play(Action::Enter(step.place.unwrap()));
        }
    }
    assert_eq!(ranks_met, [true; 4]);
}

#[test]
fn a_cell_with_one_note_comes_first() {
    let mut game = game("easy-000001");
    assert_eq!(next(&game).step.technique, Technique::HiddenSingle);
    game.play(Action::FillCandidates);
    assert_eq!(next(&game).step.technique, Technique::NakedSingle);
}

#[test]
fn among_equals_the_selected_cell_or_digit_decides() {
    let game = game("easy-000001");
    let NextStep { position, step, .. } = next(&game);
    let mut equals = singles(&position);
    equals.retain(|single| rank(single, &position) == rank(&step, &position));
    assert!(equals.len() > 2);
    let placed = |focus| match advice(&game, Question { focus, practising: None }) {
        Advice::Step(next) => next.step.place.unwrap(),
        other => panic!("{other:?} is no step"),
    };
    for entry in equals.iter().filter_map(|single| single.place) {
        assert_eq!(placed(Focus { cell: Some(entry.cell), digit: None }), entry);
        assert_eq!(placed(Focus { cell: None, digit: Some(entry.digit) }).digit, entry.digit);
    }
}

#[test]
fn an_exercise_is_explained_by_its_own_technique() {
    let question = Question { practising: Some(Technique::NakedSingle), ..Question::default() };
    let Advice::Step(next) = advice(&game("easy-000001"), question) else { panic!("no step") };
    assert_eq!(next.step.technique, Technique::NakedSingle);
}

/// With no phrases, a step's text begins with its key.
fn phrase_of(position: &Candidates, step: &Deduction) -> String {
    Wording::new([]).text(position, step).split(' ').next().unwrap().to_owned()
}

#[test]
fn what_fill_notes_leaves_out_of_a_cage_is_put_down_to_its_sum() {
    let mut game = game("killer-easy-000001");
    game.play(Action::FillCandidates);
    let last = at(4, 2, 7);
    let question =
        Question { focus: Focus { cell: Some(last.cell), digit: None }, practising: None };
    let Advice::Step(first) = advice(&game, question) else { panic!("no step") };
    assert_eq!((first.step.technique, first.step.place), (Technique::LastInCage, Some(last)));
    let (mut shown, mut phrases) = (HashSet::new(), BTreeSet::new());
    while !game.is_finished() {
        let next = next(&game);
        let phrase = phrase_of(&next.position, &next.step);
        if let Some(Candidate { cell, digit }) =
            next.step.place.filter(|_| phrase.ends_with("_narrowed"))
        {
            let legal = legal(&game);
            let rivals: Vec<_> = match next.step.evidence.found_in.first() {
                Some(house) => (legal.cells_for(digit) & house.cells())
                    .iter()
                    .map(|cell| Candidate { cell, digit })
                    .collect(),
                None => {
                    legal.digits_at(cell).iter().map(|digit| Candidate { cell, digit }).collect()
                }
            };
            assert_eq!(
                rivals.iter().filter(|&rival| !shown.contains(rival)).count(),
                1,
                "{phrase}"
            );
        }
        phrases.insert(phrase);
        shown.extend(next.step.remove.iter().copied());
        game.play(applied(next));
    }
    assert!(phrases.contains("naked_single_summed"), "{phrases:?}");
}

#[test]
fn a_cage_step_draws_only_the_candidates_of_its_cage() {
    let NextStep { position, step, .. } = next(&game("killer-hard-000001"));
    let cells = step.evidence.cages[0].cells();
    let drawing = Diagram::new(&position, &step).reasoning();
    assert_eq!(drawing.matches("<text").count(), 9 * cells.len());
}

#[test]
fn a_chain_has_words_for_ends_that_are_different_digits() {
    let mut met = BTreeSet::new();
    for number in 1..=3 {
        let mut game = game(&format!("extreme-{number}"));
        while !game.is_finished() {
            let next = next(&game);
            if let (Technique::Aic, [start, end]) =
                (next.step.technique, &next.step.evidence.accent[..])
            {
                let phrase = phrase_of(&next.position, &next.step);
                let is_at_an_end = |gone: &Candidate| [start.cell, end.cell].contains(&gone.cell);
                assert_eq!(phrase != "aic", next.step.remove.iter().all(is_at_an_end), "{phrase}");
                met.insert(phrase);
            }
            game.play(applied(next));
        }
    }
    assert!(met.contains("aic") && met.contains("aic_two_cells"), "{met:?}");
}
