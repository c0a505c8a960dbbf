//! Sheaf: a character sheet for any tabletop RPG.
//!
//! This library exists for the binary and its tests. Programs should use `sheaf-engine` or the
//! command line, which are the parts that stay compatible.

pub mod cards;
pub mod check;
pub mod cli;
mod dice;
pub mod document;
pub mod export;
pub mod store;
pub mod text;
pub mod typed;
pub mod ui;

/// Here and not in the binary, so that the benchmarks measure what users run.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
