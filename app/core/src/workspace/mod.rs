//! Everything that one window has open. Screens send it a [`Command`], and never touch a file or a character themselves.

mod command;
mod dispatch;
pub(crate) mod files;
mod saving;
mod state;
mod undo;
mod unfinished;
mod watching;

pub use command::{Answer, Command, FileRequest, Notice, Panel, Question, Screen};
pub use state::Workspace;
pub use unfinished::Unentered;
