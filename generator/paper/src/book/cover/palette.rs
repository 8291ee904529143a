//! A cover's colours, which all follow from one.

use crate::book::shapes::WHITE;
use crate::sheet::Colour;

const BLUE: Colour = Colour([0x14, 0x50, 0x7a]);
const YELLOW: Colour = Colour([0xff, 0xd2, 0x3f]);
const NIGHT: Colour = Colour([0x14, 0x1c, 0x2b]);

#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: Colour,
    pub pattern: Colour,
    pub shadow: Colour,
    /// A pale form of the ground, behind black digits.
    pub tint: Colour,
    /// Words on the ground.
    pub ink: Colour,
    /// The largest word of the title.
    pub title: Colour,
    /// Tabs and the badge, which stand out from the ground and from a white card.
    pub accent: Colour,
    /// Words on the accent.
    pub on_accent: Colour,
}

impl Palette {
    pub fn of(ground: Option<Colour>) -> Self {
        let ground = ground.unwrap_or(BLUE);
        let (ink, title, accent, on_accent) = match brightness(ground) {
            0..230 => (WHITE, YELLOW, YELLOW, NIGHT),
            230..310 => (WHITE, WHITE, NIGHT, WHITE),
            _ => (NIGHT, NIGHT, NIGHT, WHITE),
        };
        let pattern = if brightness(ground) < 800 {
            mixed(ground, WHITE, if ink == WHITE { 6 } else { 16 })
        } else {
            mixed(ground, NIGHT, 4)
        };
        let (shadow, tint) = (mixed(ground, NIGHT, 45), mixed(ground, WHITE, 84));
        Self { ground, pattern, shadow, tint, ink, title, accent, on_accent }
    }
}

/// About how much light it gives back, in thousandths. Whole numbers are the same on every machine.
fn brightness(Colour(channels): Colour) -> u32 {
    let [red, green, blue] = channels.map(|it| u32::from(it).pow(2));
    (213 * red + 715 * green + 72 * blue) / (255 * 255)
}

fn mixed(from: Colour, to: Colour, percent: u16) -> Colour {
    Colour(std::array::from_fn(|channel| {
        ((u16::from(from.0[channel]) * (100 - percent) + u16::from(to.0[channel]) * percent) / 100)
            as u8
    }))
}
