//! Every test, in one binary so that egui is linked once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod changes;
mod command_line;
mod conformance;
mod effects;
mod examples;
mod files;
mod journeys;
mod loading;
#[cfg(feature = "pictures")]
mod pictures;
mod properties;
mod schemas;
mod support;
mod text;
mod window;
