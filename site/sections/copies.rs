//! Files that are copied as they are: assets, images beside Markdown, and `static/`.

use crate::load::Site;
use crate::load::content::copies;
use crate::pipeline::{Body, Plan};
use anyhow::Result;

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    for (name, path) in site.assets.paths().into_iter().filter(|_| site.is_first_language()) {
        let name = name.to_owned();
        plan.file(path, move |site| Ok(site.assets.get(&name)?.bytes.clone()));
    }
    for source in copies::names(&site.sources) {
        let (name, path) = (source.to_owned(), copies::path_of(source));
        if source.starts_with("static/") {
            plan.remove(path);
        }
        plan.file_of_any_size(path, move |site| match site.sources.own_path(&name) {
            Some(file) => Body::copy_of(file),
            None => Ok(Body::Held(site.sources.bytes(&name)?.into_owned())),
        });
    }
    Ok(())
}
