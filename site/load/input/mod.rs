//! Reading what an owner wrote, and saying exactly where it is wrong.

mod date;
mod layering;
mod litter;
mod measure;
pub mod nesting;
mod sources;
mod suggestion;
mod text;
mod toml;

pub use date::leading_date;
pub use litter::{is_litter, is_read_by_hosts};
pub use measure::{Measure, Unit};
pub use sources::{INPUT_FOLDERS, Sources, composed};
pub use suggestion::{nearest, suggest};
pub use text::Text;
