//! Every test, in one binary so that egui is linked once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod action_packs;
mod action_steps;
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
mod roll_building;
mod roll_journeys;
mod roll_properties;
mod schemas;
mod support;
mod text;
mod window;
