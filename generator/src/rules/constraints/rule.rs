//! The list of what a constraint can ask.

use std::ops::RangeInclusive;

/// How the cells of a constraint must lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Anywhere.
    Area,
    /// There is one.
    Cell,
    /// In order, each touching the last at a side or a corner.
    Line,
    /// There are two, side by side.
    Side,
    /// There are none, since it holds for the whole grid.
    Grid,
}

impl Shape {
    /// How many cells it has.
    pub const fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Area => 1..=9,
            Self::Cell => 1..=1,
            Self::Line => 2..=9,
            Self::Side => 2..=2,
            Self::Grid => 0..=0,
        }
    }
}

macro_rules! rules {
    ($($(#[$doc:meta])* $rule:ident: $name:literal, $tag:literal, $shape:ident, $noun:literal;)*) => {
        /// What a [`Constraint`](crate::Constraint) asks. They are drawn and written in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $($(#[$doc])* $rule,)*
        }

        impl Rule {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            /// Its key in the strings, such as `white_dot`. Under `[steps]`, `NAME` names a cage,
            /// a line or a rule that makes cells peers, and `rule_NAME` says what one that narrows them asks.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// How its cells lie.
            pub const fn shape(self) -> Shape {
                [$(Shape::$shape),*][self as usize]
            }

            /// What it starts with in the text of rules. Saves and links hold it, so it is frozen.
            pub(crate) const fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            /// What a message in English calls one.
            pub const fn noun(self) -> &'static str {
                [$($noun),*][self as usize]
            }
        }
    };
}

rules! {
    /// The digits differ, and add up to a sum.
    Cage: "cage", "c", Area, "a cage";
    /// The digits differ.
    SumlessCage: "sumless_cage", "c", Area, "a cage";
    /// The digit is odd.
    Odd: "odd", "o", Cell, "an odd mark";
    /// The digit is even.
    Even: "even", "e", Cell, "an even mark";
    /// The digits rise from the bulb.
    Thermometer: "thermometer", "t", Line, "a thermometer";
    /// The digit in the circle is the sum of the others.
    Arrow: "arrow", "a", Line, "an arrow";
    /// The digits differ by one.
    WhiteDot: "white_dot", "w", Side, "a white dot";
    /// One digit is double the other.
    BlackDot: "black_dot", "b", Side, "a black dot";
    /// The digits add up to 10.
    X: "x_mark", "x", Side, "an X";
    /// The digits add up to 5.
    V: "v_mark", "v", Side, "a V";
    /// Digits a knight's move apart differ.
    AntiKnight: "anti_knight", "antiknight", Grid, "the anti-knight rule";
    /// Digits that touch at a corner differ.
    AntiKing: "anti_king", "antiking", Grid, "the anti-king rule";
    /// Digits side by side never differ by one, unless a dot of either colour joins them.
    NonConsecutive: "non_consecutive", "nonconsecutive", Grid, "the non-consecutive rule";
    /// No digit is beside its double, unless a dot of either colour joins them.
    AllBlackDots: "all_black_dots", "allblackdots", Grid, "the rule that all black dots are given";
    /// Both of the last two.
    AllDots: "all_dots", "alldots", Grid, "the rule that all dots are given";
    /// Digits side by side never add up to 5 or 10, unless a V or an X joins them.
    AllMarks: "all_marks", "allmarks", Grid, "the rule that all marks are given";
}
