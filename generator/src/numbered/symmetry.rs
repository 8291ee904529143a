//! Whether a puzzle's givens come in pairs.

/// How the givens are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// In pairs that a half turn of the grid swaps.
    #[default]
    Symmetric,
    /// Anywhere.
    Asymmetric,
}

impl Symmetry {
    /// Both, the default first.
    pub const ALL: [Self; 2] = [Self::Symmetric, Self::Asymmetric];

    /// What follows the number in a name or an address: nothing, or `-asym`.
    pub const fn suffix(self) -> &'static str {
        match self {
            Self::Symmetric => "",
            Self::Asymmetric => "-asym",
        }
    }

    /// A name without its suffix, and what that said.
    pub(super) fn split_off(name: &str) -> (&str, Self) {
        let rest = name.strip_suffix(Self::Asymmetric.suffix());
        rest.map_or((name, Self::Symmetric), |rest| (rest, Self::Asymmetric))
    }
}
