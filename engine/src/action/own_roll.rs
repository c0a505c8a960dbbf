//! A roll that the app supplies in place of an action, so that the character's roll effects reach it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::base::{Error, Id, Map};
use crate::dice::Dice;
use crate::model::Action;
use crate::sheet::{Evaluation, ListedAction, OfferedAction};

/// Dice and their tags. The default has nothing to roll, and finishes at once.
///
/// An effect whose formulas fail on it, by reading an item or a parameter that it lacks, doesn't apply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnRoll {
    pub dice: Option<Dice>,
    pub tags: Vec<Id>,
}

impl OwnRoll {
    /// The path of its one step.
    pub const STEP: &str = "roll";

    pub fn new(dice: Dice, tags: Vec<Id>) -> Self {
        Self { dice: Some(dice), tags }
    }

    /// Its part is left empty, since the dice are no formula.
    pub(super) fn as_action(&self, sheet: &Evaluation, id: &Id) -> Result<OfferedAction, Error> {
        let step = json!({ "id": Self::STEP, "kind": "roll", "tags": self.tags, "parts": [{ "tags": self.tags }] });
        let mut action: Action =
            Error::read(&json!({ "id": id, "steps": Vec::from_iter(self.dice.as_ref().map(|_| step)) }))?;
        action.pack = sheet.rules().packs.keys().next_back().cloned().unwrap_or_default();
        let listing = ListedAction { action: id.clone(), entry: None, source: None, clock: None };
        Ok(OfferedAction {
            listing,
            definition: action.into(),
            fixed: Map::default(),
            tags: Vec::new(),
            is_listed: false,
            activation: 0,
        })
    }
}
