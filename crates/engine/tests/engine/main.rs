//! The engine, through its public interface.

mod dealing;
mod examples;
mod fit;
mod links;
mod placement;
mod properties;
mod release;
mod remote;
mod salvos;
mod saves;
mod support;
mod versions;
