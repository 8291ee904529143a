//! The file and anchor that a link leads to.

use crate::address;
use crate::load::settings::BaseUrl;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub path: String,
    pub fragment: String,
}

impl Target {
    /// Nothing for a link to another site; an error for one that cannot work everywhere.
    pub fn of(link: &str, page: &str, base: Option<&BaseUrl>) -> Result<Option<Self>, String> {
        let (path, rest) = address::split_path(link);
        let fragment = address::decode(rest.split_once('#').map_or("", |(_, fragment)| fragment));
        let from_root =
            |start: &str| Some(address::with_index(&address::decode(path.strip_prefix(start)?)));
        let path = if address::is_external(link) {
            let Some(own) = base.and_then(|base| from_root(&base.to_string())) else {
                return Ok(None);
            };
            own
        } else if path.starts_with('/') {
            from_root(base.map_or("/", BaseUrl::path)).ok_or_else(|| {
                format!("`{link}` is outside the site's sub-path; make it relative")
            })?
        } else if path.is_empty() {
            page.to_owned()
        } else if path.ends_with('/') {
            return Err(format!("`{link}` would not open from disk; end it with index.html"));
        } else {
            address::follow(page, &address::decode(path))
                .ok_or_else(|| format!("`{link}` climbs out of the site; remove a ../"))?
        };
        Ok(Some(Self { path, fragment }))
    }
}
