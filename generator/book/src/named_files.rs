//! The fonts and pictures that a book file names, which the caller opens.

use crate::refusals::unprintable;
use crate::{BookFile, Fault};
use std::io::{self, Read};
use std::sync::Arc;
use sudoku_press_paper::pdf::{Error, FontFile};
use sudoku_press_paper::{Family, Image};

/// Far more than a font or a cover's picture takes.
const LARGEST_MEGABYTES: u64 = 100;

/// What messages call a file, and its bytes.
pub type Opened = io::Result<(String, Box<dyn Read>)>;

pub struct NamedFiles<'a> {
    pub file: &'a BookFile,
    pub open: &'a dyn Fn(&str) -> Opened,
}

impl NamedFiles<'_> {
    /// The book's fallbacks, then those of the `site`, then the publisher's own three.
    pub fn fonts(&self, site: Vec<FontFile>) -> Result<Vec<FontFile>, Fault> {
        let table = &self.file.table;
        let fallbacks = table.fonts.iter().map(|path| self.font("fonts", path));
        let mut fonts = fallbacks.chain(site.into_iter().map(Ok)).collect::<Result<Vec<_>, _>>()?;
        for (setting, path, family) in [
            ("heading_font", &table.heading_font, Family::Heading),
            ("text_font", &table.text_font, Family::Text),
            ("digit_font", &table.digit_font, Family::Digit),
        ] {
            let Some(path) = path else { continue };
            let font = self.font(setting, path)?.serving(family);
            fonts.push(font.map_err(|error| unprintable(self.file, setting, error))?);
        }
        Ok(fonts)
    }

    pub fn picture(&self, setting: &str, path: Option<&str>) -> Result<Option<Arc<Image>>, Fault> {
        let Some(path) = path else { return Ok(None) };
        let image = Image::new(path.into(), self.bytes(setting, path)?.1)
            .map_err(|cause| Error::NotAPicture { picture: path.into(), cause });
        image.map(|it| Some(it.into())).map_err(|error| unprintable(self.file, setting, error))
    }

    pub fn unreadable(&self, setting: &str, path: &str, cause: io::Error) -> Fault {
        let fault = self.file.fault(setting, format!("cannot read {path}: {cause}"));
        fault.known_as("missing_file").with("file", path)
    }

    fn font(&self, setting: &str, path: &str) -> Result<FontFile, Fault> {
        let (name, bytes) = self.bytes(setting, path)?;
        FontFile::new(name, bytes).map_err(|error| unprintable(self.file, setting, error))
    }

    fn bytes(&self, setting: &str, path: &str) -> Result<(String, Vec<u8>), Fault> {
        let read = |(name, input): (String, Box<dyn Read>)| {
            let (mut bytes, largest) = (Vec::new(), LARGEST_MEGABYTES * 1_000_000);
            if input.take(largest + 1).read_to_end(&mut bytes)? as u64 > largest {
                return Err(io::Error::other(format!("it is over {LARGEST_MEGABYTES} MB")));
            }
            Ok((name, bytes))
        };
        (self.open)(path).and_then(read).map_err(|cause| self.unreadable(setting, path, cause))
    }
}
