//! The site's logo, at the head of a sheet.

use super::Length;
use std::sync::Arc;

/// A picture in the two forms that a sheet's outputs need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logo {
    /// For SVG: where the page that shows the sheet finds the owner's file.
    pub address: String,
    /// For PDF: its red, green and blue on white, row by row, as a zlib stream.
    pub pixels: Arc<[u8]>,
    /// How many pixels across and down, within [`Logo::MOST_PIXELS`].
    pub size: (u32, u32),
}

impl Logo {
    /// 45 by 10 mm.
    pub const MOST_PIXELS: (u32, u32) = (540, 120);

    /// Its width and height on paper, at twelve pixels to the millimetre.
    pub(crate) fn printed_size(&self) -> (Length, Length) {
        let length = |pixels: u32| (pixels * 10).div_ceil(12) as Length;
        (length(self.size.0), length(self.size.1))
    }
}
