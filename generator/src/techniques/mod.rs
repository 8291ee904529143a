//! The ladder of solving techniques, one family a file.

mod als_xz;
mod bug;
mod chains;
mod colouring;
mod combinations;
mod empty_rectangle;
mod finned_fish;
mod fish;
mod kite;
mod locked_candidates;
mod sight;
mod singles;
mod skyscraper;
mod subsets;
mod unique_rectangle;
mod w_wing;
mod xy_wing;
mod xyz_wing;

use crate::{Candidates, Deduction, Rating};

macro_rules! ladder {
    ($($(#[$doc:meta])* $technique:ident: $name:literal, $rating:ident, $find:expr;)*) => {
        /// A way to make progress. Harder techniques compare as greater.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $technique,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const LADDER: &[Self] = &[$(Self::$technique),*];

            /// The name in data and addresses, such as `hidden-pair`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The rating of a puzzle whose hardest step is this one.
            pub const fn rating(self) -> Rating {
                match self {
                    $(Self::$technique => Rating::$rating,)*
                }
            }

            /// A use of this technique that makes progress in `position`, which must
            /// have exactly one solution.
            pub fn find(self, position: &Candidates) -> Option<Deduction> {
                match self {
                    $(Self::$technique => $find(self, position),)*
                }
            }
        }
    };
}

ladder! {
    /// A cell has one candidate left.
    NakedSingle: "naked-single", Easy, singles::naked;
    /// A digit has one place left in a unit.
    HiddenSingle: "hidden-single", Easy, singles::hidden;
    /// In a box, a digit is confined to one line.
    Pointing: "pointing", Medium, locked_candidates::pointing;
    /// In a line, a digit is confined to one box.
    Claiming: "claiming", Medium, locked_candidates::claiming;
    /// Two cells of a unit have only two candidates between them.
    NakedPair: "naked-pair", Hard, subsets::naked::<2>;
    /// Two digits have only two places in a unit between them.
    HiddenPair: "hidden-pair", Hard, subsets::hidden::<2>;
    /// Three cells of a unit have only three candidates between them.
    NakedTriple: "naked-triple", Hard, subsets::naked::<3>;
    /// Three digits have only three places in a unit between them.
    HiddenTriple: "hidden-triple", Hard, subsets::hidden::<3>;
    /// In two lines, a digit is confined to the same two crossing lines.
    XWing: "x-wing", Expert, fish::plain::<2>;
    /// In three lines, a digit is confined to the same three crossing lines.
    Swordfish: "swordfish", Expert, fish::plain::<3>;
    /// Two parallel lines have two places each for a digit, and one pair of places lines up.
    Skyscraper: "skyscraper", Expert, skyscraper::find;
    /// A row and a column have two places each for a digit, and one of each shares a box.
    TwoStringKite: "two-string-kite", Expert, kite::find;
    /// In a box, a digit is confined to a cross, and one arm points at a line with two places.
    EmptyRectangle: "empty-rectangle", Expert, empty_rectangle::find;
    /// An X-Wing but for extra places in one box.
    FinnedXWing: "finned-x-wing", Expert, finned_fish::find::<2>;
    /// Either candidate of a cell forces the same digit into one of two others.
    XyWing: "xy-wing", Expert, xy_wing::find;
    /// An XY-Wing whose middle cell may hold the forced digit too.
    XyzWing: "xyz-wing", Expert, xyz_wing::find;
    /// Two cells have the same two candidates, and cannot both take one of them.
    WWing: "w-wing", Expert, w_wing::find;
    /// Four cells must not be left with two digits that could swap places.
    UniqueRectangle: "unique-rectangle", Expert, unique_rectangle::find;
    /// Four cells of a unit have only four candidates between them.
    NakedQuad: "naked-quad", Expert, subsets::naked::<4>;
    /// Four digits have only four places in a unit between them.
    HiddenQuad: "hidden-quad", Expert, subsets::hidden::<4>;
    /// In four lines, a digit is confined to the same four crossing lines.
    Jellyfish: "jellyfish", Expert, fish::plain::<4>;
    /// A Swordfish but for extra places in one box.
    FinnedSwordfish: "finned-swordfish", Expert, finned_fish::find::<3>;
    /// A Jellyfish but for extra places in one box.
    FinnedJellyfish: "finned-jellyfish", Expert, finned_fish::find::<4>;
    /// One candidate stands between the grid and a state with no single solution.
    BugPlusOne: "bug-plus-one", Expert, bug::plus_one;
    /// The linked places of a digit fall into two groups, of which one is true.
    Colouring: "colouring", Expert, colouring::find;
    /// A chain of inferences on one digit.
    XChain: "x-chain", Expert, chains::of_one_digit;
    /// A chain of inferences through cells with two candidates.
    XyChain: "xy-chain", Expert, chains::of_two_candidate_cells;
    /// An alternating inference chain, with links of any kind.
    Aic: "aic", Expert, chains::of_any_links;
    /// Two almost locked sets compete for a digit, so one of them is locked.
    AlsXz: "als-xz", Expert, als_xz::find;
}
