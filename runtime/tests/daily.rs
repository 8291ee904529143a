//! The daily puzzle's number, which is frozen, and the streak.

use std::collections::HashSet;
use sudoku_press_runtime::daily::{Day, Streak};

#[test]
fn a_day_has_its_number_for_ever() {
    let pinned = [
        ("1970-01-01", 0, 500_000),
        ("2000-02-29", 11_016, 511_016),
        ("2027-01-01", 20_819, 520_819),
        ("2100-03-01", 47_541, 547_541),
        ("3338-12-14", 499_999, 999_999),
        ("3338-12-15", 500_000, 500_000),
    ];
    for (date, day, number) in pinned {
        assert_eq!(Day(day).number().get(), number, "{date}");
    }
}

#[test]
fn no_number_comes_twice_in_thirteen_centuries() {
    let numbers: HashSet<_> = (0..500_000).map(|day| Day(day).number()).collect();
    assert_eq!(numbers.len(), 500_000);
}

#[test]
fn a_day_is_open_until_the_next_one_ends() {
    let open = [99, 100, 101, 102].map(|today| Day(100).is_open(Day(today)));
    assert_eq!(open, [true, true, true, false]);
}

/// The current streak, the longest, and whether it needs yesterday, on day 100.
fn streak(counted: &[u32]) -> (u32, u32, bool) {
    let counted: Vec<Day> = counted.iter().copied().map(Day).collect();
    let Streak { current, longest, needs_yesterday } = Streak::of(&counted, Day(100));
    (current, longest, needs_yesterday)
}

#[test]
fn a_streak_stands_while_it_can_be_carried_on() {
    assert_eq!(streak(&[]), (0, 0, false));
    assert_eq!(streak(&[98, 99, 100]), (3, 3, false));
    assert_eq!(streak(&[97, 98, 99]), (3, 3, false));
    assert_eq!(streak(&[96, 97, 98]), (3, 3, true));
    assert_eq!(streak(&[95, 96, 97]), (0, 3, false));
}

#[test]
fn a_gap_starts_a_new_streak_and_the_longest_is_kept() {
    assert_eq!(streak(&[1, 2, 3, 4, 99, 100]), (2, 4, false));
    assert_eq!(streak(&[96, 97, 98, 100]), (1, 3, true));
}

#[test]
fn days_from_a_later_time_zone_or_a_wrong_clock_do_no_harm() {
    assert_eq!(streak(&[99, 100, 101]), (3, 3, false));
    assert_eq!(streak(&[98, 99, 101]), (2, 2, false));
    assert_eq!(streak(&[99, 100, u32::MAX]), (2, 2, false));
}
