//! What characters, words and fields mean in any form.

pub mod labels;
pub mod names;
pub mod record;
pub mod signs;
