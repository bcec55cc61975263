//! The folder that the watch serves: the last good code with the last good styles.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tokio::sync::watch;

use super::code::{Code, Files};
use super::reload;
use crate::project;

/// Answers every address until both parts have been built once.
const NOT_BUILT: &str = "<!doctype html><title>Not built</title>\
    <p>The build has failed: see the terminal. This page reloads once it succeeds.";

pub struct LiveSite {
    folder: PathBuf,
    code: Option<Code>,
    css: Option<String>,
    /// A hash of what is served, so that a save that changes nothing reloads nothing.
    version: watch::Sender<String>,
}

impl LiveSite {
    pub fn new(folder: &Path) -> Result<Self> {
        let mut site = Self {
            folder: folder.to_owned(),
            code: None,
            css: None,
            version: watch::Sender::default(),
        };
        site.publish()?;
        Ok(site)
    }

    pub fn versions(&self) -> watch::Receiver<String> {
        self.version.subscribe()
    }

    pub fn set_code(&mut self, code: Code) -> Result<()> {
        // Code whose pages can't be made must not replace code whose pages can.
        code.pages.render()?;
        self.code = Some(code);
        self.publish()
    }

    pub fn set_styles(&mut self, css: String) -> Result<()> {
        self.css = Some(css);
        self.publish()
    }

    fn publish(&mut self) -> Result<()> {
        let (files, pages) = match (&mut self.code, &self.css) {
            (Some(code), Some(css)) => {
                code.pages.set_styles(css)?;
                (&code.files, code.pages.render()?)
            }
            _ => (&Files::new(), vec![("404.html".into(), NOT_BUILT.into())]),
        };
        let version = write(&self.folder, files, &pages)?;
        self.version.send_replace(version);
        Ok(())
    }
}

/// Makes the folder hold these and nothing else, and returns their version. Pages go after the
/// files that they name, so a visit at any moment finds a whole site.
fn write(folder: &Path, files: &Files, pages: &[(String, String)]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (files, pages).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    for (name, bytes) in files {
        replace(&folder.join(name), bytes)?;
    }
    for (name, page) in pages {
        let page = reload::with_script(page, &version);
        replace(&folder.join(name), page.as_bytes())?;
    }
    for name in project::files_under(folder)? {
        if !files.contains_key(&name) && pages.iter().all(|(page, _)| *page != name) {
            let file = folder.join(name);
            fs::remove_file(&file)?;
            // Its folder goes too, if that was the last file.
            _ = file.parent().map(fs::remove_dir);
        }
    }
    Ok(version)
}

/// A file that is the same keeps its time, so the browser keeps its copy.
fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(file).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let unfinished = file.with_file_name(".unfinished");
    fs::write(&unfinished, bytes)?;
    Ok(fs::rename(unfinished, file)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::Pages;

    const HTML: &str = "<head><base href=./><style></style></head>";

    fn code(html: &str, app: &str) -> Code {
        let sh = project::shell().unwrap();
        Code {
            pages: Pages::read(&sh, html.to_owned(), app.to_owned()).unwrap(),
            files: [(format!("{app}/app.js"), Vec::new())].into(),
        }
    }

    #[test]
    fn serves_the_last_good_code_with_the_last_styles() {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        let mut site = LiveSite::new(folder.path()).unwrap();
        let versions = site.versions();
        let version = || versions.borrow().clone();

        site.set_styles("a{}".into()).unwrap();
        assert_eq!(project::files_under(folder.path()).unwrap(), ["404.html"]);
        assert!(sh.read_file("404.html").unwrap().contains(&version()));

        site.set_code(code(HTML, "app-1")).unwrap();
        let first = version();
        site.set_code(code(HTML, "app-1")).unwrap();
        assert_eq!(version(), first);

        site.set_code(code(HTML, "app-2")).unwrap();
        assert!(site.set_code(code("<style></style>", "app-3")).is_err());
        site.set_styles("b{}".into()).unwrap();
        assert_ne!(version(), first);
        let page = sh.read_file("play/index.html").unwrap();
        for part in ["app-2", "<style>b{}</style>", &version()] {
            assert!(page.contains(part), "{part}");
        }
        assert!(sh.path_exists("app-2/app.js") && !sh.path_exists("app-1"));
    }
}
