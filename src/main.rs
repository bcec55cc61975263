//! «Морской бой»: Battleship for a phone's browser. docs/architecture.md is the map.

mod app;
mod components;
mod platform;
mod route;
mod screens;
mod state;
mod text;

fn main() {
    platform::page::log_panics();
    platform::page::remove_splash();
    leptos::mount::mount_to_body(app::App);
}
