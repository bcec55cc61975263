//! The project's commands: `cargo xtask --help`.

mod bench;
mod browsers;
mod build;
mod checks;
mod compat;
mod format;
mod gzip;
mod imports;
mod package;
mod project;
mod rustflags;
mod server;
mod site;
mod sizes;
mod tokens;
mod tools;
mod trunk;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};
use sea_battle_server::{compressed, static_host};

use build::Profile;
use server::Server;
use site::{RelayAddress, RelayList};

/// Serves, builds, tests and packages the game. Missing tools are installed into .tools/.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it
    Serve {
        /// The port to listen on; 0 takes any free one
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Open the site to phones on the same network
        #[arg(long)]
        lan: bool,
        #[command(flatten)]
        site: Site,
    },
    /// Write the site to dist/
    ///
    /// Set SITE_URL to the address at which it will be published, so that link previews find
    /// their picture.
    Build {
        /// Skip optimisation: quick to rebuild, too large to publish
        #[arg(long)]
        fast: bool,
        #[command(flatten)]
        relays: Relays,
    },
    /// Format the Rust, its views, the scripts and the styles
    Fmt,
    /// Check that imports go one way
    Imports,
    /// Check that the release in dist/ uses nothing that the browsers of browsers.json lack
    Compat,
    /// Run every linter and every test
    Test,
    /// Build the site and pack it into an archive
    Package {
        /// Pack dist/ as it is
        #[arg(long)]
        no_build: bool,
        /// Where to write the archive, in place of target/
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[command(flatten)]
        relays: Relays,
    },
    /// Build the site and measure it in Chromium
    Bench {
        /// Which of loading, touch, shots, review, online and relay to measure; all of them if none is named
        parts: Vec<String>,
    },
    /// Trunk's pre-build hook
    #[command(hide = true)]
    BundleStyles,
    /// Trunk's post-build hook
    #[command(hide = true)]
    FinishSite,
}

/// Which site to serve.
#[derive(Args)]
#[group(multiple = false)]
struct Site {
    /// Skip optimisation: quick to rebuild, too large to publish
    #[arg(long)]
    fast: bool,
    /// Rebuild on every change and reload the page; dist/ stays as it is
    #[arg(long)]
    watch: bool,
    /// Serve dist/ as it is
    #[arg(long)]
    no_build: bool,
}

#[derive(Args)]
struct Relays {
    /// A relay for online matches, such as wss://HOST/relay. Repeat it, or part several by commas
    #[arg(long = "relay", value_name = "ADDRESS")]
    lists: Vec<RelayList>,
}

impl Relays {
    fn addresses(self) -> Vec<RelayAddress> {
        self.lists.into_iter().flat_map(|list| list.0).collect()
    }
}

fn main() -> ExitCode {
    #[cfg(unix)]
    restart_without_package_variables();
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `cargo run` describes this package in variables. The build script of ring watches them, so a
/// Cargo that inherits them would rebuild the relay, and the next `cargo xtask` would do it again.
#[cfg(unix)]
fn restart_without_package_variables() {
    use std::env;
    use std::os::unix::process::CommandExt;

    let (Some(_), Ok(program)) = (env::var_os("CARGO_PKG_NAME"), env::current_exe()) else {
        return;
    };
    let mut command = std::process::Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    // It returns only if it fails, and then the builds are just slower.
    _ = command.args(env::args_os().skip(1)).exec();
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve { port, lan, site } => {
            if site.watch {
                return watch::serve(Server::bind(port, lan)?);
            }
            if !site.no_build {
                build::site(Profile::new(site.fast))?;
            }
            let site = project::built_site()?;
            Server::bind(port, lan)?.run(&site, compressed(static_host(&site)))
        }
        Task::Build { fast, relays } => {
            build::site(Profile::new(fast))?;
            site::set_relays(
                &project::shell()?,
                &project::built_site()?,
                &relays.addresses(),
            )
        }
        Task::Fmt => format::all(),
        Task::Imports => imports::check(),
        Task::Compat => {
            let sh = project::shell()?;
            tools::node::install_packages(&sh)?;
            compat::check(&sh, &project::built_site()?)
        }
        Task::Test => checks::run_all(),
        Task::Package {
            no_build,
            out,
            relays,
        } => {
            if !no_build {
                build::site(Profile::Release)?;
            }
            let archive = package::archive(&project::built_site()?, &relays.addresses(), out)?;
            println!("{}", archive.display());
            Ok(())
        }
        Task::Bench { parts } => bench::run(&parts),
        Task::BundleStyles => site::bundle_styles(&project::shell()?),
        Task::FinishSite => {
            let sh = project::shell()?;
            site::finish(&sh, &PathBuf::from(sh.var("TRUNK_STAGING_DIR")?))
        }
    }
}
