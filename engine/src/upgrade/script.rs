//! Upgrade scripts, and the chain of them between two versions.

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Id, Json, Literal, Map, Pointer};
use crate::model::Manifest;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub pack: Id,
    pub from: String,
    pub to: String,
    pub steps: Vec<Step>,
}

/// Whose state or grants a step is about. With neither part, it is about all content.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<Id>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub of: Option<Id>,
}

/// What takes the value of a `moveState`: granted content, or the pick of an option.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Keeper {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grant: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option: Option<Literal>,
}

/// One step of a script. Its IDs are local to the script's pack. Without an `owner`, a choice is one of the rules'.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "camelCase")]
pub enum Step {
    RenameContent {
        from: Id,
        to: Id,
    },
    RemoveContent {
        id: Id,
    },
    ChangeContentType {
        id: Id,
        from: Id,
        to: Id,
    },
    GrantsToCopies {
        #[serde(flatten)]
        limit: Limit,
    },
    RenameField {
        from: Id,
        to: Id,
    },
    RemoveField {
        field: Id,
    },
    SetDefault {
        field: Id,
        value: Literal,
    },
    MapValues {
        field: Id,
        map: Map<Literal>,
    },
    RenameState {
        #[serde(flatten)]
        limit: Limit,
        from: Id,
        to: Id,
    },
    RemoveState {
        #[serde(flatten)]
        limit: Limit,
        key: Id,
    },
    MoveState {
        #[serde(flatten)]
        limit: Limit,
        from: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Id>,
        #[serde(flatten)]
        keeper: Keeper,
    },
    StateToField {
        #[serde(flatten)]
        limit: Limit,
        from: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Id>,
    },
    RenameChoice {
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<Id>,
        from: Id,
        to: Id,
    },
    RemoveChoice {
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<Id>,
        choice: Id,
    },
    RenameOption {
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<Id>,
        choice: Id,
        from: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Id>,
    },
    RequireChoice {
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<Id>,
        choice: Id,
    },
    RenameTag {
        from: Id,
        to: Id,
    },
    AdoptStandard {
        item: Id,
    },
    RenameContentType {
        from: Id,
        to: Id,
    },
    RenameItemField {
        #[serde(rename = "type")]
        of: Id,
        from: Id,
        to: Id,
    },
    RemoveItemField {
        #[serde(rename = "type")]
        of: Id,
        field: Id,
    },
    MapItemValues {
        #[serde(rename = "type")]
        of: Id,
        field: Id,
        map: Map<Literal>,
    },
    RenameAction {
        from: Id,
        to: Id,
    },
}

impl Step {
    /// Whether it has anything to change in homebrew or an add-on.
    pub(super) fn rewrites_definitions(&self) -> bool {
        matches!(
            self,
            Self::RenameContent { .. }
                | Self::RenameField { .. }
                | Self::RenameState { .. }
                | Self::RenameContentType { .. }
                | Self::RenameItemField { .. }
                | Self::RemoveItemField { .. }
                | Self::MapItemValues { .. }
                | Self::RenameTag { .. }
                | Self::RenameAction { .. }
        )
    }
}

impl Script {
    /// A release's `upgrades`.
    pub fn read_all(written: &Json) -> Result<Vec<Self>, Error> {
        let scripts: Option<Vec<Self>> = Error::read(written).map_err(|error| error.under("/upgrades"))?;
        let scripts = scripts.unwrap_or_default();
        for (position, script) in scripts.iter().enumerate() {
            if let Some(step) = script.steps.iter().position(moves_state_nowhere) {
                let at = Pointer::from("/upgrades").join(position).join("steps").join(step);
                return Err(Error::shape("expected either `grant`, or `choice` and `option`").at(at));
            }
        }
        Ok(scripts)
    }
}

fn moves_state_nowhere(step: &Step) -> bool {
    let Step::MoveState { keeper, .. } = step else { return false };
    !matches!(
        keeper,
        Keeper { grant: Some(_), owner: None, choice: None, option: None }
            | Keeper { grant: None, owner: _, choice: Some(_), option: Some(_) }
    )
}

/// Every step in turn, with its pack.
pub(super) fn steps_of(scripts: &[Script]) -> impl DoubleEndedIterator<Item = (&Id, &Step)> {
    scripts.iter().flat_map(|script| script.steps.iter().map(|step| (&script.pack, step)))
}

/// An ID of a step, as a character has it.
pub(super) fn qualified(pack: &Id, written: &Id) -> Id {
    if written.pack().is_some() { written.clone() } else { Id::qualify(pack, written) }
}

/// What a version gets that lies between a script's `from` and its `to`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Between {
    /// The format's rule, since each release's script starts from the release before.
    Nothing,
    /// For scripts that were written without knowing every release.
    TheScript,
}

/// The scripts of a release to apply in turn. Versions that no script starts from changed no saved state.
pub(super) fn chain(
    manifest: &Manifest,
    upgrades: &Json,
    pinned: &str,
    between: Between,
) -> Result<Vec<Script>, Error> {
    let pack = &manifest.id;
    let no_path =
        || Error::new(ErrorCode::NoUpgradePath).with("pack", pack).with("from", pinned).with("to", &manifest.version);
    let mut current = Version::parse(pinned).map_err(|_| no_path())?;
    let target = Version::parse(&manifest.version).map_err(|_| no_path())?;
    if target < current {
        return Err(no_path());
    }
    let mut spans = Vec::new();
    for script in Script::read_all(upgrades).map_err(|error| error.with("pack", pack))? {
        if let (Ok(from), Ok(to)) = (Version::parse(&script.from), Version::parse(&script.to))
            && from < to
            && to <= target
        {
            spans.push((from, to, script));
        }
    }
    spans.sort_by(|left, right| left.0.cmp(&right.0));
    let mut scripts = Vec::new();
    for (from, to, script) in spans {
        if from >= current || between == Between::TheScript && to > current {
            current = to;
            scripts.push(Script { pack: pack.clone(), ..script });
        }
    }
    Ok(scripts)
}
