//! Open characters and what can be done to them. Views send a [`Command`] to the [`Workspace`],
//! and never touch a file or a character themselves.

pub mod browsing;
pub mod building;
pub mod cards;
mod command;
mod computed;
mod copies;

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
pub mod packs;
mod pool;
pub mod rolling;
mod saving;
mod steps;
mod stock;
pub mod studio;
mod summary;
pub mod tables;
mod unfinished;
mod versions;
pub mod view;
mod watching;
mod workspace;

pub use command::{Answer, Command, FileRequest, Notice, Panel, Question, Screen};
pub use copies::{Choice, Comparison, Side};
pub use edit::{Edit, TypingRun};
pub use linking::LinkCommand;
pub use open::{Document, Keeping, Trouble};
pub use pool::{Pool, PoolChange};
pub use summary::{Search, Summary};
pub use unfinished::Unentered;
pub use versions::{Earlier, age_in_words};
pub use workspace::Workspace;

pub use crate::dice::RandomDice;
