//! The ladder of solving techniques, one family a file.

mod combinations;
mod fish;
mod locked_candidates;
mod singles;
mod subsets;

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

            /// A use of this technique that makes progress in `position`.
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
}
