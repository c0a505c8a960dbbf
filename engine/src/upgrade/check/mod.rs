//! Compares two releases of a pack: what changed for saved characters and for what builds on the pack, and whether the
//! version and the upgrade script allow for it.

mod cover;
mod interface;
mod shape;

use std::collections::BTreeMap;

use semver::Version;
use serde::Serialize;

use super::Script;
use crate::base::{Error, ErrorCode, Id};
use crate::model::{PackRelease, ValueDecl};
use crate::ruleset::{Rules, diagnose};
use crate::sheet::outputs;

/// In the order that they are listed in. Changes to saved state come first, and then those to the pack's interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeKind {
    ContentRemoved,
    ContentTypeChanged,
    FieldRemoved,
    FieldTypeChanged,
    StateRemoved,
    ChoiceRemoved,
    OptionRemoved,
    ChoiceAdded,
    StandardCopyAdded,
    GrantRemoved,
    ContentTypeRemoved,
    ItemFieldRemoved,
    ItemFieldValuesRemoved,
    TagRemoved,
    ActionRemoved,
    ParamRemoved,
    ParamTypeChanged,
    SituationalRemoved,
    SituationalTypeChanged,
    EnumClosed,
    ExtensionRemoved,
    ChoiceCopiesChanged,
}

outputs! {
    pub struct ReleaseCheck {
        pub ok: bool,
        pub changes: Vec<ReleaseChange>,
        pub errors: Vec<Error>,
        /// The previous release's formula errors, which a laxer checker let through when it was published.
        pub warnings: Vec<Error>,
    }

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub struct ReleaseChange {
        pub kind: ChangeKind,
        pub id: Id,
    }
}

/// The two releases, each loaded with its dependencies.
#[derive(Clone, Copy)]
struct Sides<'a> {
    pack: &'a Id,
    old: &'a Rules,
    new: &'a Rules,
}

impl Sides<'_> {
    fn is_own(&self, id: &Id) -> bool {
        id.pack() == Some(self.pack)
    }

    /// An ID as the pack writes it, which is without the pack if that is its own.
    fn as_written<'a>(&self, id: &'a Id) -> &'a str {
        if self.is_own(id) { id.local() } else { id }
    }
}

/// Each change, with whether a step has to cover it.
#[derive(Default)]
struct Changes(BTreeMap<ReleaseChange, bool>);

impl Changes {
    fn of_shape(&mut self, kind: ChangeKind, id: impl Into<Id>) {
        self.0.insert(ReleaseChange { kind, id: id.into() }, true);
    }

    fn of_interface(&mut self, kind: ChangeKind, id: impl Into<Id>) {
        self.0.insert(ReleaseChange { kind, id: id.into() }, false);
    }
}

fn loses_values(old: &ValueDecl, new: &ValueDecl) -> bool {
    old.values.iter().any(|value| !new.values.contains(value))
}

fn load((release, dependencies): (&PackRelease, &[PackRelease]), side: &str) -> (Option<Rules>, Vec<Error>) {
    let (rules, errors) = diagnose(dependencies.iter().chain([release]));
    (rules, errors.into_iter().map(|error| error.with("release", side)).collect())
}

/// As in loading, formula errors only count once nothing else is wrong.
fn formula_errors_apart(errors: Vec<Error>) -> (Vec<Error>, Vec<Error>) {
    let (of_formulas, others): (Vec<_>, Vec<_>) =
        errors.into_iter().partition(|error| error.code == ErrorCode::FormulaError);
    if others.is_empty() { (of_formulas, others) } else { (Vec::new(), others) }
}

/// Each release comes with its dependencies, in load order.
pub fn check_release(previous: (&PackRelease, &[PackRelease]), next: (&PackRelease, &[PackRelease])) -> ReleaseCheck {
    let (old, old_errors) = load(previous, "previous");
    let (new, new_errors) = load(next, "next");
    let (warnings, mut errors) = formula_errors_apart(old_errors);
    let (of_formulas, others) = formula_errors_apart(new_errors);
    errors.extend(others);
    errors.extend(of_formulas);
    let Some((old, new)) = old.zip(new).filter(|_| errors.is_empty()) else {
        return ReleaseCheck { ok: false, changes: Vec::new(), errors, warnings };
    };
    let sides = Sides { pack: &next.0.manifest.id, old: &old, new: &new };
    let mut changes = Changes::default();
    shape::compare(sides, &mut changes);
    interface::compare(sides, &mut changes);
    interface::compare_extensions(previous.0, next.0, &mut changes);

    let from = &previous.0.manifest.version;
    let to = &next.0.manifest.version;
    let error = |code| Error::new(code).with("previous", from).with("next", to);
    match (Version::parse(from), Version::parse(to)) {
        (Ok(from), Ok(to)) if to > from => {
            let is_breaking = to.major > from.major || from.major == 0 && to.minor > from.minor;
            if !changes.0.is_empty() && !is_breaking {
                errors.push(error(ErrorCode::VersionBumpTooSmall));
            }
        }
        _ => errors.push(error(ErrorCode::VersionNotIncreased)),
    }
    let of_shape: Vec<_> = changes.0.iter().filter(|(_, needs_step)| **needs_step).map(|(change, _)| change).collect();
    let is_it = |script: &Script| (&script.from, &script.to) == (from, to);
    match Script::read_all(&next.0.upgrades).map(|all| all.into_iter().find(is_it)) {
        Err(unread) => errors.push(unread.with("release", "next")),
        Ok(None) if of_shape.is_empty() => {}
        Ok(None) => errors.push(error(ErrorCode::MissingUpgradeScript)),
        Ok(Some(script)) => errors.extend(cover::faults(sides, &script, &of_shape)),
    }
    ReleaseCheck { ok: errors.is_empty(), changes: changes.0.into_keys().collect(), errors, warnings }
}
