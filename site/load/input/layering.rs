//! Taking sets of sources apart and laying them over each other, as languages need.

use super::Sources;
use anyhow::Result;

impl Sources {
    /// The built-in translation in the folder `name`, with its files named as the English ones are.
    pub fn shipped(name: &str) -> Option<Self> {
        let is_shipped = Self::shipped_languages().any(|shipped| shipped == name);
        is_shipped.then(|| Self::embedded().take_folders(name))
    }

    /// The default content and templates alone, in English.
    pub fn built_in() -> Self {
        let mut sources = Self::embedded();
        Self::shipped_languages().for_each(|name| _ = sources.take_folders(name));
        sources
    }

    /// Leaves out each file that is, by name and bytes, one that the binary holds. The tool's own
    /// checkout has all of them where an owner's would be.
    pub fn without_built_in(mut self) -> Result<Self> {
        let embedded = Self::embedded();
        for name in embedded.names_in("") {
            if self.contains(name) && self.bytes(name)? == embedded.bytes(name)? {
                self.files.remove(name);
            }
        }
        Ok(self)
    }

    /// Moves out `content/NAME/` and `static/NAME/`, in any case, as `content/` and `static/`.
    pub fn take_folders(&mut self, name: &str) -> Self {
        let mut taken = Self::default();
        self.files.retain(|full_name, source| {
            let [top @ ("content" | "static"), folder, rest] =
                Vec::from_iter(full_name.splitn(3, '/'))[..]
            else {
                return true;
            };
            let is_taken = folder.eq_ignore_ascii_case(name);
            taken.files.extend(is_taken.then(|| (format!("{top}/{rest}"), source.clone())));
            !is_taken
        });
        taken
    }

    /// Each file of `other` takes the place of any with its name.
    pub fn cover_with(&mut self, other: &Self) {
        self.files.extend(other.files.clone());
        self.real_paths.extend_from_slice(&other.real_paths);
    }
}
