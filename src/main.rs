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

fn main() {
    console_error_panic_hook::set_once();
    text::start_with_part(&words::first_language(), words::first_catalogue())
        .expect("the site's words are well formed");
    leptos::mount::mount_to_body(app::App);
}
