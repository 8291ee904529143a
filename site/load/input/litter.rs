//! What editors, Office, version control and file managers leave in a folder, and the few odd names that matter.

const NAMES: [&str; 22] = [
    "$recycle.bin",
    ".appledouble",
    ".directory",
    ".ds_store",
    ".fseventsd",
    ".git",
    ".gitignore",
    ".gitkeep",
    ".hg",
    ".idea",
    ".keep",
    ".localized",
    ".spotlight-v100",
    ".svn",
    ".temporaryitems",
    ".vscode",
    "@eadir",
    "__macosx",
    "desktop.ini",
    "ehthumbs.db",
    "icon\r",
    "thumbs.db",
];

/// Locks of Emacs, LibreOffice and Office; a Mac's resource forks; and wastebaskets.
const STARTS: [&str; 5] = [".#", ".~lock.", "~$", "._", ".trash"];

/// Backups, the remains of a merge, swap files, and files that are still being written.
const ENDINGS: [&str; 22] = [
    "~",
    ".bak",
    ".backup",
    ".old",
    ".wbk",
    ".save",
    ".autosave",
    ".orig",
    ".rej",
    ".mine",
    ".swp",
    ".swo",
    ".swn",
    ".swx",
    "___jb_old___",
    "___jb_tmp___",
    ":zone.identifier",
    ".kate-swp",
    ".tmp",
    ".crswap",
    ".crdownload",
    ".part",
];

/// Apache, Cloudflare, Codeberg, GitHub, Netlify and certificate authorities look for these.
const READ_BY_HOSTS: [&str; 9] = [
    ".assetsignore",
    ".domains",
    ".htaccess",
    ".nojekyll",
    ".well-known",
    "_headers",
    "_redirects",
    "_routes.json",
    "_worker.js",
];

/// Any other name that begins with a dot or an underscore is private.
pub fn is_read_by_hosts(file_name: &str) -> bool {
    READ_BY_HOSTS.contains(&file_name)
}

pub fn is_litter(file_name: &str) -> bool {
    let name = file_name.to_ascii_lowercase();
    let is_emacs_autosave = name.starts_with('#') && name.ends_with('#');
    // Later backups are numbered, as in `a.md.bak2` and `a.md.save.1`.
    let unnumbered = name.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    is_emacs_autosave
        || NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDINGS.iter().any(|ending| unnumbered.ends_with(ending))
}
