//! Draws the marks of a page as PDF operators.
//!
//! The drawing keeps the layout's units and its origin at the top left, but y
//! grows upwards as PDF text needs, so every height is negated.

use super::lettering::Lettering;
use super::shaping::Glyph;
use crate::sheet::{Align, Digits, Drawing, Family, Ink, Length, Mark, QrCode, Square, Step};
use crate::sheet::{Text, Weight};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Rect, Settings, Str};

/// The scale of a layout at its true size.
pub const POINTS_PER_UNIT: f32 = 72.0 / 254.0;

/// What pages call the logo, of which a document has one.
pub const LOGO: Name = Name(b"Logo");

/// The marks of a page, and where they go on its paper.
#[derive(Clone)]
pub struct Leaf {
    pub marks: Vec<Mark>,
    /// The marks' origin, in points from the paper's left edge and from its foot.
    pub origin: (f32, f32),
    /// Points for each unit of the marks.
    pub scale: f32,
}

impl Leaf {
    /// Where `square` is on the paper, in points.
    pub fn rectangle(&self, square: Square) -> Rect {
        let ((left, top), points) = (self.origin, |length: Length| length as f32 * self.scale);
        let (x, y, side) = (left + points(square.x), top - points(square.y), points(square.side));
        Rect::new(x, y - side, x + side, y)
    }
}

/// The fonts to draw with.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub lettering: &'a Lettering,
    pub family: Family,
}

impl Canvas<'_> {
    /// The content stream of `leaf`.
    pub fn draw(&self, leaf: &Leaf) -> Vec<u8> {
        let mut content = Content::with_settings(Settings { pretty: false });
        content.transform([leaf.scale, 0.0, 0.0, leaf.scale, leaf.origin.0, leaf.origin.1]);
        self.marks(&mut content, &leaf.marks);
        content.finish().into_vec()
    }

    fn marks(&self, content: &mut Content, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Text(text) => self.text(content, text),
                Mark::Digits(digits) => self.digits(content, digits),
                Mark::Drawing(lines) => drawing(content, lines),
                Mark::Code(modules, square) => code(content, modules, *square),
                Mark::Logo(logo) => {
                    let (width, height) = logo.printed_size();
                    let place = [width, 0, 0, height, 0, -height].map(|it| it as f32);
                    content.save_state().transform(place).x_object(LOGO).restore_state();
                }
                &Mark::Rule { left, right, y, stroke } => {
                    content.set_line_width(stroke as f32).move_to(left as f32, -y as f32);
                    content.line_to(right as f32, -y as f32).stroke();
                }
                #[cfg(feature = "book")]
                Mark::Styled(look, marks) => self.group(content, *look, marks),
                #[cfg(feature = "book")]
                Mark::Image(image, frame) => image.draw(content, *frame),
            }
        }
    }

    #[cfg(feature = "book")]
    fn group(&self, content: &mut Content, look: crate::Look, marks: &[Mark]) {
        match look {
            crate::Look::Family(family) => return Self { family, ..*self }.marks(content, marks),
            crate::Look::Colour(colour) => {
                let [red, green, blue] = colour.0.map(|it| f32::from(it) / 255.0);
                content.save_state();
                // A black-and-white interior must have no colour in it, not even a grey one.
                if red == green && green == blue {
                    content.set_fill_gray(red).set_stroke_gray(red)
                } else {
                    content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
                }
            }
            crate::Look::Placed { at: (x, y), axes: [(a, b), (c, d)] } => {
                let [a, b, c, d] = [a, -b, -c, d].map(|it| it as f32 / 1000.0);
                content.save_state().transform([a, b, c, d, x as f32, -y as f32])
            }
        };
        self.marks(content, marks);
        content.restore_state();
    }

    fn text(&self, content: &mut Content, text: &Text) {
        let line = self.lettering.line(&text.words, text.weight, self.family);
        let size = line.fitted_size(text);
        let width = (line.width * size) as f32 / 1000.0;
        let left = match text.align {
            Align::Left => text.x as f32,
            Align::Centre => text.x as f32 - width / 2.0,
            Align::Right => text.x as f32 - width,
        };
        for run in line.glyphs.chunk_by(|a, b| (a.font, a.rise) == (b.font, b.rise)) {
            let baseline = (run[0].rise * size) as f32 / 1000.0 - text.y as f32;
            let is_thickened = self.begin_text(content, run[0].font, text.weight, size);
            content.next_line(left, baseline);
            show(content, run.iter().copied());
            end_text(content, is_thickened);
        }
    }

    fn digits(&self, content: &mut Content, digits: &Digits) {
        let glyphs = &self.lettering.digits(digits.weight, self.family).glyphs;
        let is_thickened = self.begin_text(content, glyphs[0].font, digits.weight, digits.size);
        let mut pen = (0, 0);
        for (y, cells) in digits.rows() {
            content.next_line((digits.square.x - pen.0) as f32, (pen.1 - y) as f32);
            pen = (digits.square.x, y);
            let centred = cells.map(|(centre, digit)| {
                let glyph = glyphs[digit.index()];
                Glyph { x: (centre - pen.0) * 1000 / digits.size - glyph.width / 2, ..glyph }
            });
            show(content, centred);
        }
        end_text(content, is_thickened);
    }

    /// Gives whether the text is thickened, which [`end_text`] must know.
    fn begin_text(&self, content: &mut Content, font: usize, weight: Weight, size: Length) -> bool {
        let thickening = self.lettering.thickening(font, weight, size);
        if let Some(width) = thickening {
            content.save_state().set_line_width(width);
            content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        content.begin_text().set_font(self.lettering.font(font).resource_name(), size as f32);
        thickening.is_some()
    }
}

fn end_text(content: &mut Content, is_thickened: bool) {
    content.end_text();
    if is_thickened {
        content.restore_state();
    }
}

/// Prints glyphs of one font, each at its own distance from the start of the line.
fn show(content: &mut Content, glyphs: impl Iterator<Item = Glyph>) {
    let mut operation = content.show_positioned();
    let mut items = operation.items();
    let mut pen = 0;
    for glyph in glyphs {
        if glyph.x != pen {
            items.adjust((pen - glyph.x) as f32);
        }
        items.show(Str(&glyph.code.to_be_bytes()));
        pen = glyph.x + glyph.width;
    }
}

/// Drawn from its own corner, so that the grids of a page are alike and compress well.
fn drawing(content: &mut Content, drawing: &Drawing) {
    let scale = drawing.square.side as f32 / drawing.span as f32;
    content.save_state().transform(placed(drawing.square, scale));
    let grey = |percent: u8| f32::from(100 - percent) / 100.0;
    match drawing.ink {
        Ink::Line(stroke) => content.set_line_width(stroke as f32),
        Ink::Dashes { stroke, dash, gap } => content
            .set_line_width(stroke as f32)
            .set_dash_pattern([dash as f32, gap as f32], (dash / 2) as f32),
        Ink::Round { stroke, percent } => content
            .set_line_width(stroke as f32)
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin)
            .set_stroke_gray(grey(percent)),
        Ink::Tint(percent) => content.set_fill_gray(grey(percent)),
        Ink::Solid => content,
    };
    for &step in &drawing.steps {
        match step {
            Step::Move((x, y)) => content.move_to(x as f32, y as f32),
            Step::Line((x, y)) => content.line_to(x as f32, y as f32),
            Step::Curve(a, b, (x, y)) => {
                content.cubic_to(a.0 as f32, a.1 as f32, b.0 as f32, b.1 as f32, x as f32, y as f32)
            }
            Step::Close => content.close_path(),
        };
    }
    match drawing.ink {
        Ink::Line(_) | Ink::Dashes { .. } | Ink::Round { .. } => content.stroke(),
        Ink::Tint(_) | Ink::Solid => content.fill_nonzero(),
    };
    content.restore_state();
}

fn code(content: &mut Content, code: &QrCode, square: Square) {
    content.save_state().transform(placed(square, square.side as f32 / code.modules() as f32));
    for (column, row, length) in code.runs() {
        content.rect(column as f32, row as f32, length as f32, 1.0);
    }
    content.fill_nonzero().restore_state();
}

/// Moves the origin to the top left of `square`, with y growing downwards.
fn placed(square: Square, scale: f32) -> [f32; 6] {
    [scale, 0.0, 0.0, -scale, square.x as f32, -square.y as f32]
}
