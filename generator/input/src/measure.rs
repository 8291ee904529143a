//! Lengths as people type them: `6`, `8,5 in`, `6"`, `148mm` or `800 px`.

/// A number above zero, and its unit if it was given one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    /// How many.
    pub amount: f64,
    /// Of what.
    pub unit: Option<Unit>,
}

/// What a length is counted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// `in`
    Inch,
    /// `cm`
    Centimetre,
    /// `mm`
    Millimetre,
    /// `px`
    Pixel,
}

impl Unit {
    /// How long one is. A pixel is that of CSS.
    pub fn millimetres(self) -> f64 {
        match self {
            Self::Inch => 25.4,
            Self::Centimetre => 10.0,
            Self::Millimetre => 1.0,
            Self::Pixel => 25.4 / 96.0,
        }
    }
}

impl Measure {
    /// None if `text` is no length.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let unit = text.trim_start_matches(|it: char| it.is_ascii_digit() || ".,".contains(it));
        let amount = text[..text.len() - unit.len()].replace(',', ".").parse().ok()?;
        let unit = match unit.trim() {
            "" => None,
            "in" | "inch" | "inches" | "\"" | "″" | "”" => Some(Unit::Inch),
            "cm" => Some(Unit::Centimetre),
            "mm" => Some(Unit::Millimetre),
            "px" => Some(Unit::Pixel),
            _ => return None,
        };
        (amount > 0.0).then_some(Self { amount, unit })
    }
}
