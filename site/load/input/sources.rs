//! The files that a site is made from, built in or the owner's.

use super::{Text, is_litter, is_read_by_hosts};
use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, File, include_dir};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of a project that a build reads.
pub const INPUT_FOLDERS: [&str; 3] = ["content", "templates", "static"];

static BUILT_IN: [(&str, Dir); 2] = [
    ("content", include_dir!("$CARGO_MANIFEST_DIR/content")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
];

/// Every source file, by a name such as `content/help/faq.md`.
#[derive(Clone, Default)]
pub struct Sources {
    pub(super) files: BTreeMap<String, Source>,
    /// Where the owner's folders and linked files really are.
    pub real_paths: Vec<PathBuf>,
    /// The owner's files and folders whose names begin with a dot, which are never opened.
    pub hidden: Vec<PathBuf>,
}

#[derive(Clone)]
pub(super) enum Source {
    /// With the input folder that it is in.
    BuiltIn(&'static str, &'static File<'static>),
    Own(PathBuf),
}

impl Sources {
    /// The folders of the built-in `content/` that are translations of it.
    pub fn shipped_languages() -> impl Iterator<Item = &'static str> {
        let folders = BUILT_IN[0].1.dirs();
        let shipped = folders.filter(|folder| folder.contains(folder.path().join("strings.toml")));
        shipped.filter_map(|folder| folder.path().to_str())
    }

    /// All that the binary holds, in every language.
    pub(super) fn embedded() -> Self {
        let mut files = BTreeMap::new();
        for (folder, dir) in &BUILT_IN {
            let mut entries: Vec<&DirEntry> = dir.entries().iter().collect();
            while let Some(entry) = entries.pop() {
                let file_name = entry.path().file_name().unwrap_or_default().to_string_lossy();
                if is_litter(&file_name) || is_hidden(&file_name) {
                    continue;
                }
                entries.extend(entry.children());
                if let Some(file) = entry.as_file() {
                    let name = format!("{folder}/{}", file.path().display()).replace('\\', "/");
                    files.insert(name, Source::BuiltIn(folder, file));
                }
            }
        }
        Self { files, ..Self::default() }
    }

    /// The files in the input folders of `project`.
    pub fn load(project: &Path) -> Result<Self> {
        let mut sources = Self::default();
        for folder in INPUT_FOLDERS {
            let path = project.join(folder);
            if path.symlink_metadata().is_ok() {
                sources.add_folder(folder, &path, &[])?;
            }
        }
        Ok(sources)
    }

    /// `within` holds the real folders above this one, to catch a link that leads back up.
    fn add_folder(&mut self, name: &str, folder: &Path, within: &[PathBuf]) -> Result<()> {
        let unreadable = || format!("cannot read the folder {}", folder.display());
        let real = folder.canonicalize().with_context(unreadable)?;
        if within.contains(&real) {
            bail!("{} links to a folder that contains it; remove the link", folder.display());
        }
        self.real_paths.push(real.clone());
        let within = [within, &[real]].concat();
        for entry in fs::read_dir(folder).with_context(unreadable)? {
            let entry = entry.with_context(unreadable)?;
            let path = entry.path();
            let Ok(file_name) = entry.file_name().into_string() else {
                bail!("the name of {} is not Unicode; rename it", path.display());
            };
            if is_litter(&file_name) {
                continue;
            }
            if is_hidden(&file_name) {
                self.hidden.push(path);
                continue;
            }
            let kind =
                path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
            let name = format!("{name}/{file_name}");
            if kind.is_dir() {
                self.add_folder(&name, &path, &within)?;
            } else if kind.is_file() {
                self.real_paths.extend(path.is_symlink().then(|| path.canonicalize()).transpose()?);
                self.files.insert(name, Source::Own(path));
            }
        }
        Ok(())
    }

    /// The full names that begin with `folder`, such as `content/help/`, in order.
    pub fn names_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        self.files.keys().map(String::as_str).filter(move |name| name.starts_with(folder))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.files.retain(|name, _| is_kept(name));
    }

    pub fn rename(&mut self, name: &str, new_name: String) {
        let source = self.files.remove(name);
        self.files.extend(source.map(|source| (new_name, source)));
    }

    /// Where the file is, unless it is built in.
    pub fn own_path(&self, name: &str) -> Option<&Path> {
        match self.files.get(name)? {
            Source::Own(path) => Some(path),
            Source::BuiltIn(..) => None,
        }
    }

    /// Where the owner's files are.
    pub fn own_paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().filter_map(|name| self.own_path(name))
    }

    pub fn bytes(&self, name: &str) -> Result<Cow<'static, [u8]>> {
        match self.source(name)? {
            Source::BuiltIn(_, file) => Ok(Cow::Borrowed(file.contents())),
            Source::Own(path) => fs::read(path)
                .map(Cow::Owned)
                .with_context(|| format!("cannot read {}", path.display())),
        }
    }

    pub fn text(&self, name: &str) -> Result<Text> {
        match self.source(name)? {
            Source::BuiltIn(folder, file) => {
                let name = format!("(built-in) {folder}/{}", file.path().display());
                Text::decode(name, file.contents())
            }
            Source::Own(path) => read_text(path),
        }
    }

    fn source(&self, name: &str) -> Result<&Source> {
        self.files.get(name).with_context(|| format!("there is no file {name}"))
    }
}

fn is_hidden(file_name: &str) -> bool {
    file_name.starts_with('.') && !is_read_by_hosts(file_name)
}

/// A text file that is no part of the sources, such as the settings.
pub fn read_text(path: &Path) -> Result<Text> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Text::decode(path.display().to_string(), &bytes)
}
