//! Pages as SVG, for HTML.
//!
//! Everything is a stroke or a fill, since browsers do not print backgrounds,
//! and set by attributes, since the site's security policy forbids inline style.

use crate::sheet::{
    Align, Digits, Drawing, Ink, Mark, Page, Part, QrCode, Square, Step, Text, WIDTH, Weight,
    Worksheet, isolated,
};
use std::fmt::{self, Display, Formatter, Write};

/// The same widths as the PDF's font, on every system that has one of them. A bare Linux has none,
/// and its plain DejaVu Sans is so wide that captions would collide.
pub(crate) const FONTS: &str =
    "Arimo,Arial,Liberation Sans,Helvetica,DejaVu Sans Condensed,sans-serif";

impl Worksheet {
    /// The page at `index` as one `<svg class="sheet">` element, with all text escaped.
    pub fn svg(&self, index: usize) -> String {
        let mut label = self.summary(index);
        if self.contents(index).0 == Part::Keys {
            label = self.wording().fill("sheet.answers_to", &[("title", &label)]);
        }
        Svg { page: &self.page(index), label: &label }.to_string()
    }
}

struct Svg<'a> {
    page: &'a Page,
    label: &'a str,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (height, label) = (self.page.height, Escaped(self.label));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" class="sheet" role="img" "#)?;
        write!(f, r#"aria-label="{label}" viewBox="0 0 {WIDTH} {height}" "#)?;
        write!(f, r#"font-family="{FONTS}" direction="ltr">"#)?;
        write!(f, "{}</svg>", Elements(&self.page.marks))
    }
}

/// What goes inside an `<svg>` element.
pub(crate) struct Elements<'a>(pub &'a [Mark]);

impl Display for Elements<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for mark in self.0 {
            match mark {
                Mark::Text(mark) => text(f, mark),
                Mark::Drawing(mark) => drawing(f, mark),
                Mark::Digits(mark) => digits(f, mark),
                Mark::Code(mark, square) => code(f, mark, *square),
                Mark::Logo(logo) => {
                    let ((width, height), address) = (logo.printed_size(), Escaped(&logo.address));
                    write!(f, r#"<image href="{address}" width="{width}" height="{height}"/>"#)
                }
                Mark::Rule { left, right, y, stroke } => {
                    write!(f, r#"<path stroke="black" stroke-width="{stroke}" "#)?;
                    write!(f, r#"d="M{left} {y}H{right}"/>"#)
                }
                // A book's preview draws these itself, since it has the fonts.
                #[cfg(feature = "book")]
                Mark::Styled(..) | Mark::Image(..) => Ok(()),
            }?;
        }
        Ok(())
    }
}

fn text(f: &mut Formatter<'_>, text: &Text) -> fmt::Result {
    let Text { x, y, size, .. } = text;
    let anchor = match text.align {
        Align::Left => "",
        Align::Centre => r#" text-anchor="middle""#,
        Align::Right => r#" text-anchor="end""#,
    };
    let words = isolated(&text.words);
    let (weight, words) = (weight(text.weight), Escaped(&words));
    write!(f, r#"<text x="{x}" y="{y}" font-size="{size}"{weight}{anchor}>{words}</text>"#)
}

fn drawing(f: &mut Formatter<'_>, drawing: &Drawing) -> fmt::Result {
    let Square { x, y, side } = drawing.square;
    write!(f, r#"<path transform="translate({x} {y})"#)?;
    if drawing.span != side {
        // In millionths, which keeps the printing of fractions out of the browser's module.
        write!(f, " scale({}e-6)", i64::from(side) * 1_000_000 / i64::from(drawing.span))?;
    }
    f.write_str(r#"" "#)?;
    ink(f, drawing.ink)?;
    f.write_str(r#" d=""#)?;
    let mut pen = (0, 0);
    for &step in &drawing.steps {
        match step {
            Step::Move((x, y)) => write!(f, "M{x} {y}"),
            Step::Line((x, y)) if y == pen.1 => write!(f, "H{x}"),
            Step::Line((x, y)) if x == pen.0 => write!(f, "V{y}"),
            Step::Line((x, y)) => write!(f, "L{x} {y}"),
            Step::Curve(a, b, (x, y)) => write!(f, "C{} {} {} {} {x} {y}", a.0, a.1, b.0, b.1),
            Step::Close => f.write_char('z'),
        }?;
        if let Step::Move(point) | Step::Line(point) | Step::Curve(_, _, point) = step {
            pen = point;
        }
    }
    f.write_str(r#""/>"#)
}

fn ink(f: &mut Formatter<'_>, ink: Ink) -> fmt::Result {
    const LINE: &str = r#"fill="none" stroke="black" stroke-width"#;
    match ink {
        Ink::Line(stroke) => write!(f, r#"{LINE}="{stroke}""#),
        Ink::Dashes { stroke, dash, gap } => {
            write!(f, r#"{LINE}="{stroke}" stroke-dasharray="{dash} {gap}" "#)?;
            write!(f, r#"stroke-dashoffset="{}""#, dash / 2)
        }
        Ink::Solid => f.write_str(r#"stroke="none""#),
        Ink::Round { stroke, percent } => {
            write!(f, r#"fill="none" stroke="rgb({0}%,{0}%,{0}%)" "#, 100 - percent)?;
            write!(f, r#"stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round""#)
        }
        Ink::Tint(percent) => write!(f, r#"fill="rgb({0}%,{0}%,{0}%)""#, 100 - percent),
    }
}

/// A row is one element, with a position for each of its characters.
fn digits(f: &mut Formatter<'_>, digits: &Digits) -> fmt::Result {
    write!(f, r#"<g font-size="{}"{} text-anchor="middle">"#, digits.size, weight(digits.weight))?;
    for (y, cells) in digits.rows() {
        let (mut centres, mut row) = (String::new(), String::new());
        for (x, digit) in cells {
            write!(centres, " {x}")?;
            row.push(char::from(b'0' + digit.get()));
        }
        if let Some(centres) = centres.strip_prefix(' ') {
            write!(f, r#"<text x="{centres}" y="{y}">{row}</text>"#)?;
        }
    }
    f.write_str("</g>")
}

/// One unit is a module. A run is a stroke along the middle of its row.
fn code(f: &mut Formatter<'_>, code: &QrCode, Square { x, y, side }: Square) -> fmt::Result {
    let modules = code.modules();
    write!(f, r#"<svg x="{x}" y="{y}" width="{side}" height="{side}" "#)?;
    write!(f, r#"viewBox="0 -.5 {modules} {modules}"><path stroke="black" d="M0 0"#)?;
    let mut pen = (0, 0);
    for (column, row, length) in code.runs() {
        write!(f, "m{} {}h{length}", column - pen.0, row - pen.1)?;
        pen = (column + length, row);
    }
    f.write_str(r#""/></svg>"#)
}

fn weight(weight: Weight) -> &'static str {
    match weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    }
}

pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(character),
        })
    }
}
