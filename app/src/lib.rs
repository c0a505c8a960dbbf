//! Sheaf's window and its command line. Everything that they draw and do is in `sheaf-core`.
//!
//! This library exists for the binary and its tests.

pub mod cli;
mod logging;
pub mod ui;

/// Here and not in the binary, so that the benchmarks measure what users run.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
