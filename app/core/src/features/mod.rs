//! One folder for each thing that a user does, with its state, its commands and its words.

pub mod card_editor;
pub mod catalog;
pub mod library;
pub mod links;
pub mod packs;
pub mod roll;
pub mod studio;
pub mod table;
pub mod wizard;
