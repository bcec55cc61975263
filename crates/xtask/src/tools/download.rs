//! Installs a ready-built program from its makers' GitHub release.
//!
//! The system's curl and tar do the work: curl knows the user's proxy and certificates, and
//! neither has to be compiled.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::project;

/// Names a host that stands in for https://github.com.
const MIRROR_VARIABLE: &str = "TOOLS_MIRROR";

/// A firewall may drop packets in silence, and the next source is waiting.
const CURL_FLAGS: &str = "--fail --location --silent --show-error --connect-timeout 5 --speed-limit 1000 --speed-time 20";

pub struct Archive {
    /// The program that it holds, in any folder.
    pub program: &'static str,
    pub repository: &'static str,
    pub tag: String,
    pub file: String,
    /// What is added to the file's name to get its SHA-256, if the makers publish one.
    pub checksum_extension: Option<&'static str>,
}

impl Archive {
    pub fn install(&self, sh: &Shell, prefix: &Path) -> Result<()> {
        let Self {
            repository,
            tag,
            file,
            ..
        } = self;
        let host = sh.var(MIRROR_VARIABLE);
        let host = host.as_deref().unwrap_or("https://github.com");
        let host = host.trim_end_matches('/');
        let url = format!("{host}/{repository}/releases/download/{tag}/{file}");
        eprintln!("Downloading {url}");

        let scratch = sh.create_dir(prefix.join("download"))?;
        let archive = scratch.join(file);
        fetch(sh, &url, &archive)?;
        if let Some(extension) = self.checksum_extension {
            let checksum = scratch.join("checksum");
            fetch(sh, &format!("{url}.{extension}"), &checksum)?;
            ensure!(
                has_checksum(&fs::read(&archive)?, &sh.read_file(checksum)?),
                "{file} differs from its published SHA-256"
            );
        }
        let tar = tar_program(sh);
        cmd!(sh, "{tar} -xf {archive} -C {scratch}").quiet().run()?;
        self.move_program(&scratch, prefix)?;
        Ok(sh.remove_path(scratch)?)
    }

    fn move_program(&self, unpacked: &Path, prefix: &Path) -> Result<()> {
        let name = format!("{}{EXE_SUFFIX}", self.program);
        let program = project::files_under(unpacked)?
            .into_iter()
            .map(|file| unpacked.join(file))
            .find(|file| file.ends_with(&name))
            .with_context(|| format!("{} holds no {name}", self.file))?;
        // On macOS, Binaryen's programs load a library from ../lib.
        if let Some(bin) = program.parent().filter(|folder| folder.ends_with("bin"))
            && bin.with_file_name("lib").is_dir()
        {
            fs::rename(bin.with_file_name("lib"), prefix.join("lib"))?;
        }
        fs::create_dir_all(prefix.join("bin"))?;
        Ok(fs::rename(program, prefix.join("bin").join(name))?)
    }
}

fn fetch(sh: &Shell, url: &str, file: &Path) -> Result<()> {
    let flags = CURL_FLAGS.split(' ');
    let curl = cmd!(sh, "curl {flags...} --output {file} {url}");
    let output = curl.ignore_status().output()?;
    ensure!(
        output.status.success(),
        "can't download {url}: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(())
}

/// A checksum file starts with the hash. Some go on to name the file.
fn has_checksum(bytes: &[u8], checksum_file: &str) -> bool {
    let actual = format!("{:x}", Sha256::digest(bytes));
    let published = checksum_file.split_whitespace().next();
    published.is_some_and(|hash| hash.eq_ignore_ascii_case(&actual))
}

/// Windows' own tar reads zip files too. Git's, which may come first on PATH, does not.
fn tar_program(sh: &Shell) -> PathBuf {
    match sh.var_os("SystemRoot") {
        Some(windows) if cfg!(windows) => Path::new(&windows).join("System32/tar.exe"),
        _ => "tar".into(),
    }
}

#[cfg(test)]
mod tests {
    use sea_battle_server::{spawn, static_host};
    use xshell::TempDir;

    use super::*;
    use crate::gzip;

    const ADDRESS: &str = "site/maker/tool/releases/download/v1/tool.tar.gz";

    /// A shell whose mirror is on loopback, and has an archive of these files with its checksum.
    fn mirror(files: &[&str]) -> (Shell, TempDir) {
        let mut tar = tar::Builder::new(Vec::new());
        for name in files {
            let mut header = tar::Header::new_gnu();
            header.set_mode(0o755);
            header.set_uid(0);
            header.set_gid(0);
            header.set_size(4);
            let name = name.replace(".exe", EXE_SUFFIX);
            tar.append_data(&mut header, name, &b"code"[..]).unwrap();
        }
        let archive = gzip::compress(&tar.into_inner().unwrap()).unwrap();
        let checksum = format!("{:x}  release/tool.tar.gz\n", Sha256::digest(&archive));

        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.write_file(ADDRESS, archive).unwrap();
        sh.write_file(format!("{ADDRESS}.sha256"), checksum)
            .unwrap();
        let host = spawn(static_host(&folder.path().join("site"))).unwrap();
        sh.set_var(MIRROR_VARIABLE, format!("http://{host}/"));
        sh.set_var("no_proxy", "*");
        (sh, folder)
    }

    /// The files that the installation leaves.
    fn install(sh: &Shell, checksum_extension: Option<&'static str>) -> Result<String> {
        let prefix = sh.current_dir().join("prefix");
        let archive = Archive {
            program: "tool",
            repository: "maker/tool",
            tag: "v1".to_owned(),
            file: "tool.tar.gz".to_owned(),
            checksum_extension,
        };
        archive.install(sh, &prefix)?;
        Ok(project::files_under(&prefix)?.join(" ").replace(".exe", ""))
    }

    fn refusal(sh: &Shell) -> String {
        let error = install(sh, Some("sha256")).unwrap_err();
        assert!(!sh.path_exists("prefix/bin"));
        error.to_string()
    }

    #[test]
    fn finds_the_program_in_each_makers_layout() {
        for (files, installed) in [
            (&["tool.exe"][..], "bin/tool"),
            (&["v1/a-tool.exe", "v1/tool.exe"], "bin/tool"),
            (&["v1/bin/tool.exe", "v1/lib/a.so"], "bin/tool lib/a.so"),
        ] {
            let (sh, _folder) = mirror(files);
            assert_eq!(install(&sh, Some("sha256")).unwrap(), installed);
        }
    }

    #[test]
    fn refuses_an_archive_that_differs_from_its_checksum() {
        let (sh, _folder) = mirror(&["tool.exe"]);
        for checksum in ["0".repeat(64), String::new()] {
            sh.write_file(format!("{ADDRESS}.sha256"), checksum)
                .unwrap();
            assert!(refusal(&sh).contains("SHA-256"));
        }
    }

    #[test]
    fn does_without_a_checksum_only_where_none_is_published() {
        let (sh, _folder) = mirror(&["tool.exe"]);
        sh.remove_path(format!("{ADDRESS}.sha256")).unwrap();
        assert!(refusal(&sh).contains("404"));
        assert_eq!(install(&sh, None).unwrap(), "bin/tool");
    }

    #[test]
    fn names_an_archive_without_the_program() {
        let (sh, _folder) = mirror(&["README.md"]);
        assert!(refusal(&sh).contains("tool.tar.gz holds no tool"));
    }
}
