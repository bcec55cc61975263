//! The first screen, and the page of the ways to play a friend, which lists the same matches.

mod challenges;
mod clock_choice;
mod friends;
mod list;
mod matches;
mod open_link;
mod page;
mod rooms;
mod under_way;
mod ways;

pub use friends::Friends;
pub use page::Menu;
