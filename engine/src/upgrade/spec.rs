//! Moving a character file across versions of the format itself.

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Json, JsonObject, SPEC_VERSION};
use crate::model::Character;
use crate::ruleset::supports_spec;
use crate::sheet::outputs;

/// What a version of the format changed in the character file.
#[derive(Debug, Clone, Deserialize)]
pub struct SpecUpgrade {
    /// That version.
    pub id: String,
    pub steps: Vec<SpecStep>,
}

/// Its paths are JSON Pointers in which `*` stands for every member.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "camelCase")]
pub enum SpecStep {
    Move { from: String, to: String },
    Remove { path: String },
    Add { path: String, value: Json },
}

outputs! {
    pub struct SpecReport {
        /// The version that the file had.
        pub from: String,
        /// The steps that changed it.
        pub steps: Vec<AppliedSpecStep>,
    }

    pub struct AppliedSpecStep {
        pub version: String,
        pub step: SpecStep,
    }
}

/// The format's own upgrades, in version order. So far its versions have only added to the file.
pub(super) const SPEC_UPGRADES: &[SpecUpgrade] = &[];

/// Brings a character to the engine's version of the format. One that is there already gets no report.
pub fn upgrade_spec(character: &Character, upgrades: &[SpecUpgrade]) -> Result<(Character, Option<SpecReport>), Error> {
    let from = &character.spec_version;
    if !supports_spec(from) {
        let error = Error::new(ErrorCode::CharacterSpecUnsupported);
        return Err(error.with("specVersion", from).with("implements", SPEC_VERSION).at("/specVersion"));
    }
    if from == SPEC_VERSION {
        return Ok((character.clone(), None));
    }
    let is_due =
        |own: &&SpecUpgrade| supports_spec(&own.id) && Version::parse(&own.id).ok() > Version::parse(from).ok();
    let mut upgraded = character.clone();
    let mut steps = Vec::new();
    for upgrade in upgrades.iter().filter(is_due) {
        let mut file = serde_json::json!(upgraded);
        for step in &upgrade.steps {
            let earlier = file.clone();
            step.apply(&mut file);
            if file != earlier {
                steps.push(AppliedSpecStep { version: upgrade.id.clone(), step: step.clone() });
            }
        }
        upgraded = Error::read(&file)?;
    }
    upgraded.spec_version = SPEC_VERSION.into();
    Ok((upgraded, Some(SpecReport { from: from.clone(), steps })))
}

type Path = Vec<String>;

fn segments(pointer: &str) -> Path {
    pointer.split('/').skip(1).map(|segment| segment.replace("~1", "/").replace("~0", "~")).collect()
}

fn child<'a>(json: &'a mut Json, key: &str) -> Option<&'a mut Json> {
    match json {
        Json::Array(members) => members.get_mut(key.parse::<usize>().ok()?),
        other => other.get_mut(key),
    }
}

/// The places that hold a value and fit a pattern, in written order.
fn matches(json: &mut Json, pattern: &[String]) -> Vec<Path> {
    let Some((first, rest)) = pattern.split_first() else { return vec![Path::new()] };
    let keys: Vec<String> = match &*json {
        Json::Array(members) if first == "*" => (0..members.len()).map(|position| position.to_string()).collect(),
        Json::Object(entries) if first == "*" => entries.keys().cloned().collect(),
        _ => vec![first.clone()],
    };
    let mut found = Vec::new();
    for key in keys {
        for below in child(json, &key).map(|child| matches(child, rest)).unwrap_or_default() {
            found.push([vec![key.clone()], below].concat());
        }
    }
    found
}

/// Removes what fits a pattern, and gives it with its places in written order.
fn remove_all(file: &mut Json, pattern: &[String]) -> Vec<(Path, Json)> {
    let mut removed = Vec::new();
    // The last goes first, so that positions in a list still hold.
    for path in matches(file, pattern).into_iter().rev() {
        let Some((key, parents)) = path.split_last() else { continue };
        let value = match parents.iter().try_fold(&mut *file, |json, key| child(json, key)) {
            Some(Json::Object(entries)) => entries.shift_remove(key),
            Some(Json::Array(members)) => key.parse().ok().map(|position| members.remove(position)),
            _ => None,
        };
        if let Some(value) = value {
            removed.push((path, value));
        }
    }
    removed.reverse();
    removed
}

/// The place at a path, which is made with the objects on the way to it if it is missing.
fn make_place<'a>(json: &'a mut Json, path: &[String]) -> Option<&'a mut Json> {
    let Some((key, rest)) = path.split_first() else { return Some(json) };
    if json.is_null() {
        *json = JsonObject::new().into();
    }
    match json {
        Json::Object(entries) => make_place(entries.entry(key).or_insert(Json::Null), rest),
        Json::Array(members) => {
            let position = key.parse::<usize>().ok()?.min(members.len());
            if position == members.len() {
                members.push(Json::Null);
            }
            make_place(&mut members[position], rest)
        }
        _ => None,
    }
}

impl SpecStep {
    fn apply(&self, file: &mut Json) {
        match self {
            Self::Remove { path } => {
                remove_all(file, &segments(path));
            }
            Self::Move { from, to } => {
                let pattern = segments(from);
                for (path, value) in remove_all(file, &pattern) {
                    let mut matched =
                        path.into_iter().zip(&pattern).filter(|(_, part)| *part == "*").map(|(key, _)| key);
                    let fill = |part: String| if part == "*" { matched.next().unwrap_or(part) } else { part };
                    let target: Path = segments(to).into_iter().map(fill).collect();
                    if let Some(place) = make_place(file, &target) {
                        *place = value;
                    }
                }
            }
            Self::Add { path, value } => {
                let pattern = segments(path);
                let Some((key, parents)) = pattern.split_last() else { return };
                for mut path in matches(file, parents) {
                    path.push(key.clone());
                    if matches(file, &path).is_empty()
                        && let Some(place) = make_place(file, &path)
                    {
                        *place = value.clone();
                    }
                }
            }
        }
    }
}
