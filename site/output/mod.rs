//! Where a site's files go: a folder that loses nothing, or an archive.

mod archive;
mod draft;
mod folder;
mod guard;
mod hosts;
mod manifest;
mod tree;

pub use archive::{Archive, ArchiveFile};
pub use draft::Draft;
pub use folder::{Changes, Folder};
pub use hosts::host_warnings;
pub use manifest::is_safe;
