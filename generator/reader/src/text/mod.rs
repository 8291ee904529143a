//! What characters, words and fields mean in any form.

pub mod labels;
pub mod large_signs;
pub mod names;
pub mod record;
pub mod signs;
