//! Large print keeps its sizes, whatever else is asked for.

use super::*;

const TITLE: &str =
    "The Wednesday morning puzzle club of the garden room, with a prize for the first to finish";

fn wording() -> Wording {
    let mut wording = Wording::default();
    for (key, count) in [("sheet.rules", 17), ("sheet.tip", 17), ("sheet.tip_cages", 19)] {
        wording.insert(key, &"Wordy ".repeat(count));
    }
    wording.insert("sheet_rules.killer", &"Wordy ".repeat(30));
    wording.insert("sheet.puzzle", "Easy {number}");
    wording.insert("sheet.puzzle_kind", "Diagonal Easy {number}");
    wording.insert("sheet.page", "Página {page} de {pages}");
    wording.insert("sheet.pupil", "Sheet {number}");
    wording.insert("sheet.answers_to", "Answers · {title}");
    for key in ["name", "date", "how_to_play"] {
        wording.insert(&format!("sheet.{key}"), "Datum");
    }
    for key in ["row", "column", "box", "diagonal", "region", "cage"] {
        wording.insert(&format!("sheet_houses.{key}"), "Diagonale");
    }
    wording
}

fn large() -> Options {
    let style = Style { large_print: true, ..Style::default() };
    Options { style, parts: Parts::Both, ..Options::default() }
}

#[test]
fn words_and_sums_have_sixteen_points_and_the_digits_of_puzzles_twenty_four() {
    let names = ["easy-1@wednesday", "6x6-easy-1", "killer-easy-1"];
    let entries = Vec::from_iter(names.into_iter().flat_map(|name| vec![entry(name); 2]));
    let per_page = PerPage::Six;
    for switches in [0b00000, 0b00101, 0b01010, 0b10011, 0b11100, 0b01111] {
        let on = |bit: u32| switches >> bit & 1 == 1;
        let name = "Maria-Magdalena Wolfeschlegelsteinhausen de la Cruz".to_owned();
        let options = Options {
            title: Title::shortened(if on(0) { TITLE } else { "" }),
            name_and_date: true,
            rules_box: on(1),
            site: on(2).then(|| "https://example.org/".into()),
            class: vec![Share { name, puzzles: 3 }; if on(3) { 2 } else { 0 }],
            hides_level: on(4),
            per_page,
            ..large()
        };
        let sheet = Worksheet::new(entries.clone(), options, wording());
        assert_eq!(sheet.too_fine(), None, "{per_page:?} {switches}");
        for index in 0..sheet.page_count() {
            let (page, (part, grids)) = (sheet.page(index), sheet.contents(index));
            for mark in &page.marks {
                let (size, least) = match mark {
                    Mark::Text(text) => (text.size, 57),
                    // An example in the box of rules is only read.
                    Mark::Digits(it) if it.grid.filled().len() <= 3 => (it.size, 57),
                    Mark::Digits(digits) => (digits.size, if part == Part::Keys { 57 } else { 85 }),
                    _ => continue,
                };
                assert!(size >= least, "{mark:?}, {per_page:?} {switches}");
            }
            // The box of rules holds other marks.
            if part == Part::Keys || (!on(1) && !grids.is_empty()) {
                assert_nothing_touches(&page);
            }
        }
    }
}

#[test]
fn a_long_title_wraps_in_any_print() {
    for (options, least) in [(large(), 57), (Options::default(), 50)] {
        let options = Options { title: TITLE.parse().unwrap(), ..options };
        let page = Worksheet::new(entries(1), options, wording()).page(0);
        let lines = &texts(&page)[..2];
        assert_eq!([&*lines[0].words, &*lines[1].words].join(" "), TITLE);
        assert!(lines.iter().all(|line| line.size >= least));
    }
}

#[test]
fn a_box_of_rules_that_leaves_no_room_takes_a_page_of_its_own() {
    let options = Options {
        rules_box: true,
        title: Title::shortened(&"W".repeat(100)),
        name_and_date: true,
        ..large()
    };
    let sheet = Worksheet::new(vec![entry("killer-easy-1"); 2], options, wording());
    let grids = (0..sheet.page_count()).map(|index| sheet.contents(index).1.len());
    assert_eq!(Vec::from_iter(grids), [0, 1, 1, 1, 1]);
    assert!(words(&sheet.page(0)).contains(&"Diagonale"));
    assert!(words(&sheet.page(1)).concat().contains("Wordy"));
}

#[test]
fn a_grid_that_no_page_can_hold_is_named() {
    let options = Options { parts: Parts::Puzzles, ..large() };
    let sheet = Worksheet::new(vec![entry("easy-1"), entry("samurai-easy-1")], options, wording());
    assert_eq!(sheet.too_fine(), Some(Kind::Samurai));
}
