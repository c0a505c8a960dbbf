//! Sheaf: a character sheet for any tabletop RPG.
//!
//! This library exists for the binary and its tests. Programs should use `sheaf-engine` or the
//! command line, which are the parts that stay compatible.

pub mod cards;
pub mod cli;
mod dice;
pub mod document;
pub mod store;
pub mod text;
pub mod ui;
