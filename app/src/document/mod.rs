//! Open characters and what can be done to them. Views send a [`Command`] to the [`Workspace`],
//! and never touch a file or a character themselves.

pub mod browsing;
pub mod building;
pub mod cards;
mod command;
mod computed;

mod edit;
mod files;
mod history;
mod library;
mod linking;
pub mod links;
mod listing;
mod open;
pub mod rolling;
mod stock;
mod summary;
pub mod view;
mod workspace;

pub use crate::dice::RandomDice;
pub use command::{Answer, Command, FileRequest, Notice, Question, Screen};
pub use edit::{Edit, TypingRun};
pub use linking::LinkCommand;
pub use open::Document;
pub use summary::{Search, Summary};
pub use workspace::Workspace;
