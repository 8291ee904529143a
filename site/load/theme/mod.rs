//! The folder `templates/`: how a site looks, and the scripts, styles and pictures that its pages load.

pub mod assets;
pub mod templates;
