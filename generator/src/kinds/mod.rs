//! The kinds of puzzle. Each is a [`Definition`] in a file of its own, and a line in the list here.

mod added_rule;
mod arrow;
mod classic;
mod diagonal;
mod jigsaw;
mod killer;
mod kropki;
mod large;
mod layout;
mod lines;
mod mixed;
mod small;
mod thermo;
mod windoku;

pub use layout::{Layout, RulesError};
pub use mixed::Parts;

use crate::making::{Made, Order};
use crate::rules::{Shared, Tables};
use crate::{CellSet, Geometry, Level, Narrow, Rule, Rules, Wide, Width};
use std::any::Any;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

/// All that sets a kind apart, but for its words.
trait Definition<W: Width = Narrow> {
    /// The name in data and addresses.
    const NAME: &'static str;
    /// Its word in the key of the random stream, which no other kind may have.
    const KEY: u32;
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Medium, Level::Hard];
    /// The fewest and most givens that lie between Mild and Beginner, if it has those levels.
    const EASY_GIVENS: Option<(usize, usize)> = None;
    const GEOMETRY: Geometry = Geometry::CLASSIC;
    const EXTRA_HOUSES: &'static [CellSet] = &[];
    const LAYOUT: Option<Layout> = None;
    /// What the constraints of its layout ask.
    const RULES: &'static [Rule] = &[];

    /// The numbered puzzle, at one of its levels.
    fn make(order: Order) -> Made<W>;

    /// The rules with the layout that follows `NAME:` in their text.
    fn read_layout(kind: Kind, text: &str) -> Result<Rules, RulesError> {
        Self::LAYOUT.map_or(Err(RulesError::Needless), |_| mixed::text::read(kind, text))
    }

    /// The text that `read_layout` takes.
    fn write_layout(rules: &Rules) -> Option<String> {
        Self::LAYOUT.map(|_| mixed::text::write(rules))
    }
}

macro_rules! kinds {
    ($($maker:ident at $width:ty { $($(#[$attribute:meta])* $kind:ident: $definition:ty;)* })*) => {
        /// A family of puzzles with a name.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($($(#[$attribute])* $kind,)*)*
            /// Rules that were put together from [`Parts`] that no other kind has. It has no numbered puzzles.
            Mixed,
        }

        impl Kind {
            /// Every kind that has numbered puzzles, Classic first.
            pub const ALL: &[Self] = &[$($(Self::$kind,)*)*];

            $(
                /// None if it has another width, whose kinds thus stay out of a script.
                pub(crate) fn $maker(self, order: Order) -> Option<Made<$width>> {
                    match self {
                        $(Self::$kind => Some(<$definition>::make(order)),)*
                        _ => None,
                    }
                }
            )*
        }

        /// One item of a kind's definition. Asking for one at a time keeps the rest out of a script.
        macro_rules! defined {
            ($which:expr, $alias:ident => $item:expr) => {
                match $which {
                    $($(Kind::$kind => { type $alias = $definition; $item })*)*
                    Kind::Mixed => { type $alias = mixed::Mixed; $item }
                }
            };
        }
    };
}

kinds! {
    make_narrow at Narrow {
        /// Nine rows, columns and 3×3 boxes.
        #[default]
        Classic: classic::Classic;
        /// The digits 1 to 4, in 2×2 boxes.
        FourByFour: small::FourByFour;
        /// The digits 1 to 6, in boxes 2 high and 3 wide.
        SixBySix: small::SixBySix;
        /// Classic, and both long diagonals hold each digit once.
        Diagonal: diagonal::Diagonal;
        /// Irregular regions stand in for the boxes.
        Jigsaw: jigsaw::Jigsaw;
        /// Classic, and cages with sums cover the grid.
        Killer: killer::Killer;
        /// Classic, and four shaded windows hold each digit once.
        Windoku: windoku::Windoku;
        /// Classic, and digits rise along each thermometer.
        Thermo: thermo::Thermo;
        /// Classic, and the digits along an arrow add up to the one in its circle.
        Arrow: arrow::Arrow;
        /// Classic, with white and black dots between some cells.
        Kropki: kropki::Kropki;
    }
    make_wide at Wide {
        /// The digits 1 to 16, in 4×4 boxes.
        Sixteen: large::Sixteen;
        /// Five classic grids, of which the middle one shares its corner boxes.
        Samurai: large::Samurai;
    }
}

impl Kind {
    /// The name in data and addresses, such as `4x4`.
    pub const fn name(self) -> &'static str {
        defined!(self, It => It::NAME)
    }

    /// The kind with this name, in any letter case, and with `×` for `x` if need be.
    pub fn named(text: &str) -> Option<Self> {
        let plain = |letter: char| if letter == '×' { 'x' } else { letter.to_ascii_lowercase() };
        Self::ALL.iter().copied().find(|kind| text.chars().map(plain).eq(kind.name().chars()))
    }

    /// Its grids and their boxes.
    pub const fn geometry(self) -> Geometry {
        defined!(self, It => It::GEOMETRY)
    }

    /// How many digits it has.
    pub const fn size(self) -> usize {
        self.geometry().size()
    }

    /// Whether it needs the [`Wide`] sheet.
    pub fn is_wide(self) -> bool {
        self.geometry().side() > Narrow::SIDE
    }

    /// What a puzzle of this kind needs beside its givens.
    pub const fn layout(self) -> Option<Layout> {
        defined!(self, It => It::LAYOUT)
    }

    /// The levels that it has numbered puzzles at, easiest first.
    pub const fn levels(self) -> &'static [Level] {
        defined!(self, It => It::LEVELS)
    }

    pub(crate) const fn easy_givens(self) -> Option<(usize, usize)> {
        defined!(self, It => It::EASY_GIVENS)
    }

    pub(crate) const fn key(self) -> u32 {
        defined!(self, It => It::KEY)
    }

    const fn extra_houses(self) -> &'static [CellSet] {
        defined!(self, It => It::EXTRA_HOUSES)
    }

    /// What the constraints of its puzzles ask.
    pub const fn rules(self) -> &'static [Rule] {
        defined!(self, It => It::RULES)
    }

    /// Its geometry and houses, to which a layout may add. It must be a narrow one of [`Self::ALL`].
    fn tables(self) -> &'static Tables<Narrow> {
        static TABLES: Cache<Narrow> = [const { OnceLock::new() }; _];
        self.tables_in(&TABLES)
    }

    fn tables_in<W: Width>(self, cache: &'static Cache<W>) -> &'static Tables<W> {
        cache[self as usize].get_or_init(|| {
            let parts = Parts { extra_houses: self.extra_houses().into(), ..Parts::default() };
            Box::new(parts.tables(self))
        })
    }
}

/// The tables of each kind, once they are made.
type Cache<W> = [OnceLock<Box<Tables<W>>>; Kind::ALL.len()];

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<W: Width> Rules<W> {
    /// The kind that they were made as.
    pub fn kind(&self) -> Kind {
        let mut kinds = Kind::ALL.iter().copied();
        kinds.find(|kind| kind.name() == self.tables().label).unwrap_or(Kind::Mixed)
    }
}

impl Rules {
    /// The rules of a narrow kind that needs no [`Layout`].
    pub fn of(kind: Kind) -> Result<Self, RulesError> {
        match kind.layout() {
            Some(lack) => Err(RulesError::Lacks(lack)),
            None if kind.is_wide() => Err(RulesError::Wide(kind)),
            None => Ok(Self(Shared::Fixed(kind.tables()))),
        }
    }
}

impl Rules<Wide> {
    /// The rules of any kind that needs no [`Layout`], on the wide sheet.
    pub fn of_any(kind: Kind) -> Result<Self, RulesError> {
        kind.layout().map_or_else(|| Ok(Self::wide(kind)), |lack| Err(RulesError::Lacks(lack)))
    }

    fn wide(kind: Kind) -> Self {
        static TABLES: Cache<Wide> = [const { OnceLock::new() }; _];
        Self(Shared::Fixed(kind.tables_in(&TABLES)))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads one word: a kind's name, `jigsaw:MAP`, `killer:MAP:SUMS`, or a name and a list of
    /// parts, such as `thermo:t111213-t5545` or `mixed:rising-c1112s3-antiknight`.
    ///
    /// A map has a character for each cell. In a Jigsaw's, equal characters make a region. In a
    /// Killer's, neighbours with equal characters make a cage, and the sums follow with hyphens
    /// between them, in the reading order of the cages' first cells.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, layout) = text.split_once(':').unwrap_or((text, ""));
        let mixed = name.eq_ignore_ascii_case(Kind::Mixed.name()).then_some(Kind::Mixed);
        let kind = Kind::named(name).or(mixed).ok_or(RulesError::UnknownKind)?;
        if layout.is_empty() {
            Self::of(kind)
        } else {
            defined!(kind, It => It::read_layout(kind, layout))
        }
    }
}

impl FromStr for Rules<Wide> {
    type Err = RulesError;

    /// Reads any rules onto the wide sheet.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        match text.parse::<Rules>() {
            Err(RulesError::Wide(kind)) => Self::of_any(kind),
            narrow => Ok(narrow?.widened()),
        }
    }
}

impl<W: Width> fmt::Display for Rules<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind();
        let layout = kind.layout().and_then(|_| {
            // Only a 9×9 grid has a layout, so the narrow sheet holds it.
            let narrow = (self as &dyn Any).downcast_ref().cloned();
            let narrow = narrow.unwrap_or_else(|| Rules::new(self.parts().tables(kind)));
            defined!(kind, It => It::write_layout(&narrow))
        });
        kind.fmt(f)?;
        layout.map_or(Ok(()), |layout| write!(f, ":{layout}"))
    }
}
