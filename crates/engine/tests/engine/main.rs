//! The engine, through its public interface.

mod career;
mod dealing;
mod examples;
mod fit;
mod hints;
mod links;
mod paper;
mod pencil;
mod people;
mod placement;
mod plain_text;
mod practice;
mod properties;
mod release_1;
mod release_2;
mod remote;
mod salvos;
mod saved_layouts;
mod saves;
mod support;
mod totals;
mod training;
mod versions;
mod voyage;
