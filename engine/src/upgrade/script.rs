//! Upgrade scripts, and the chain of them between two versions.

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Id, Json, Literal, Map};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub pack: Id,
    pub from: String,
    pub to: String,
    pub steps: Vec<Step>,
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
        #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
        of: Option<Id>,
        from: Id,
        to: Id,
    },
    RenameChoice {
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<Id>,
        from: Id,
        to: Id,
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

impl Script {
    /// A release's `upgrades`.
    pub fn read_all(written: &Json) -> Result<Vec<Self>, Error> {
        Error::read::<Option<_>>(written).map(Option::unwrap_or_default).map_err(|error| error.under("/upgrades"))
    }
}

/// An ID of a step, as a character has it.
pub(super) fn qualified(pack: &Id, written: &Id) -> Id {
    if written.pack().is_some() { written.clone() } else { Id::qualify(pack, written) }
}

/// The scripts to apply in turn. Versions that no script starts from changed no saved state.
pub(super) fn chain<'a>(
    pack: &Id,
    scripts: &'a [Script],
    pinned: &str,
    target: &str,
) -> Result<Vec<&'a Script>, Error> {
    let no_path = || Error::new(ErrorCode::NoUpgradePath).with("pack", pack).with("from", pinned).with("to", target);
    let (Ok(mut current), Ok(target)) = (Version::parse(pinned), Version::parse(target)) else { return Err(no_path()) };
    if target < current {
        return Err(no_path());
    }
    let spans = scripts
        .iter()
        .filter_map(|script| Some((Version::parse(&script.from).ok()?, Version::parse(&script.to).ok()?, script)));
    let mut spans: Vec<_> = spans.filter(|(from, to, _)| from < to && *to <= target).collect();
    spans.sort_by(|left, right| left.0.cmp(&right.0));
    let follows =
        |(from, to, script): (Version, Version, &'a Script)| (from >= current).then(|| current = to).map(|()| script);
    Ok(spans.into_iter().filter_map(follows).collect())
}
