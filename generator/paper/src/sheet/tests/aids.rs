//! Large print, the box of rules, and pictures with their tiles.

use super::*;
use std::collections::BTreeMap;

const PICTURES: Style = Style { large_print: false, pictures: true, letters: false };

fn wording() -> Wording {
    let mut wording = Wording::default();
    for key in ["rules", "rules_pictures", "tip", "tip_cages", "tip_pictures"] {
        wording.insert(&format!("sheet.{key}"), &"Wordy ".repeat(20));
    }
    wording.insert("sheet_rules.killer", &"Wordy ".repeat(36));
    wording
}

fn drawings(page: &Page) -> impl Iterator<Item = &Drawing> {
    page.marks.iter().filter_map(|it| if let Mark::Drawing(it) = it { Some(it) } else { None })
}

/// Left, top, right and bottom of a drawing's ink.
fn bounds(Drawing { square, span, ink, steps }: &Drawing) -> [Length; 4] {
    let half = if let Ink::Line(stroke) = ink { stroke / 2 } else { 0 };
    let points = steps.iter().filter_map(|step| match *step {
        Step::Move(to) | Step::Line(to) | Step::Curve(_, _, to) => Some(to),
        Step::Close => None,
    });
    let (xs, ys): (Vec<_>, Vec<_>) = points.unzip();
    let low = |all: &[i32]| (all.iter().min().unwrap() - half) * square.side / span;
    let high = |all: &[i32]| (all.iter().max().unwrap() + half) * square.side / span;
    [square.x + low(&xs), square.y + low(&ys), square.x + high(&xs), square.y + high(&ys)]
}

/// Only the outline of a picture has curves, or lines that slant.
fn is_picture(Drawing { ink, steps, .. }: &Drawing) -> bool {
    let slants = |pair: &[Step]| match *pair {
        [Step::Move(from) | Step::Line(from), Step::Line(to)] => from.0 != to.0 && from.1 != to.1,
        _ => matches!(pair[0], Step::Curve(..)),
    };
    *ink != Ink::SHADE && steps.windows(2).any(slants)
}

fn holds(a: [Length; 4], b: [Length; 4]) -> bool {
    a[0] <= b[0] && a[1] <= b[1] && b[2] <= a[2] && b[3] <= a[3]
}

#[test]
fn with_any_aids_grids_words_and_tiles_stay_on_the_page_and_apart() {
    let names = ["4x4-mild-1", "6x6-medium-1", "jigsaw-easy-1", "killer-easy-1"];
    let entries = Vec::from_iter(names.into_iter().flat_map(|name| vec![entry(name); 6]));
    for (per_page, switches) in
        PerPage::ALL.into_iter().flat_map(|it| (0..32).map(move |on| (it, on)))
    {
        let on = |bit: u32| switches >> bit & 1 == 1;
        let options = Options {
            title: Title::shortened("Title"),
            name_and_date: true,
            style: Style { large_print: on(0), pictures: on(1), letters: false },
            rules_box: on(2),
            site: on(3).then(|| "https://example.org/".into()),
            paper: if on(4) { Paper::A4 } else { Paper::Either },
            parts: Parts::Both,
            per_page,
            ..Options::default()
        };
        let sheet = Worksheet::new(entries.clone(), options, wording());
        for page in (0..sheet.page_count()).map(|index| sheet.page(index)) {
            // A grid's frame, the box of rules and a tray each hold other marks.
            let is_frame = |it: &&Drawing| match it.ink {
                Ink::Line(_) => it.steps.contains(&Step::Close) && !is_picture(it),
                Ink::Dashes { dash, .. } => dash == 14,
                _ => false,
            };
            let others = page.marks.iter().filter(|it| !matches!(it, Mark::Drawing(_)));
            let frames = drawings(&page).filter(is_frame).map(bounds);
            let all = Vec::from_iter(frames.chain(others.filter_map(extent)));
            for (index, &a) in all.iter().enumerate() {
                assert!(
                    holds([0, 0, WIDTH, page.height], a),
                    "{a:?} is outside, {per_page:?} {switches}"
                );
                for &b in &all[..index] {
                    let is_apart = a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
                    assert!(
                        is_apart || holds(a, b) || holds(b, a),
                        "{a:?} meets {b:?}, {per_page:?} {switches}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_tiles_are_exactly_the_missing_pictures_and_fit_their_cells() {
    for (name, per_page) in
        ["4x4-mild-1", "6x6-medium-1"].into_iter().flat_map(|it| PerPage::ALL.map(|all| (it, all)))
    {
        let options = Options { style: PICTURES, per_page, rules_box: true, ..Options::default() };
        let (entry, size) = (entry(name), entry(name).kind().size());
        let page = Worksheet::new(vec![entry.clone()], options, wording()).page(0);
        assert!(!page.marks.iter().any(|it| matches!(it, Mark::Digits(_))));

        let tray = drawings(&page).find(|it| matches!(it.ink, Ink::Dashes { .. })).unwrap();
        let grid = drawings(&page)
            .filter(|it| it.span == it.square.side && !is_picture(it) && *it != tray)
            .last()
            .unwrap();
        assert!(tray.square.side < grid.square.side / size as Length);
        let (mut counts, mut tiles) = (BTreeMap::new(), 0);
        for picture in drawings(&page).filter(|it| is_picture(it)) {
            *counts.entry(format!("{:?}", picture.steps)).or_insert(0) += 1;
            tiles += usize::from(holds(bounds(tray), bounds(picture)));
        }
        assert_eq!(Vec::from_iter(counts.into_values()), vec![size; size]);
        assert_eq!(tiles, size * size - entry.sudoku.given_count());
    }
}

#[test]
fn large_print_has_heavy_lines_bold_digits_and_no_type_under_sixteen_points() {
    let style = Style { large_print: true, pictures: false, letters: false };
    let options = Options { style, parts: Parts::Both, name_and_date: true, ..Options::default() };
    let mut wording = wording();
    wording.insert("sheet.puzzle", "Easy {number}");
    let sheet = Worksheet::new(entries(2), options, wording);
    assert_eq!(sheet.page_count(), 4);
    let page = sheet.page(0);
    assert!(texts(&page).iter().all(|text| text.size >= 57), "{:?}", texts(&page));
    assert!(drawings(&page).all(|it| matches!(it.ink, Ink::Line(6..))));
    let is_heavy =
        |it: &Mark| matches!(it, Mark::Digits(it) if it.weight == Weight::Bold && it.size >= 150);
    assert!(page.marks.iter().any(is_heavy));
}

fn cell_of(page: &Page, across: Length) -> Length {
    let lattices = drawings(page).filter(|it| it.span == it.square.side && it.span < WIDTH);
    lattices.map(|it| it.square.side).max().unwrap() / across
}

#[test]
fn a_page_holds_fewer_before_its_cells_get_too_small_and_the_same_on_any_paper() {
    let large = Style { large_print: true, pictures: false, letters: false };
    for (name, style, rules_box, least, count) in [
        ("killer-easy-1", Style::default(), false, 60, 6),
        ("killer-easy-1", Style::default(), true, 60, 4),
        ("easy-1", large, false, 92, 1),
        ("killer-easy-1", large, false, 126, 1),
        ("4x4-easy-1", large, false, 92, 6),
        ("6x6-easy-1", PICTURES, false, 110, 2),
    ] {
        for paper in [Paper::A4, Paper::Letter, Paper::Either] {
            let options = Options {
                title: Title::shortened("Title"),
                name_and_date: true,
                site: Some("https://example.org/".into()),
                per_page: PerPage::Six,
                style,
                rules_box,
                paper,
                ..Options::default()
            };
            let sheet = Worksheet::new(vec![entry(name); 6], options, wording());
            assert_eq!(sheet.contents(0).1.len(), count, "{name} {style:?} {paper:?}");
            assert_eq!(sheet.reduced_to(), (count < 6).then_some(count));
            assert!(cell_of(&sheet.page(0), entry(name).kind().size() as Length) >= least);
        }
    }
}

#[test]
fn tiles_come_with_words_on_what_to_do_with_them() {
    for rules_box in [false, true] {
        let options = Options { style: PICTURES, rules_box, ..Options::default() };
        let page = Worksheet::new(vec![entry("4x4-easy-1")], options, Wording::default()).page(0);
        assert_eq!(words(&page).join(" ").matches("sheet.tip_pictures").count(), 1);
    }
}

#[test]
fn a_killers_box_shows_a_cage_and_large_print_keeps_its_labels_at_sixteen_points() {
    let labels = ["Ligne", "Colonne", "Bloc", "Cage"];
    let mut wording = wording();
    for (key, label) in ["row", "column", "box", "cage"].into_iter().zip(labels) {
        wording.insert(&format!("sheet_houses.{key}"), label);
    }
    let style = Style { large_print: true, pictures: false, letters: false };
    let options = Options { style, rules_box: true, ..Options::default() };
    let page = Worksheet::new(vec![entry("killer-easy-1")], options, wording).page(0);
    let shown = texts(&page).into_iter().filter(|text| labels.contains(&text.words.as_str()));
    assert_eq!(Vec::from_iter(shown.map(|text| text.size)), [57; 4]);
    assert!(drawings(&page).any(|it| matches!(it.ink, Ink::Dashes { .. })));
}

#[test]
fn the_box_gives_the_whole_rule_and_the_foot_does_not_repeat_it() {
    let options = Options { rules_box: true, style: PICTURES, ..Options::default() };
    let mut wording = Wording::default();
    let rule = Vec::from_iter((1..=60).map(|word| format!("w{word}"))).join(" ");
    wording.insert("sheet_rules.diagonal", &rule);
    let page = Worksheet::new(vec![entry("diagonal-easy-1")], options, wording).page(0);
    let words = words(&page).join(" ");
    assert_eq!(words.matches(&rule).count(), 1, "{words}");
    assert!(words.contains("sheet.tip ") && words.contains("sheet_houses.diagonal"), "{words}");
}
