//! Where a site's files go.

mod folder;

pub use folder::Folder;
