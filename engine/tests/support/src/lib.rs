//! What tests of the engine need, with none of the app: packs from folders, a character to play, the format's schemas,
//! and a runner for its cases.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod calls;
mod cases;
mod compare;
mod examples;
mod files;
mod formulas;
mod host;
mod player;
mod schemas;

pub use calls::answered;
pub use cases::{Case, Verdict, run_cases};
pub use examples::{ash, caster, tamsin};
pub use files::{entries, project, read, shared, shared_newer, skipped, yaml};
pub use host::{call, read_release};
pub use player::{Player, each, release};
pub use schemas::Schemas;
