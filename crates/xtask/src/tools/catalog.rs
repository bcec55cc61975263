//! The programs that the project needs: which versions fit, and where to get one.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result};

use super::download::Archive;
use super::program::Program;
use super::source::Source;
use super::version;

/// How Trunk and leptosfmt pack their releases.
const EXTENSION: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

pub fn trunk() -> Program {
    let name = "trunk";
    let target = rust_target();
    Program {
        name,
        fits: [0, 21, 14]..=[0, 21, u32::MAX],
        sources: vec![
            Source::Download(Archive {
                program: name,
                repository: "trunk-rs/trunk",
                tag: "v0.21.14".to_owned(),
                file: format!("trunk-{target}.{EXTENSION}"),
                checksum_extension: Some("sha256"),
            }),
            Source::Conda(&["trunk>=0.21.14,<0.22"]),
            Source::cargo(&["trunk@0.21.14", "--locked"], &[]),
            // Trunk's lock file pins a libdeflate-sys that GCC 16 rejects.
            Source::cargo(&["trunk@0.21.14"], &[]),
        ],
        advice: "put Trunk 0.21.14 on PATH, from your package manager or \
                 https://github.com/trunk-rs/trunk/releases/tag/v0.21.14"
            .to_owned(),
    }
}

pub fn wasm_opt() -> Program {
    let name = "wasm-opt";
    let processor = match (ARCH, OS) {
        ("aarch64", "macos" | "windows") => "arm64",
        _ => ARCH,
    };
    Program {
        name,
        fits: [116, 0, 0]..=[u32::MAX; 3],
        sources: vec![
            Source::Download(Archive {
                program: name,
                repository: "WebAssembly/binaryen",
                tag: "version_121".to_owned(),
                file: format!("binaryen-version_121-{processor}-{OS}.tar.gz"),
                checksum_extension: Some("sha256"),
            }),
            Source::Conda(&["binaryen>=116"]),
            Source::Npm("binaryen@121"),
            Source::cargo(&["wasm-opt@0.116.1"], &["wasm-opt-sys"]),
        ],
        advice: "put Binaryen 116 or later on PATH, from your package manager or \
                 https://github.com/WebAssembly/binaryen/releases"
            .to_owned(),
    }
}

/// The program must be of the very version of the library that the app links.
pub fn wasm_bindgen(lock_file: &str) -> Result<Program> {
    let name = "wasm-bindgen";
    let version @ [major, minor, patch] =
        version::locked(lock_file, name).context("Cargo.lock has no wasm-bindgen")?;
    let tag = format!("{major}.{minor}.{patch}");
    let package = format!("wasm-bindgen-cli@{tag}");
    let target = rust_target();
    Ok(Program {
        name,
        fits: version..=version,
        advice: format!(
            "run `cargo install {package}`, or put it on PATH from \
             https://github.com/wasm-bindgen/wasm-bindgen/releases/tag/{tag}"
        ),
        sources: vec![
            Source::Download(Archive {
                program: name,
                repository: "wasm-bindgen/wasm-bindgen",
                file: format!("wasm-bindgen-{tag}-{target}.tar.gz"),
                tag,
                checksum_extension: Some("sha256sum"),
            }),
            // The default feature is TLS, which only its test runner uses.
            Source::cargo(
                &[&package, "--bin", name, "--no-default-features"],
                &[
                    "walrus",
                    "wasm-bindgen-cli-support",
                    "wasm-encoder",
                    "wasmparser",
                    "rustc-demangle",
                ],
            ),
        ],
    })
}

/// One version only, because another may format differently.
pub fn leptosfmt() -> Program {
    let name = "leptosfmt";
    let target = rust_target();
    Program {
        name,
        fits: [0, 1, 33]..=[0, 1, 33],
        sources: vec![
            Source::Download(Archive {
                program: name,
                repository: "bram209/leptosfmt",
                tag: "0.1.33".to_owned(),
                file: format!("leptosfmt-0.1.33-{target}.{EXTENSION}"),
                checksum_extension: None,
            }),
            Source::cargo(&["leptosfmt@0.1.33", "--locked"], &[]),
        ],
        advice: "run `cargo install leptosfmt@0.1.33 --locked`".to_owned(),
    }
}

/// This machine, as the releases of Rust programs name it.
fn rust_target() -> String {
    let system = match OS {
        "macos" => "apple-darwin",
        "windows" => "pc-windows-msvc",
        // Linked statically, so it runs on any distribution.
        "linux" => "unknown-linux-musl",
        other => other,
    };
    format!("{ARCH}-{system}")
}
