//! The binary as an operator runs it, from a folder of its own, on loopback.

// Other systems have only one address of loopback.
#[cfg(target_os = "linux")]
mod cluster;
mod copies;
#[cfg(target_os = "linux")]
mod floods;
#[cfg(target_os = "linux")]
mod health;
mod http;
mod line;
mod old_store;
mod phone;
mod player;
mod process;
#[cfg(target_os = "linux")]
mod proxies;
mod push_service;
mod pushes;
mod referee;
mod referee_data;
mod relay;
