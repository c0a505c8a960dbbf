use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{ChoicePath, Entry, Observed, Source};
use crate::base::{Error, ErrorCode, Id, Json, Literal, Map};

/// One edit to a character, as `apply_changes` takes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(clippy::large_enum_variant, reason = "a batch holds few changes")]
pub enum Change {
    Set {
        field: Id,
        value: Literal,
    },
    Adjust(Adjust),
    AddItem {
        entry: Entry,
    },
    RemoveItem {
        #[serde(flatten)]
        aim: Aim,
    },
    Equip {
        #[serde(flatten)]
        aim: Aim,
        equipped: bool,
    },
    /// Aimed by query, text in `value` or `by` is a formula evaluated for each match.
    SetState {
        #[serde(flatten)]
        aim: Aim,
        key: Id,
        value: Literal,
    },
    AdjustState {
        #[serde(flatten)]
        aim: Aim,
        key: Id,
        by: Literal,
    },
    /// Sets a copy's own value of an item field. `null` removes it.
    SetField {
        #[serde(flatten)]
        aim: Aim,
        key: Id,
        value: Literal,
    },
    SetQuantity {
        #[serde(flatten)]
        aim: Aim,
        value: Literal,
    },
    AdjustQuantity {
        #[serde(flatten)]
        aim: Aim,
        by: Literal,
    },
    ApplyTemplate {
        entry: Id,
        template: Id,
    },
    RemoveTemplate {
        entry: Id,
        template: Id,
    },
    ApplyEffect(Application),
    RemoveEffect {
        #[serde(flatten)]
        aim: Aim,
    },
    ToggleEffect {
        #[serde(flatten)]
        aim: Aim,
        active: bool,
    },
    Choose {
        path: ChoicePath,
        option: Literal,
    },
    Unchoose {
        path: ChoicePath,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        option: Option<Literal>,
    },
    SetExtension {
        namespace: Id,
        value: Arc<Json>,
    },
    FinishCreation,
    SetHomebrew {
        homebrew: Arc<Json>,
    },
    DismissFollowUp {
        id: Id,
    },
    ClearFollowUp {
        id: Id,
    },
    OfferFollowUp {
        follow_up: Id,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        params: Option<Map<Literal>>,
    },
    /// Changes nothing, but calls for the follow-ups that watch other characters.
    Observe(Observed),
}

/// The `type` of a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ChangeKind {
    Set,
    Adjust,
    AddItem,
    RemoveItem,
    Equip,
    SetState,
    AdjustState,
    SetField,
    SetQuantity,
    AdjustQuantity,
    ApplyTemplate,
    RemoveTemplate,
    ApplyEffect,
    RemoveEffect,
    ToggleEffect,
    Choose,
    Unchoose,
    SetExtension,
    FinishCreation,
    SetHomebrew,
    DismissFollowUp,
    ClearFollowUp,
    OfferFollowUp,
    Observe,
}

impl Change {
    /// Applies content with its default state, in nobody's name.
    pub fn apply_effect(source: Id) -> Self {
        Self::ApplyEffect(Application::of(source))
    }

    /// Reads a change strictly: an unknown type, or a key its type doesn't take, is an error.
    pub fn from_json(json: &Json) -> Result<Self, Error> {
        if let Some(kind @ Json::String(_)) = json.get("type")
            && ChangeKind::deserialize(kind).is_err()
        {
            return Err(Error::new(ErrorCode::UnknownChangeType).with("type", kind));
        }
        let change: Self = Error::read(json)?;
        let understood = serde_json::json!(change);
        match json.as_object().and_then(|given| given.keys().find(|key| understood.get(key).is_none())) {
            Some(key) => Err(Error::shape(format_args!("unexpected key `{key}`"))),
            None => Ok(change),
        }
    }
}

/// Adds to a field, through resistances, absorbing fields and overflow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Adjust {
    pub field: Id,
    pub by: Amount,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<Id>>,
    /// Faces for the dice of incoming-change effects.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faces: Option<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub situational: Option<Map<Literal>>,
    /// The ID of the other character whose action or follow-up sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

impl Adjust {
    pub fn new(field: Id, by: f64) -> Self {
        Self { field, by: Amount(by), tags: None, faces: None, situational: None, from: None }
    }

    pub fn tags(&self) -> &[Id] {
        self.tags.as_deref().unwrap_or_default()
    }
}

/// Content to apply to the character.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Application {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    pub source: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aura: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub applied_by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub active: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Map<StateValue>>,
}

impl Application {
    pub fn of(source: Id) -> Self {
        Self { id: None, source, aura: None, applied_by: None, active: None, state: None }
    }
}

/// A number that is written without a fraction when it has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Amount(pub f64);

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Literal::number(self.0).serialize(serializer)
    }
}

/// Which copies, applied entries, picks or grants a change is for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected one of `entry`, `id`, `copies`, `applied`, `picks`, `grants`, or `path` with `option`"
)]
pub enum Aim {
    /// The saved state of granted content.
    Grant {
        #[serde(flatten)]
        node: Node,
        grant: Id,
    },
    /// One copy; for state, also one applied entry.
    Entry {
        entry: Id,
    },
    /// One applied entry, to remove or toggle.
    Effect {
        id: Id,
    },
    Copies {
        copies: CopiesQuery,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        limit: Option<usize>,
    },
    Applied {
        applied: Filter,
    },
    Pick {
        path: ChoicePath,
        option: Literal,
    },
    Picks {
        picks: Filter,
    },
    Grants {
        grants: Filter,
    },
}

/// The copy or pick that saves the state of the content which it grants.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Node {
    Copy { entry: Id },
    Pick { path: ChoicePath, option: Literal },
}

impl From<Node> for Aim {
    fn from(node: Node) -> Self {
        match node {
            Node::Copy { entry } => Self::Entry { entry },
            Node::Pick { path, option } => Self::Pick { path, option },
        }
    }
}

/// The copies of a content type for which a formula holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CopiesQuery {
    #[serde(rename = "type")]
    pub content_type: Id,
    #[serde(rename = "where", default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<Literal>,
}

/// The first `limit` entries for which a formula holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Filter {
    #[serde(rename = "where")]
    pub condition: Literal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<usize>,
    /// Of applied entries, only those that this character applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub applied_by: Option<String>,
}

/// A state value of newly applied content.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StateValue {
    /// Evaluated on the character that receives the change.
    Computed {
        formula: Literal,
    },
    Given(Literal),
}
