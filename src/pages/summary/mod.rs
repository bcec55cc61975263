//! The summary of any finished match of this device.

mod challenge;
mod daily;
mod local;
mod page;
mod practice;
mod shot_strip;

pub use page::Summary;
