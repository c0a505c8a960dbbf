//! What one character's batch did, for the follow-ups of others.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Amount, Cause, Reason};
use crate::base::Id;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Observed {
    pub character: String,
    pub adjustments: Vec<FieldEntry>,
    /// Who had applied what to the character, before the batch or after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub applied: Vec<AppliedSource>,
}

/// What an adjust did to one field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldEntry {
    pub field: Id,
    pub by: Amount,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requested: Option<Amount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken: Option<Amount>,
    pub reason: Reason,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub clamped: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AppliedSource {
    pub source: Id,
    pub applied_by: String,
}

impl From<FieldEntry> for Cause {
    fn from(entry: FieldEntry) -> Self {
        let FieldEntry { field, by, requested, taken, reason, clamped, tags, from } = entry;
        let requested = requested.unwrap_or_default();
        let taken = taken.unwrap_or_default();
        Self { field, by, requested, taken, reason, clamped, tags, from, character: None, applied: None }
    }
}
