//! `404.html`.

use crate::pipeline::{Page, Plan};
use crate::site::Site;
use anyhow::Result;

pub fn plan(_: &Site, plan: &mut Plan) -> Result<()> {
    plan.page("404.html", |site| {
        let root = site.settings.base_url.as_ref().map_or("/", |base| base.path());
        Ok(Page::new("404.html", site.strings.get("not_found.title")?).with_data("root", root))
    });
    Ok(())
}
