//! What a built page or stylesheet refers to, and the anchors that it offers.

use super::stylesheet;
use crate::address;
use crate::load::settings::AllowedHost;
use crate::pipeline::File;
use anyhow::Result;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

const GOOGLES_ADVERTS: [&str; 2] = [".googlesyndication.com/", ".doubleclick.net/"];

#[derive(Default)]
pub struct Scan {
    pub links: Vec<String>,
    pub anchors: Vec<String>,
    /// What the page's own security policy will block: the text to look for in
    /// its source, and the message.
    pub blocked: Vec<(String, String)>,
    policy: Option<String>,
}

impl Scan {
    pub fn of(File { path, body }: &File, hosts: &[AllowedHost]) -> Result<Self> {
        let mut scan = Self::default();
        if path.ends_with(".html") {
            let mut emitter = DefaultEmitter::default();
            emitter.naively_switch_states(true);
            for token in Tokenizer::new_with_emitter(&*body.bytes()?, emitter).flatten() {
                if let Token::StartTag(tag) = token {
                    scan.read_tag(&tag, hosts);
                }
            }
        } else if path.ends_with(".css") {
            scan.links = stylesheet::links(&String::from_utf8_lossy(&body.bytes()?));
        }
        Ok(scan)
    }

    fn read_tag(&mut self, tag: &StartTag<()>, hosts: &[AllowedHost]) {
        let get = |name: &str| {
            let value = tag.attributes.get(name.as_bytes())?;
            Some(String::from_utf8_lossy(value).trim().to_owned())
        };
        let name = &*String::from_utf8_lossy(&tag.name);
        if get("http-equiv").is_some_and(|it| it.eq_ignore_ascii_case("content-security-policy")) {
            // Less what the settings allow, which is known exactly.
            let is_named = |source: &&str| hosts.iter().any(|host| host.to_string() == *source);
            let policy = get("content").unwrap_or_default();
            let rest = Vec::from_iter(policy.split([' ', ';']).filter(|source| !is_named(source)));
            self.policy = Some(rest.join(" "));
        }
        self.anchors.extend(get("id"));
        self.anchors.extend(get("name").filter(|_| name == "a"));

        let mut loaded: Vec<String> = [get("src"), get("poster")].into_iter().flatten().collect();
        let candidates = get("srcset").filter(|set| !set.contains("data:")).unwrap_or_default();
        let candidates = candidates.split(',').filter_map(|entry| entry.split_whitespace().next());
        loaded.extend(candidates.map(str::to_owned));
        match get("rel").as_deref() {
            Some("stylesheet" | "icon") => loaded.extend(get("href")),
            // It only says how much to read before the first paint.
            Some("expect") => {}
            _ => self.links.extend(get("href")),
        }
        if name == "script" {
            self.read_script(tag, hosts);
        }
        for link in &loaded {
            let is_remote = address::is_external(link) && !link.starts_with("data:");
            let is_allowed = hosts.iter().any(|host| host.allows(link));
            if is_remote && !is_allowed && self.policy_lacks(&["http", "*", "."]) {
                self.block(
                    link,
                    &format!("{link}, on another host"),
                    "copy the file to static/, or add its host to `allowed_hosts`",
                );
            }
        }
        self.links.append(&mut loaded);

        let is_script = name == "script" && !get("type").is_some_and(|kind| kind.contains("json"));
        if self.policy_lacks(&["'unsafe-inline'", "'sha"]) {
            if is_script && get("src").is_none() {
                self.block("<script", "an inline script", "move it to a file in static/");
            } else if name == "style" || get("style").is_some() {
                self.block("style", "an inline style", "move it to templates/styles/site/");
            }
        }
    }

    /// A script from an allowed host still fails if it needs hosts that are not.
    fn read_script(&mut self, tag: &StartTag<()>, hosts: &[AllowedHost]) {
        if !self.policy_lacks(&["http", "*", "."]) {
            return;
        }
        for (name, value) in &tag.attributes {
            let link = String::from_utf8_lossy(value);
            if name.as_slice() == b"src" && GOOGLES_ADVERTS.iter().any(|it| link.contains(it)) {
                let mend =
                    "they run under no list of hosts, so write an empty templates/policy.html";
                self.block(&link, "Google's adverts", mend);
            } else if name.starts_with(b"data-")
                && link.starts_with("http")
                && !hosts.iter().any(|host| host.allows(&link))
            {
                let what = format!("{link}, to which this script reports");
                self.block(&link, &what, "add its host to `allowed_hosts`");
            }
        }
    }

    /// An owner who has loosened the policy is taken to know what it allows.
    fn policy_lacks(&self, allowances: &[&str]) -> bool {
        let policy = self.policy.as_ref();
        policy.is_some_and(|policy| !allowances.iter().any(|allowance| policy.contains(allowance)))
    }

    fn block(&mut self, source: &str, what: &str, mend: &str) {
        self.blocked
            .push((source.to_owned(), format!("the security policy blocks {what}; {mend}")));
    }
}
