//! The kinds of puzzle. Each is a [`Definition`] in a file of its own, and a line in the list here.

mod classic;
mod diagonal;
mod jigsaw;
mod killer;
mod layout;
mod mixed;
mod small;

pub use layout::{Layout, RulesError};

use crate::making::{Made, Order};
use crate::rules::{OwnHouses, Shared, Tables};
use crate::{Geometry, Level, Narrow, Rules, Width};
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

/// All that sets a kind apart, but for its words.
trait Definition {
    /// The name in data and addresses.
    const NAME: &'static str;
    /// Its word in the key of the random stream, which no other kind may have.
    const KEY: u32;
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Medium, Level::Hard];
    /// The fewest and most givens that lie between Mild and Beginner, if it has those levels.
    const EASY_GIVENS: Option<(usize, usize)> = None;
    const GEOMETRY: Geometry = Geometry::CLASSIC;
    const EXTRA_HOUSES: OwnHouses<'static, Narrow> = &[];
    const LAYOUT: Option<Layout> = None;

    /// The numbered puzzle, at one of its levels.
    fn make(order: Order) -> Made;

    /// The rules with the layout that follows `NAME:` in their text.
    fn read_layout(_text: &str) -> Result<Rules, RulesError> {
        Err(RulesError::Needless)
    }

    /// The text that `read_layout` takes.
    fn write_layout(_rules: &Rules) -> Option<String> {
        None
    }
}

macro_rules! kinds {
    ($($(#[$attribute:meta])* $kind:ident: $definition:ty;)*) => {
        /// A family of puzzles with a name.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($(#[$attribute])* $kind,)*
            /// Rules that were put together with [`Rules::mixed`]. It has no numbered puzzles.
            Mixed,
        }

        impl Kind {
            /// Every kind that has numbered puzzles, Classic first.
            pub const ALL: &[Self] = &[$(Self::$kind),*];
        }

        /// One item of a kind's definition. Asking for one at a time keeps the rest out of a script.
        macro_rules! defined {
            ($which:expr, $alias:ident => $item:expr) => {
                match $which {
                    $(Kind::$kind => { type $alias = $definition; $item })*
                    Kind::Mixed => { type $alias = mixed::Mixed; $item }
                }
            };
        }
    };
}

kinds! {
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

    /// How many digits it has.
    pub const fn size(self) -> usize {
        defined!(self, It => It::GEOMETRY.size())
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

    /// Its geometry and houses, to which a layout may add. It must be one of [`Self::ALL`].
    fn tables(self) -> &'static Tables<Narrow> {
        static TABLES: [OnceLock<Tables<Narrow>>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
        let (geometry, houses) = defined!(self, It => (It::GEOMETRY, It::EXTRA_HOUSES));
        TABLES[self as usize].get_or_init(|| Tables::new(self.name(), geometry, houses))
    }

    pub(crate) fn make(self, order: Order) -> Made {
        defined!(self, It => It::make(order))
    }
}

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
    /// The rules of a kind that needs no [`Layout`].
    pub fn of(kind: Kind) -> Result<Self, RulesError> {
        kind.layout().map_or(Ok(()), |lack| Err(RulesError::Lacks(lack)))?;
        Ok(Self(Shared::Fixed(kind.tables())))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads one word: a kind's name, `jigsaw:MAP` or `killer:MAP:SUMS`.
    ///
    /// A map has a character for each cell. In a Jigsaw's, equal characters make a region. In a
    /// Killer's, neighbours with equal characters make a cage, and the sums follow with hyphens
    /// between them, in the reading order of the cages' first cells.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, layout) = text.split_once(':').unwrap_or((text, ""));
        let kind = Kind::named(name).ok_or(RulesError::UnknownKind)?;
        if layout.is_empty() {
            Self::of(kind)
        } else {
            defined!(kind, It => It::read_layout(layout))
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)?;
        defined!(self.kind(), It => It::write_layout(self)).map_or(Ok(()), |it| write!(f, ":{it}"))
    }
}
