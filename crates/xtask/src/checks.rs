//! `cargo xtask test`: every check, with the time that it took.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use xshell::cmd;

use crate::sizes::Sizes;
use crate::tools::{self, NPM};
use crate::{build, compat, format, imports, project};

/// Cargo joins the features of all that one command builds. Taken apart, xtask and the server
/// have the dependencies that `cargo xtask serve` compiles, and those are compiled once.
const GROUPS: [&str; 3] = [
    "--workspace --exclude xtask --exclude sea-battle-server --exclude phones",
    "--package sea-battle-server --package phones",
    "--package xtask",
];

type Step<'a> = (&'a str, &'a (dyn Fn() -> Result<()> + Sync));

pub fn run(is_quick: bool) -> Result<()> {
    let (start, has_failed) = (Instant::now(), AtomicBool::new(false));
    let in_turn = |steps: &[Step]| {
        let mut times = String::new();
        for (name, step) in steps.iter().take_while(|_| !has_failed.load(Relaxed)) {
            let start = Instant::now();
            step()
                .inspect_err(|_| has_failed.store(true, Relaxed))
                .context(name.to_string())?;
            let time = format!("{:5} s  {name}\n", start.elapsed().as_secs());
            eprint!("Passed in {}", time.trim_start());
            times += &time;
        }
        anyhow::Ok(times)
    };
    let of_site: [Step; 4] = [
        ("Prettier, ESLint, tsc and Stylelint", &|| npm("run lint")),
        ("the release", &release),
        ("the oldest browsers", &compat::check),
        ("the test of that check", &|| npm("run test:compat")),
    ];
    // These play thousands of games.
    let skipped = if is_quick { "-- --skip slow_" } else { "" };
    let of_code: [Step; 4] = [
        ("imports", &imports::check),
        ("rustfmt and leptosfmt", &format::check_rust),
        ("Clippy", &clippy),
        ("the native tests", &|| cargo_in_groups("test", skipped)),
    ];
    // Each list has long stretches on one core, so the two run side by side.
    let (code, site) = thread::scope(|scope| {
        let site = scope.spawn(|| in_turn(if is_quick { &of_site[..2] } else { &of_site }));
        (in_turn(&of_code), site.join())
    });
    let times = site.map_err(|_| anyhow!("a check has panicked"))?? + &code?;
    let times = times + &in_turn(&[("the browser tests", &|| browser_tests(is_quick))])?;
    eprintln!(
        "\n{times}All checks passed in {} s.",
        start.elapsed().as_secs()
    );
    Ok(())
}

fn release() -> Result<()> {
    build::site(false)?;
    Sizes::measure(&project::built_site()?)?.check()
}

fn npm(arguments: &str) -> Result<()> {
    let sh = tools::node_shell()?;
    Ok(sh.cmd(NPM).args(arguments.split(' ')).run()?)
}

fn cargo_in_groups(command: &str, flags: &str) -> Result<()> {
    let sh = project::shell()?;
    for group in GROUPS {
        let arguments = format!("{command} {group} {flags}");
        project::cargo(&sh)
            .args(arguments.split_whitespace())
            .run()?;
    }
    Ok(())
}

fn clippy() -> Result<()> {
    cargo_in_groups("clippy", "--all-targets -- -D warnings")?;
    let sh = project::shell()?;
    let fuzz = cmd!(
        sh,
        "cargo clippy --manifest-path fuzz/Cargo.toml --no-default-features"
    );
    Ok(fuzz
        .args(["--", "-D", "warnings"])
        .env("CARGO_TARGET_DIR", project::target_folder(&sh)?)
        .run()?)
}

fn browser_tests(is_quick: bool) -> Result<()> {
    let sh = tools::node_shell()?;
    let only = is_quick.then_some("--grep=@quick");
    Ok(cmd!(sh, "{NPM} run test:browser -- {only...}")
        .envs(programs()?)
        .run()?)
}

/// The command-line player and the server, each under the name of the variable in which the
/// scripts look for it. They are `dev` builds, so they lie beside this program.
pub fn programs() -> Result<[(&'static str, PathBuf); 2]> {
    let xtask = env::current_exe()?;
    let path = |name| xtask.with_file_name(format!("{name}{EXE_SUFFIX}"));
    Ok([
        ("ARENA", path("arena")),
        ("SERVER", path("sea-battle-server")),
    ])
}
