//! «Морской бой»: Battleship for a phone's browser. docs/architecture.md is the map.

mod app;
mod components;
mod pages;
mod phases;
mod platform;
mod routes;
mod session;
mod store;
mod text;

use platform::words;

/// A third of the size of the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    platform::document::log_panics();
    text::start(&words::first_language(), words::first_catalogue())
        .expect("the site's words are well formed");
    leptos::mount::mount_to_body(app::App);
}
