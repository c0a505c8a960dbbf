//! Computes tabletop characters from Open Character Format packs.
//!
//! The engine is pure: it touches no file, clock or thread, and gives codes and data in place of
//! display text. Dice come in through [`dice::DiceSource`].

pub mod action;
mod base;
pub mod call;
mod change;
pub mod dice;
pub mod formula;
pub mod layout;
pub mod model;
mod ruleset;
pub mod schema;
pub mod sheet;
pub mod upgrade;

pub use action::{continue_action, start_action};
pub use base::{Error, ErrorCode, ErrorDetail, Id, Json, JsonObject, Literal, Map, Rounding, limits, tag_matches};
pub use change::{
    Adjustment, Applied, ApplyOptions, Difference, FieldAdjustment, IncomingRoll, Rejected, apply_changes, differences,
};
pub use ruleset::{Conflict, LoadedPack, Rules, Ruleset, diagnose, load_ruleset, version_in_range};
pub use sheet::{Context, Evaluation, Sheet, compute_sheet, list_options};
pub use upgrade::{check_release, upgrade};

/// The version of the specification that this engine implements.
pub const SPEC_VERSION: &str = "0.1.0";

/// Whether something written for this version of the specification can be read.
pub fn supports_spec(version: &str) -> bool {
    version_in_range(version, &format!("<={SPEC_VERSION}"))
}
