//! The engine's tests. They link none of the app, so they are quick to build.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod action_packs;
mod action_steps;
mod applying;
mod changelog;
mod changes;
mod computing;
mod conformance;
mod effects;
mod examples;
mod exports;
mod formulas;
mod grammar;
mod large_packs;
mod layers;
mod loading;
mod places;
mod roll_building;
mod running;
mod upgrades;
mod upgrading;
mod warden;
