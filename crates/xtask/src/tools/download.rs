//! Installs a program from an archive. The system's curl and tar do the work: curl knows the
//! user's proxy and certificates, and neither has to be compiled.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::project;

/// A firewall may drop packets in silence, and the next source is waiting.
const CURL_FLAGS: &str = "-fsSL --connect-timeout 5 --speed-limit 1000 --speed-time 20";

/// `checksum` is the extension of a file beside the archive, which starts with its SHA-256.
pub fn install(
    sh: &Shell,
    url: &str,
    checksum: Option<&str>,
    name: &str,
    prefix: &Path,
) -> Result<()> {
    let curl = || sh.cmd("curl").args(CURL_FLAGS.split(' '));
    let scratch = sh.create_dir(prefix.join("download"))?;
    let archive = scratch.join("archive");
    curl().arg(url).arg("--output").arg(&archive).run()?;
    if let Some(extension) = checksum {
        let published = curl().arg(format!("{url}.{extension}")).read()?;
        let actual = format!("{:x}", Sha256::digest(fs::read(&archive)?));
        ensure!(
            published.to_lowercase().starts_with(&actual),
            "{url} differs from its published SHA-256"
        );
    }
    // Windows' own tar reads zip files too. Git's, which may come first on PATH, does not.
    let tar = sh
        .var("SystemRoot")
        .map_or("tar".into(), |windows| windows + "/System32/tar.exe");
    cmd!(sh, "{tar} -xf {archive} -C {scratch}").run()?;

    let name = format!("{name}{EXE_SUFFIX}");
    let mut files = project::files_under(&scratch)?
        .into_iter()
        .map(|file| scratch.join(file));
    let program = files.find(|file| file.ends_with(&name));
    let program = program.with_context(|| format!("{url} holds no {name}"))?;
    // On macOS, Binaryen's programs load a library from ../lib.
    let libraries = program.with_file_name("../lib");
    if libraries.is_dir() {
        fs::rename(libraries, prefix.join("lib"))?;
    }
    fs::rename(program, sh.create_dir(prefix.join("bin"))?.join(name))?;
    Ok(sh.remove_path(scratch)?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// The files that installing an archive of these leaves. Beside the archive lie a right, a
    /// wrong and an empty checksum.
    fn installed(files: &[&str], checksum: Option<&str>) -> Result<String> {
        let (sh, folder) = project::scratch(&[("a.wrong", &"0".repeat(64)), ("a.empty", "")]);
        files.iter().try_for_each(|file| sh.write_file(file, ""))?;
        cmd!(sh, "tar -czf a {files...}").run()?;
        let hash = Sha256::digest(sh.read_binary_file("a")?);
        sh.write_file("a.right", format!("{hash:x}  release/a\n"))?;
        let (url, prefix) = (
            format!("file://{}/a", folder.path().display()),
            folder.path().join("prefix"),
        );
        install(&sh, &url, checksum, "tool", &prefix)
            .inspect_err(|_| assert!(!sh.path_exists("prefix/bin")))?;
        Ok(project::files_under(&prefix)?.join(" "))
    }

    #[test]
    fn finds_the_program_in_each_makers_layout() {
        for (files, checksum, expected) in [
            (&["tool"][..], None, "bin/tool"),
            (&["v1/a-tool", "v1/tool"], Some("right"), "bin/tool"),
            (&["v1/bin/tool", "v1/lib/a.so"], None, "bin/tool lib/a.so"),
        ] {
            assert_eq!(installed(files, checksum).unwrap(), expected);
        }
    }

    #[test]
    fn refuses_a_faulty_archive() {
        for (file, checksum, complaint) in [
            ("tool", "wrong", "SHA-256"),
            ("tool", "empty", "SHA-256"),
            ("tool", "missing", "a.missing"),
            ("README.md", "right", "holds no tool"),
        ] {
            let error = installed(&[file], Some(checksum)).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
