mod calls;
mod catalogues;
mod checks;
mod messages;
mod names;
mod switching;

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::voice;

/// Gives this test's thread a language from `locales/`.
pub fn speak(language: &str) {
    voice::start(language, catalogue_of(language)).unwrap();
}

fn catalogue_of(language: &str) -> String {
    let files = files_of(language).into_iter();
    files.map(|(_, source)| source + "\n").collect()
}

/// The tags of the languages in `locales/`.
fn languages() -> Vec<String> {
    let folders = entries("locales").into_iter().filter(|path| path.is_dir());
    folders.map(|folder| name_of(&folder)).collect()
}

/// The name and the text of each of a language's files. `site.ftl` is for the pages, not the app.
fn files_of(language: &str) -> Vec<(String, String)> {
    entries(Path::new("locales").join(language))
        .iter()
        .map(|path| (name_of(path), path))
        .filter(|(name, _)| name.ends_with(".ftl") && name != "site.ftl")
        .map(|(name, path)| (name, fs::read_to_string(path).unwrap()))
        .collect()
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}
