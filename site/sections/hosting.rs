//! Files for hosts and search engines.

use crate::load::Site;
use crate::load::content::copies;
use crate::load::settings::BaseUrl;
use crate::pipeline::{Job, Plan};
use anyhow::Result;
use std::sync::Arc;

/// The most addresses that the protocol allows in one sitemap.
const SITEMAP_LIMIT: usize = 50_000;

/// For Cloudflare Pages and Netlify. YouTube's player refuses a frame that does not name its site.
const HEADERS: &str = "\
/*
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
/service-worker.js
  Cache-Control: no-cache
";

/// A hashed name never gets other content.
const ASSET_HEADERS: &str = "\
/assets/*
  Cache-Control: public, max-age=31536000, immutable
";

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    if !site.is_first_language() {
        return Ok(());
    }
    plan.file(".nojekyll", |_| Ok(Vec::new()));
    plan.file("_headers", |site| {
        // An owner's own files there have no hash, and must not be cached for a year.
        let all_hashed = !copies::paths(&site.sources).any(|path| path.starts_with("assets/"));
        Ok([HEADERS, if all_hashed { ASSET_HEADERS } else { "" }].concat().into())
    });
    if let Some(base) = &site.settings.base_url {
        let robots = format!("User-agent: *\nAllow: /\n\nSitemap: {}\n", base.join("sitemap.xml"));
        plan.file("robots.txt", move |_| Ok(robots.clone().into()));
        plan_sitemaps(site, plan, base);
    }
    Ok(())
}

fn plan_sitemaps(site: &Site, plan: &mut Plan, base: &BaseUrl) {
    let is_canonical = |path: &String| {
        let (language, path) = site.language_at(path);
        !site.is_machinery(path) && std::ptr::eq(site.original_of(language, path), language)
    };
    let pages = plan.listed().filter(|job| job.is_page()).map(Job::path).map(String::from);
    let pages: Arc<[String]> = pages.filter(is_canonical).collect();
    let parts = (pages.len() + site.puzzle_page_count()).div_ceil(SITEMAP_LIMIT);
    let name = move |part: usize| match parts {
        1 => "sitemap.xml".to_owned(),
        _ => format!("sitemap-{}.xml", part + 1),
    };
    for part in 0..parts {
        let (pages, base) = (pages.clone(), base.clone());
        plan.file(name(part), move |site| {
            let start = part * SITEMAP_LIMIT;
            let puzzles = site.puzzle_pages().skip(start.saturating_sub(pages.len()));
            let paths = pages.iter().skip(start).cloned().chain(puzzles);
            Ok(xml("urlset", "url", paths.take(SITEMAP_LIMIT).map(|path| base.canonical(&path))))
        });
    }
    if parts > 1 {
        let index = xml("sitemapindex", "sitemap", (0..parts).map(|part| base.join(&name(part))));
        plan.file("sitemap.xml", move |_| Ok(index.clone()));
    }
}

/// The addresses are percent-encoded, so they hold nothing that XML needs escaped.
fn xml(root: &str, entry: &str, addresses: impl Iterator<Item = String>) -> Vec<u8> {
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <{root} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n"
    );
    xml.extend(addresses.map(|address| format!("<{entry}><loc>{address}</loc></{entry}>\n")));
    format!("{xml}</{root}>\n").into()
}
