//! The choices that shape a worksheet.

use super::{Length, Letters, Logo, Style, Title};

/// How a worksheet is laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The heading of every page. It may be empty.
    pub title: Title,
    /// What stands before the title.
    pub logo: Option<Logo>,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// How many keys share a page.
    pub keys_per_page: PerPage,
    /// Puzzles, keys or both.
    pub parts: Parts,
    /// Whether pages of puzzles have lines for a name and a date.
    pub name_and_date: bool,
    /// Whether pages of puzzles have a box that says how to play.
    pub rules_box: bool,
    /// How grids are drawn.
    pub style: Style,
    /// What small grids have in place of digits, unless they have pictures. A 16×16 then has A to G.
    pub letters: Option<Letters>,
    /// Whether puzzles carry a short code in place of their names, ratings and QR codes.
    pub hides_level: bool,
    /// Whether pages are numbered.
    pub page_numbers: bool,
    /// Among how many pupils the puzzles are shared out, in equal runs.
    pub pupils: usize,
    /// The pupils by name, in place of `pupils`. Each takes the puzzles after those of the last.
    pub class: Vec<Share>,
    /// Whether every pupil's first page comes before anyone's second, to be handed out day by day.
    pub in_piles: bool,
    /// What it must fit.
    pub paper: Paper,
    /// The address of the site, if puzzles are to carry QR codes.
    pub site: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: Title::default(),
            logo: None,
            per_page: PerPage::One,
            keys_per_page: PerPage::Six,
            parts: Parts::Puzzles,
            name_and_date: false,
            rules_box: false,
            style: Style::default(),
            letters: None,
            hides_level: false,
            page_numbers: true,
            pupils: 1,
            class: Vec::new(),
            in_piles: false,
            paper: Paper::Either,
            site: None,
        }
    }
}

impl Options {
    /// For one puzzle printed from the game: the grid on one page and its key on another.
    pub fn single(title: Title, site: Option<String>) -> Self {
        let (keys_per_page, parts) = (PerPage::One, Parts::Both);
        Self { title, site, keys_per_page, parts, page_numbers: false, ..Self::default() }
    }
}

/// One named pupil's part of a worksheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// As it is printed.
    pub name: String,
    /// How many puzzles.
    pub puzzles: usize,
}

/// How many grids a page holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    /// As large as the page allows.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two by two.
    Four = 4,
    /// Two across and three down.
    Six = 6,
}

impl PerPage {
    /// Every layout, largest grids first.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// The layout for this many grids, if there is one.
    pub fn new(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.get() == count)
    }

    /// How many grids.
    pub const fn get(self) -> usize {
        self as usize
    }
}

/// Which pages are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// The puzzles alone.
    Puzzles,
    /// The puzzles, then their keys on pages of their own.
    Both,
    /// The keys alone.
    Keys,
}

/// The paper that a worksheet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8½ × 11 in.
    Letter,
    /// A browser will pick the paper, and may add its own header and footer.
    Either,
}

impl Paper {
    pub(super) const fn printed_height(self) -> Length {
        match self {
            Self::A4 => 2700,
            Self::Letter => 2520,
            Self::Either => 2400,
        }
    }
}
