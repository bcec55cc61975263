//! The frame of a summary, and the headlines that several pages put in it.

mod celebration;
mod earnings;
mod figures;
mod remote;
mod screen;
mod skill_and_luck;
mod versus_admiral;

pub use self::{
    remote::{RemoteSummary, RemoteSummaryProps},
    screen::Summary,
    versus_admiral::{VersusAdmiral, admirals_result},
};
