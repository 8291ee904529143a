//! Reads a PDF back with outside tools: qpdf and Poppler.

use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Pdf(PathBuf);

impl Pdf {
    /// The file at `path`, in which qpdf must find no fault.
    pub fn checked(path: PathBuf) -> Self {
        let pdf = Self(path);
        pdf.tool("qpdf", &["--check"], &[]);
        pdf
    }

    /// The text of each page, with single spaces between its words.
    pub fn pages(&self) -> Vec<String> {
        let text = self.text("pdftotext", &["-layout"], &["-"]);
        let words = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
        text.split_terminator('\x0c').map(words).collect()
    }

    /// The lone digits of the first page from `left` points on, row by row.
    pub fn digits_right_of(&self, left: usize) -> String {
        let crop = ["-layout", "-x", &left.to_string(), "-y", "0", "-W", "1000", "-H", "1000"];
        let text = self.text("pdftotext", &crop, &["-"]);
        let rows = text.lines().filter(|row| !row.contains(char::is_alphabetic));
        rows.flat_map(str::chars).filter(char::is_ascii_digit).collect()
    }

    /// What `pdfinfo` says.
    pub fn information(&self) -> String {
        self.text("pdfinfo", &[], &[])
    }

    /// Whether it has fonts, and holds them all.
    pub fn embeds_its_fonts(&self) -> bool {
        let table = self.text("pdffonts", &[], &[]);
        let fonts = Vec::from_iter(table.lines().skip(2));
        !fonts.is_empty() && fonts.iter().all(|font| font.contains(" yes yes yes "))
    }

    /// Its objects as text, without their streams.
    pub fn objects(&self) -> String {
        self.text("qpdf", &["--json"], &[])
    }

    /// The page with this number, as rows of pixels that are true where there is ink.
    pub fn ink(&self, page: usize, per_inch: usize) -> Vec<Vec<bool>> {
        let (page, per_inch) = (page.to_string(), per_inch.to_string());
        let image =
            self.tool("pdftoppm", &["-gray", "-r", &per_inch, "-f", &page, "-l", &page], &[]);
        let parts = Vec::from_iter(image.splitn(5, u8::is_ascii_whitespace));
        let width = String::from_utf8_lossy(parts[1]).parse().unwrap();
        parts[4].chunks(width).map(|row| row.iter().map(|&grey| grey < 200).collect()).collect()
    }

    /// What a scanner reads on the page with this number.
    pub fn codes(&self, page: usize) -> String {
        let (page, stem) = (page.to_string(), self.0.with_extension(""));
        let flags = ["-gray", "-r", "200", "-singlefile", "-f", &page, "-l", &page];
        self.tool("pdftoppm", &flags, &[stem.to_str().unwrap()]);
        let flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
        String::from_utf8(run("zbarimg", &flags, &stem.with_extension("pgm"), &[])).unwrap()
    }

    fn text(&self, tool: &str, before: &[&str], after: &[&str]) -> String {
        String::from_utf8(self.tool(tool, before, after)).unwrap()
    }

    fn tool(&self, tool: &str, before: &[&str], after: &[&str]) -> Vec<u8> {
        run(tool, before, &self.0, after)
    }
}

fn run(tool: &str, before: &[&str], file: &Path, after: &[&str]) -> Vec<u8> {
    let output = Command::new(tool).args(before).arg(file).args(after).output();
    let output = output.unwrap_or_else(|error| panic!("{tool}: {error}; tests/run installs it"));
    assert!(output.status.success(), "{tool}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
