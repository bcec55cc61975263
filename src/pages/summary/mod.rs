//! The summary of any finished match of this device.

mod challenge;
mod daily;
mod league;
mod local;
mod page;
mod practice;
mod shot_strip;
mod voyage;

pub use page::Summary;
