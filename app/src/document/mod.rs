//! Open characters and what can be done to them. Views send a [`Command`] to the [`Workspace`],
//! and never touch a file or a character themselves.

pub mod browsing;
pub mod building;
pub mod cards;
mod command;
mod computed;

mod dispatch;
mod edit;
mod editing;
mod files;
mod history;
mod library;
mod linking;
pub mod links;
mod listing;
mod open;
pub mod rolling;
mod saving;
mod steps;
mod stock;
mod summary;
pub mod tables;
pub mod view;
mod workspace;

pub use command::{Answer, Command, FileRequest, Notice, Question, Screen};
pub use edit::{Edit, TypingRun};
pub use linking::LinkCommand;
pub use open::{Document, Keeping};
pub use summary::{Search, Summary};
pub use workspace::Workspace;

pub use crate::dice::RandomDice;
