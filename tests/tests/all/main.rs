//! Every test, in one binary so that egui is linked once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod access;
mod action_packs;
mod action_steps;
mod authoring;
mod build_journeys;
mod card_formulas;
mod card_journeys;
mod card_notes;
mod card_rolls;
mod card_updates;
mod catalog_journeys;
mod changes;
mod command_line;
mod comments;
mod conflict_copies;
mod conformance;
mod effects;
mod every_action;
mod examples;
mod files;
mod game_journeys;
mod games;
mod installing;
mod journeys;
mod large_packs;
mod library_journeys;
mod link_journeys;
mod loading;
#[cfg(feature = "pictures")]
mod pictures;
mod printing;
mod properties;
mod random_characters;
mod reading;
mod released;
mod replacing;
mod revising;
mod roll_building;
mod roll_journeys;
mod roll_properties;
mod safety;
mod safety_properties;
mod schemas;
mod sharing;
mod shortcuts;
mod srd_data;
mod studio_journeys;
mod support;
mod table_journeys;
mod text;
mod upgrades;
mod window;
mod wizard_steps;
