//! The tools that the build needs: which versions fit, and where to get one.

mod download;
mod install;

use std::env::consts::{ARCH, OS};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project;
use install::Source::{Cargo, Conda, Npm, Release};
use install::{provide, version_in};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// This machine, as the releases of Rust programs name it. With musl they run on any Linux.
const SYSTEM: &str = cfg_select! {
    windows => "pc-windows-msvc",
    target_os = "macos" => "apple-darwin",
    _ => "unknown-linux-musl",
};
const ARCHIVE: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// A shell in which Cargo compiles to wasm, and Trunk and its tools are on PATH. Trunk could
/// download those two, but only from GitHub, and the hook would not find them.
pub fn wasm_shell() -> Result<Shell> {
    let sh = project::shell()?;
    let file = format!("trunk-{ARCH}-{SYSTEM}.{ARCHIVE}");
    let sources = [
        Release(
            "trunk-rs/trunk",
            &format!("v0.21.14/{file}"),
            Some("sha256"),
        ),
        Conda("trunk>=0.21.14,<0.22"),
        Cargo("trunk@0.21.14 --locked", ""),
        // Trunk's lock file pins a libdeflate-sys that GCC 16 rejects.
        Cargo("trunk@0.21.14", ""),
    ];
    provide(&sh, "trunk", [0, 21, 14]..[0, 22, 0], &sources)?;

    let processor = if ARCH == "aarch64" && OS != "linux" {
        "arm64"
    } else {
        ARCH
    };
    let file = format!("version_121/binaryen-version_121-{processor}-{OS}.tar.gz");
    let sources = [
        Release("WebAssembly/binaryen", &file, Some("sha256")),
        Conda("binaryen>=116"),
        Npm("binaryen@121"),
        Cargo("wasm-opt@0.116.1", "wasm-opt-sys"),
    ];
    provide(&sh, "wasm-opt", [116, 0, 0].., &sources)?;

    // It must be of the very version of the library that the app links.
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let tag = id.rsplit('@').next().unwrap_or_default();
    let version = version_in(tag).context("Cargo.lock has no wasm-bindgen")?;
    let file = format!("{tag}/wasm-bindgen-{tag}-{ARCH}-{SYSTEM}.tar.gz");
    let sources = [
        Release("wasm-bindgen/wasm-bindgen", &file, Some("sha256sum")),
        // The default feature is TLS, which only its test runner uses.
        Cargo(
            &format!("wasm-bindgen-cli@{tag} --bin wasm-bindgen --no-default-features"),
            "walrus wasm-bindgen-cli-support wasm-encoder wasmparser rustc-demangle",
        ),
    ];
    provide(&sh, "wasm-bindgen", version..=version, &sources)?;
    provide_target(&sh)?;
    Ok(sh)
}

/// A shell with leptosfmt on PATH: one version only, because another may format differently.
pub fn leptosfmt_shell() -> Result<Shell> {
    let sh = project::shell()?;
    let file = format!("0.1.33/leptosfmt-0.1.33-{ARCH}-{SYSTEM}.{ARCHIVE}");
    let sources = [
        Release("bram209/leptosfmt", &file, None),
        Cargo("leptosfmt@0.1.33 --locked", ""),
    ];
    provide(&sh, "leptosfmt", [0, 1, 33]..=[0, 1, 33], &sources)?;
    Ok(sh)
}

/// A shell whose node_modules/ is up to date with package-lock.json.
pub fn node_shell() -> Result<Shell> {
    const INSTALLED: &str = "node_modules/.installed-package-lock.json";
    let sh = project::shell()?;
    ensure!(
        install::version_of(&sh, "node") >= Some([20, 19, 0]),
        "this command needs Node.js 20.19 or later: install it from https://nodejs.org"
    );
    let lock_file = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED).ok().as_ref() != Some(&lock_file) {
        cmd!(sh, "{NPM} ci --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED, lock_file)?;
    }
    Ok(sh)
}

/// Rust's library for wasm fits only its own compiler, so without rustup it takes a toolchain.
fn provide_target(sh: &Shell) -> Result<()> {
    let has_target = |rustc: &Path| {
        let folder = cmd!(sh, "{rustc} --print target-libdir --target {WASM_TARGET}").read();
        folder.is_ok_and(|folder| Path::new(&folder).is_dir())
    };
    let (own, prefix) = (Path::new("rustc"), install::prefix("rust"));
    if has_target(own) {
        return Ok(());
    }
    if !has_target(&prefix.join("bin/rustc")) {
        if cmd!(sh, "rustup target add {WASM_TARGET}").run().is_ok() && has_target(own) {
            return Ok(());
        }
        let toolchain = Conda("rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0");
        let advice = "can't install Rust's wasm target: that takes rustup or micromamba";
        toolchain.install(sh, "rust").context(advice)?;
    }
    // Two compilers that share a folder keep rebuilding each other's work.
    sh.set_var(
        "CARGO_TARGET_DIR",
        project::root().join("target/spare-toolchain"),
    );
    install::put_first_on_path(sh, "rust")
}
