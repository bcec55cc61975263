//! The formatters: rustfmt, leptosfmt for the `view!` macros that rustfmt skips, and Prettier.

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::project;
use crate::tools::{self, NPM};

const FOLDERS_WITH_VIEWS: [&str; 2] = ["src", "bench"];
const MANIFESTS: [&str; 2] = ["Cargo.toml", "fuzz/Cargo.toml"];
const MOST_ROUNDS: usize = 5;

pub fn all() -> Result<()> {
    let sh = tools::leptosfmt_shell()?;
    rust(&sh)?;
    let sh = tools::node_shell()?;
    Ok(cmd!(sh, "{NPM} run format").run()?)
}

/// Fails if rustfmt or leptosfmt would change anything. `npm run lint` checks for Prettier.
pub fn check_rust() -> Result<()> {
    let sh = tools::leptosfmt_shell()?;
    for manifest in MANIFESTS {
        cmd!(sh, "cargo fmt --all --manifest-path {manifest} --check").run()?;
    }
    let changes = changes_to_views(&sh)?;
    ensure!(
        changes.is_empty(),
        "leptosfmt would change {}: run `cargo xtask fmt`",
        names(&changes)
    );
    Ok(())
}

/// A view that gains or loses lines makes rustfmt move it, and then it wraps at another place.
/// So the two take turns until neither has anything to change.
fn rust(sh: &Shell) -> Result<()> {
    let mut changes = Vec::new();
    for _ in 0..MOST_ROUNDS {
        for manifest in MANIFESTS {
            cmd!(sh, "cargo fmt --all --manifest-path {manifest}").run()?;
        }
        changes = changes_to_views(sh)?;
        if changes.is_empty() {
            return Ok(());
        }
        for (file, formatted) in &changes {
            sh.write_file(file, formatted)?;
        }
    }
    bail!(
        "rustfmt and leptosfmt undo each other's work in {}: give the view a `let` of its own",
        names(&changes)
    )
}

/// The files that leptosfmt would change, each with its new text.
fn changes_to_views(sh: &Shell) -> Result<Vec<(String, String)>> {
    let mut changes = Vec::new();
    for folder in FOLDERS_WITH_VIEWS {
        for file in project::rust_files(folder)? {
            let source = sh.read_file(&file)?;
            if !source.contains("view!") {
                continue;
            }
            // Given a file's name, leptosfmt reports success even if it can't parse the file.
            let output = cmd!(sh, "leptosfmt --stdin")
                .stdin(&source)
                .ignore_status()
                .output()?;
            ensure!(
                output.status.success(),
                "leptosfmt can't format {file}: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            );
            let formatted = String::from_utf8(output.stdout).context("leptosfmt's output")?;
            if formatted != source {
                changes.push((file, formatted));
            }
        }
    }
    Ok(changes)
}

fn names(changes: &[(String, String)]) -> String {
    let names: Vec<_> = changes.iter().map(|(file, _)| file.as_str()).collect();
    names.join(", ")
}
