//! The order of New Game.

use proptest::prelude::*;
use sudoku_press_runtime::game::Rotation;

fn sorted(numbers: &[u32]) -> Vec<u32> {
    let mut numbers = numbers.to_vec();
    numbers.sort();
    numbers
}

proptest! {
    #![proptest_config(super::properties::seeded())]

    #[test]
    fn each_round_offers_every_puzzle_once_and_none_twice_running(
        size in 2..9u32,
        luck in prop::collection::vec(any::<u32>(), 40),
    ) {
        let mut rotation = Rotation::default();
        let drawn: Vec<_> = luck.iter().map(|&luck| rotation.draw(size, &[], luck)).collect();
        for round in drawn.chunks_exact(size as usize) {
            prop_assert_eq!(sorted(round), Vec::from_iter(1..=size));
        }
        prop_assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert_eq!(Rotation::load(&rotation.save()), Ok(rotation));
    }
}

#[test]
fn a_catalog_of_one_offers_it_again() {
    assert_eq!(Rotation(vec![1]).draw(1, &[], 7), 1);
}

#[test]
fn a_catalog_of_another_size_carries_on_the_round() {
    let mut grown = Rotation(vec![2, 1]);
    assert_eq!(sorted(&[grown.draw(4, &[], 9), grown.draw(4, &[], 9)]), [3, 4]);
    let mut shrunk = Rotation(vec![1, 40, 3]);
    assert_eq!(shrunk.draw(3, &[], 9), 2);
}

#[test]
fn solved_puzzles_are_passed_over_while_there_are_others() {
    let mut rotation = Rotation::default();
    let drawn: Vec<_> = (0..6).map(|luck| rotation.draw(5, &[1, 3, 5, 40], luck)).collect();
    assert_eq!(drawn, [2, 4, 2, 4, 2, 4]);
    assert_eq!(rotation.draw(5, &[1, 2, 3, 5], 0), 4);
    assert_eq!(Rotation(vec![1, 3]).draw(3, &[1, 2, 3], 0), 2);
}

#[test]
fn a_merge_keeps_both_rounds_and_our_latest_draw() {
    let mut ours = Rotation(vec![3, 1]);
    ours.merge(&Rotation(vec![1, 5]));
    assert_eq!(ours, Rotation(vec![5, 3, 1]));
}
