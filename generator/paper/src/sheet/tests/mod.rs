//! The rules that hold for every layout.

mod aids;
mod class;
mod large_print;

use super::*;
use sudoku_press_generator::{
    AnySudoku, Kind, Level, Name, Number, Numbered, Rating, Series, Symmetry,
};

fn series(kind: Kind, level: Level) -> Series {
    Series::new(kind, level, Symmetry::Symmetric).unwrap()
}

fn selection(first: u32, count: usize, pupils: usize) -> Selection {
    let series = [Level::Easy, Level::Hard].map(|level| series(Kind::Classic, level));
    Selection { pupils: vec![series.into(); pupils], first: Number::new(first).unwrap(), count }
}

fn entry(name: &str) -> Entry {
    name.parse::<Name>().unwrap().generate().into()
}

fn entries(count: usize) -> Vec<Entry> {
    vec![entry("easy-000001"); count]
}

fn texts(page: &Page) -> Vec<&Text> {
    page.marks
        .iter()
        .filter_map(|it| if let Mark::Text(text) = it { Some(text) } else { None })
        .collect()
}

fn words(page: &Page) -> Vec<&str> {
    texts(page).into_iter().map(|text| text.words.as_str()).collect()
}

/// Left, top, right and bottom of what must stay clear of everything else.
fn extent(mark: &Mark) -> Option<[Length; 4]> {
    let grown = |Square { x, y, side }, by: Length| [x - by, y - by, x + side + by, y + side + by];
    match mark {
        // Of a grid's lines, only those of its boxes or regions are closed and start at its corner.
        Mark::Drawing(Drawing { square, ink: Ink::Line(stroke), steps, .. })
            if steps.contains(&Step::Close) && steps.contains(&Step::Move((0, 0))) =>
        {
            Some(grown(*square, (stroke + 1) / 2))
        }
        Mark::Code(_, square) => Some(grown(*square, 0)),
        &Mark::Rule { left, right, y, .. } => Some([left, y - 1, right, y + 1]),
        // The sums of cages are inside their grid, and so are centred letters.
        Mark::Text(text) if text.words.parse::<u32>().is_ok() => None,
        Mark::Text(text) => {
            let left = match text.align {
                Align::Left => text.x,
                Align::Centre => return None,
                Align::Right => text.x - text.width(),
            };
            Some([left, text.y - text.size * 3 / 4, left + text.width(), text.y + text.size / 5])
        }
        _ => None,
    }
}

fn assert_nothing_touches(page: &Page) {
    let extents: Vec<_> = page.marks.iter().filter_map(extent).collect();
    for (index, a) in extents.iter().enumerate() {
        assert!(a[0] >= 0 && a[1] >= 0 && a[2] <= WIDTH && a[3] <= page.height, "{a:?} is outside");
        for b in &extents[..index] {
            assert!(
                a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1],
                "{a:?} meets {b:?}"
            );
        }
    }
}

#[test]
fn in_every_layout_marks_stay_on_the_page_and_apart() {
    let of_kind =
        |&kind| vec![Entry::from(series(kind, Level::Easy).name(Number::MIN).generate()); 6];
    // A layout depends only on a grid's size, and on whether it has sums.
    let kinds = [Kind::Classic, Kind::FourByFour, Kind::Killer, Kind::Samurai];
    let mut entries: Vec<Entry> = kinds.iter().flat_map(of_kind).collect();
    entries.truncate(entries.len() - 5);
    for (paper, per_page) in [Paper::A4, Paper::Letter, Paper::Either]
        .into_iter()
        .flat_map(|paper| PerPage::ALL.map(|layout| (paper, layout)))
    {
        for switches in 0..32 {
            let on = |bit: u32| switches >> bit & 1 == 1;
            let options = Options {
                title: Title::shortened(&"数".repeat(if on(0) { 200 } else { 0 })),
                name_and_date: on(1),
                site: on(2).then(|| "https://example.org/".into()),
                pupils: if on(3) { 2 } else { 1 },
                parts: Parts::Both,
                keys_per_page: per_page,
                per_page,
                paper,
                ..Options::default()
            };
            let mut wording = Wording::default();
            let words = "Wordy ".repeat(if on(4) { 20 } else { 2 });
            for key in ["puzzle", "puzzle_kind", "name", "date", "pupil", "page", "rules"] {
                wording.insert(&format!("sheet.{key}"), &words);
            }
            wording.insert("sheet_rules.killer", &words.repeat(3));
            let sheet = Worksheet::new(entries.clone(), options, wording);
            (0..sheet.page_count()).for_each(|index| assert_nothing_touches(&sheet.page(index)));
        }
    }
}

#[test]
fn a_long_label_takes_more_lines_and_is_cut_before_it_gets_too_small_to_read() {
    let sentence =
        "No. 3: A long label that the editor of the newsletter wrote for the spring fair";
    for (per_page, switches) in
        PerPage::ALL.into_iter().flat_map(|it| (0..8).map(move |on| (it, on)))
    {
        let on = |bit: u32| switches >> bit & 1 == 1;
        let label = Title::shortened(&if on(0) { "W".repeat(100) } else { sentence.into() });
        let own = Entry { identity: Identity::Own { label, page: None }, ..entry("easy-1") };
        let options = Options {
            per_page,
            site: on(1).then(|| "https://example.org/".into()),
            style: Style { large_print: on(2), ..Style::default() },
            paper: Paper::A4,
            ..Options::default()
        };
        let page = Worksheet::new(vec![own; 6], options, Wording::default()).page(0);
        assert!(texts(&page).iter().all(|text| text.size >= 25), "{per_page:?} {switches}");
        let printed = words(&page).join(" ");
        if on(0) && on(2) {
            assert_eq!(printed.matches('W').count() % 100, 0, "{printed}");
        } else {
            assert!(printed.contains(if on(0) { "WW…" } else { sentence }), "{printed}");
        }
        assert_nothing_touches(&page);
    }
}

#[test]
fn pupils_start_new_pages_and_keys_run_on() {
    let options =
        Options { per_page: PerPage::Four, pupils: 2, parts: Parts::Both, ..Options::default() };
    let sheet = Worksheet::new(entries(10), options, Wording::default());
    let pages = (0..sheet.page_count()).map(|index| sheet.contents(index));
    let (parts, counts): (Vec<_>, Vec<_>) = pages.map(|(part, run)| (part, run.len())).unzip();
    assert_eq!(counts, [4, 1, 4, 1, 6, 4]);
    assert_eq!(parts, [[Part::Puzzles; 4].as_slice(), &[Part::Keys; 2]].concat());
}

#[test]
fn a_key_has_its_givens_in_bold() {
    let entry = entries(1).remove(0);
    let options = Options::single(Title::default(), None);
    let key = Worksheet::new(vec![entry.clone()], options, Wording::default()).page(1);
    let bold = key.marks.iter().filter_map(|mark| match mark {
        Mark::Digits(digits) if digits.weight == Weight::Bold => Some(digits.grid),
        _ => None,
    });
    assert_eq!(bold.collect::<Vec<_>>(), [entry.sudoku.givens()]);
}

#[test]
fn each_pupil_takes_up_the_numbers_where_the_last_left_off() {
    let names = selection(7, 2, 2).names(8).unwrap();
    let numbers: Vec<_> =
        names.iter().map(|it| (it.level() == Level::Easy, it.number().get())).collect();
    let pupil = |n| [(true, n), (true, n + 1), (false, n), (false, n + 1)];
    assert_eq!(numbers, [pupil(7), pupil(9)].concat());
}

#[test]
fn a_selection_is_held_to_its_limits() {
    assert_eq!(selection(1, 0, 1).names(8), Err(SelectionError::Empty));
    assert_eq!(selection(1, 5, 1).names(9), Err(SelectionError::TooMany));
    assert_eq!(selection(1, usize::MAX, 2).names(9), Err(SelectionError::TooMany));
    assert_eq!(selection(999_997, 2, 2).names(8), Err(SelectionError::PastLastNumber));
    assert!(selection(999_996, 2, 2).names(8).is_ok());
}

#[test]
fn a_fallback_says_so_even_if_it_rates_as_its_level() {
    let mut wording = Wording::default();
    wording.insert("sheet.fallback", "really {rating}");
    let pupils = vec![vec![series(Kind::Classic, Level::Expert)]];
    let names = Selection { pupils, ..selection(1, 20, 1) }.names(20).unwrap();
    let mut cut_short = names.iter().map(|name| name.generate_within(1));
    let fallback = cut_short.find(|it| it.is_fallback && it.sudoku.rate().rating == Rating::Expert);
    let details = |puzzle: Numbered| Entry::from(puzzle).details(&wording);
    assert_eq!(details(fallback.unwrap()), ["symmetries.symmetric", "really ratings.expert"]);
    assert_eq!(details(names[0].generate()), ["symmetries.symmetric"]);
}

#[test]
fn a_page_holds_one_kind_and_gives_its_rule() {
    let entries = ["easy-1", "master-1", "4x4-easy-1", "jigsaw-easy-1"].map(entry).into();
    let options = Options { per_page: PerPage::Six, page_numbers: false, ..Options::default() };
    let sheet = Worksheet::new(entries, options, Wording::default());
    let foot = |index| words(&sheet.page(index)).pop().unwrap().to_owned();
    let rules: Vec<_> = (0..sheet.page_count()).map(foot).collect();
    assert_eq!(rules, ["sheet.rules", "sheet_rules.4x4", "sheet_rules.jigsaw"]);
}

#[test]
fn large_grids_take_a_page_each_and_four_keys_share_one() {
    for name in ["16x16-easy-1", "samurai-easy-1"] {
        let options = Options { per_page: PerPage::Six, parts: Parts::Both, ..Options::default() };
        let sheet = Worksheet::new(vec![entry(name); 5], options, Wording::default());
        let counts = Vec::from_iter((0..sheet.page_count()).map(|it| sheet.contents(it).1.len()));
        assert_eq!(counts, [1, 1, 1, 1, 1, 4, 1], "{name}");
    }
}

#[test]
fn a_16x16_has_numbers_or_by_choice_letters() {
    let entry = entry("16x16-easy-1");
    for (letters, last, rule) in [(None, "16", ""), (Some(Letters::default()), "G", "_letters")] {
        let options = Options { letters, ..Options::single(Title::default(), None) };
        let sheet = Worksheet::new(vec![entry.clone()], options, Wording::default());
        assert!(words(&sheet.page(0)).contains(&&*format!("sheet_rules.16x16{rule}")));
        assert_eq!(words(&sheet.page(1)).iter().filter(|&&it| it == last).count(), 16);
    }
}

#[test]
fn a_mixed_puzzle_stands_under_its_own_rules() {
    let mixed = |rules: &str| Entry {
        identity: Identity::Own { label: Title::default(), page: None },
        sudoku: AnySudoku::read(rules, &".".repeat(81)).unwrap(),
        ..entry("easy-1")
    };
    let entries = ["mixed:t1112-antiking", "mixed:t2122-antiking", "mixed:o11"].map(mixed);
    let options = Options { per_page: PerPage::Four, ..Options::default() };
    let sheet = Worksheet::new(entries.into(), options, Wording::default());
    let listed = |index| {
        let page = sheet.page(index);
        assert_nothing_touches(&page);
        words(&page).join(" ")
    };
    assert_eq!(sheet.page_count(), 2);
    assert!(listed(0).starts_with("• sheet.rules • additions.thermometer • additions.anti_king"));
    assert!(listed(1).starts_with("• sheet.rules • additions.odd sheet.own_puzzle"));
}

#[test]
fn a_long_rule_breaks_after_a_sentence_and_keeps_its_size() {
    let mut wording = Wording::default();
    let sentences = [14, 16].map(|count| "règle ".repeat(count) + "fin.");
    wording.insert("sheet_rules.4x4", &sentences.join(" "));
    let page = Worksheet::new(vec![entry("4x4-easy-1")], Options::default(), wording).page(0);
    let lines = texts(&page).into_iter().filter(|text| sentences.contains(&text.words));
    assert_eq!(lines.map(|text| text.size).collect::<Vec<_>>(), [29, 29]);
}

#[test]
fn a_label_names_any_kind_but_classic_and_symmetry_only_where_it_is_a_choice() {
    let mut wording = Wording::default();
    wording.insert("sheet.puzzle", "{level} {number}");
    wording.insert("sheet.puzzle_kind", "{kind} {level} {number}");
    let (classic, small) = (entry("mild-17-asym"), entry("6x6-mild-17"));
    assert_eq!(classic.label(&wording), "levels.mild 000017");
    assert_eq!(classic.details(&wording), ["symmetries.asymmetric"]);
    assert_eq!(small.label(&wording), "kinds.6x6 levels.mild 000017");
    assert_eq!(small.details(&wording), [""; 0]);
}

#[test]
fn a_variant_without_a_number_names_its_kind_and_never_leads_to_a_classic_game() {
    let own = |page: Option<&str>| Entry {
        identity: Identity::Own { label: Title::default(), page: page.map(Into::into) },
        ..entry("diagonal-easy-1")
    };
    assert_eq!(own(None).details(&Wording::default()), ["kinds.diagonal"]);
    assert!(own(None).address("https://example.org/", false).unwrap().ends_with(":diagonal"));
    let address = own(Some("collections/club/1.html")).address("https://example.org/", false);
    assert_eq!(address.unwrap(), "https://example.org/collections/club/1.html");
}

#[test]
fn keys_without_givens_do_not_speak_of_them() {
    for (name, has_note) in [("killer-easy-1", true), ("killer-medium-1", false)] {
        let options = Options { parts: Parts::Keys, ..Options::default() };
        let page = Worksheet::new(vec![entry(name)], options, Wording::default()).page(0);
        assert_eq!(words(&page).contains(&"sheet.key_note"), has_note, "{name}");
    }
}

#[test]
fn a_title_stays_text_in_svg() {
    let mut wording = Wording::default();
    wording.insert("sheet.answers_to", "{title} {x}");
    let options = Options::single("<b>&\"(\n{title}".parse().unwrap(), None);
    let key = Worksheet::new(entries(1), options, wording).svg(1);
    assert!(key.contains(">&lt;b&gt;&amp;&quot;( {title} {x}</text>"), "{key}");
}
