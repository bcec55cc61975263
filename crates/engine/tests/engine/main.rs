//! The engine, through its public interface.

mod examples;
mod links;
mod placement;
mod properties;
mod saves;
mod support;
