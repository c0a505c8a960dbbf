//! Open characters and what can be done to them. Views send a [`Command`] to the [`Workspace`],
//! and never touch a file or a character themselves.

pub mod browsing;
pub mod building;
mod command;
mod computed;
mod dice;
mod edit;
mod files;
mod history;
mod library;
mod linking;
pub mod links;
mod open;
pub mod rolling;
mod stock;
mod summary;
pub mod view;
mod workspace;

pub use command::{Answer, Command, FileRequest, Notice, Question, Screen};
pub use dice::RandomDice;
pub use edit::{Edit, TypingRun};
pub use linking::LinkCommand;
pub use open::Document;
pub use summary::{Search, Summary};
pub use workspace::Workspace;
