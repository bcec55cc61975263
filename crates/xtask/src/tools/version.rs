//! Reads version numbers.

/// Major, minor and patch.
pub type Version = [u32; 3];

/// The first word that is a version, with zeros for the parts that it lacks.
pub fn first_in(text: &str) -> Option<Version> {
    text.split_whitespace().find_map(|word| {
        let mut version = [0; 3];
        let parts = word.trim_matches(['v', '"']).split('.');
        for (number, part) in version.iter_mut().zip(parts) {
            *number = part.parse().ok()?;
        }
        Some(version)
    })
}

/// The version of a package in Cargo.lock.
pub fn locked(lock_file: &str, package: &str) -> Option<Version> {
    let heading = format!("name = \"{package}\"");
    let mut entry = lock_file.lines().skip_while(|line| *line != heading);
    first_in(entry.nth(1)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_banners_of_the_tools() {
        assert_eq!(first_in("trunk 0.21.14"), Some([0, 21, 14]));
        assert_eq!(
            first_in("wasm-opt version 121 (version_121)"),
            Some([121, 0, 0])
        );
        assert_eq!(first_in("v20.19.2"), Some([20, 19, 2]));
        assert_eq!(first_in("trunk 0.22.0-beta.1"), None);
    }

    #[test]
    fn finds_a_package_by_its_whole_name() {
        let lock_file = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\n\
                         name = \"wasm-bindgen\"\r\nversion = \"0.2.99\"\r\n";
        assert_eq!(locked(lock_file, "wasm-bindgen"), Some([0, 2, 99]));
        assert_eq!(locked(lock_file, "wasm"), None);
    }
}
