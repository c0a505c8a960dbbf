//! Compares two releases of a pack: what changed for saved characters and their homebrew, and whether the version and
//! the upgrade script allow for it.

use std::collections::BTreeSet;
use std::sync::Arc;

use semver::Version;
use serde::Serialize;

use super::{Script, Step};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::model::{Choice, MaybeComputed, Options, PackRelease, ValueDecl};
use crate::ruleset::{Rules, load_ruleset};
use crate::sheet::outputs;

/// Changes to saved state come first. The rest are changes to what homebrew can build on.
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
    #[serde(rename = "field-removed")]
    DerivedFieldRemoved,
    ContentTypeRemoved,
    ItemFieldRemoved,
    ItemFieldValuesRemoved,
    TagRemoved,
    ActionRemoved,
}

outputs! {
    pub struct ReleaseCheck {
        pub ok: bool,
        pub changes: Vec<ReleaseChange>,
        pub errors: Vec<Error>,
    }

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub struct ReleaseChange {
        pub kind: ChangeKind,
        pub id: Id,
    }
}

/// Each release comes with its dependencies, in load order.
pub fn check_release(previous: (&PackRelease, &[PackRelease]), next: (&PackRelease, &[PackRelease])) -> ReleaseCheck {
    let load = |(release, dependencies): (&PackRelease, &[PackRelease]), side| {
        let loaded = load_ruleset(dependencies.iter().chain([release]));
        loaded.map_err(|errors| errors.into_iter().map(|error| error.with("release", side)).collect::<Vec<_>>())
    };
    let (old, new) = match (load(previous, "previous"), load(next, "next")) {
        (Ok(old), Ok(new)) => (old, new),
        (old, new) => {
            return ReleaseCheck {
                ok: false,
                changes: Vec::new(),
                errors: old.err().into_iter().chain(new.err()).flatten().collect(),
            };
        }
    };
    let pack = &next.0.manifest.id;
    let from = &previous.0.manifest.version;
    let to = &next.0.manifest.version;
    let mut comparison = Comparison { pack, old: &old, new: &new, changes: BTreeSet::new() };
    comparison.compare();
    let changes: Vec<ReleaseChange> = comparison.changes.into_iter().collect();

    let error = |code| Error::new(code).with("previous", from).with("next", to);
    let mut errors = Vec::new();
    match (Version::parse(from), Version::parse(to)) {
        (Ok(from), Ok(to)) if to > from => {
            let is_breaking = to.major > from.major || from.major == 0 && to.minor > from.minor;
            if !changes.is_empty() && !is_breaking {
                errors.push(error(ErrorCode::VersionBumpTooSmall));
            }
        }
        _ => errors.push(error(ErrorCode::VersionNotIncreased)),
    }
    let of_state: Vec<_> = changes.iter().filter(|change| change.kind <= ChangeKind::StandardCopyAdded).collect();
    match Script::read_all(&next.0.upgrades)
        .map(|all| all.into_iter().find(|script| (&script.from, &script.to) == (from, to)))
    {
        Err(unread) => errors.push(unread.with("release", "next")),
        Ok(None) => {
            if !of_state.is_empty() {
                errors.push(error(ErrorCode::MissingUpgradeScript));
            }
        }
        Ok(Some(script)) => {
            let uncovered =
                of_state.into_iter().filter(|change| !script.steps.iter().any(|step| covers(step, change, &old)));
            errors.extend(uncovered.map(|change| {
                Error::new(ErrorCode::UpgradeScriptIncomplete).with("kind", change.kind).with("id", &change.id)
            }));
        }
    }
    ReleaseCheck { ok: errors.is_empty(), changes, errors }
}

fn covers(step: &Step, change: &ReleaseChange, old: &Rules) -> bool {
    let local = change.id.local();
    let choice = |owner: &Option<Id>, choice: &Id| {
        owner.as_ref().map_or(choice.to_string(), |owner| format!("{}/{choice}", owner.local()))
    };
    match (change.kind, step) {
        (ChangeKind::ContentRemoved, Step::RenameContent { from: id, .. })
        | (ChangeKind::ContentRemoved | ChangeKind::ContentTypeChanged, Step::RemoveContent { id })
        | (ChangeKind::FieldRemoved, Step::RenameField { from: id, .. })
        | (ChangeKind::FieldRemoved | ChangeKind::FieldTypeChanged, Step::RemoveField { field: id })
        | (ChangeKind::FieldTypeChanged, Step::MapValues { field: id, .. })
        | (ChangeKind::StandardCopyAdded, Step::AdoptStandard { item: id }) => id.local() == local,
        (ChangeKind::StateRemoved, Step::RenameState { of, from, .. }) => {
            change.id.rsplit_once('/').is_some_and(|(owner, key)| {
                let own_type = old.content.get(owner).map_or(owner, |item| &item.content_type);
                *from == key && of.as_ref().is_none_or(|of| of.local() == Id::from(own_type).local())
            })
        }
        (ChangeKind::ChoiceRemoved, Step::RenameChoice { owner, from: id, .. })
        | (
            ChangeKind::ChoiceAdded,
            Step::RenameChoice { owner, to: id, .. } | Step::RequireChoice { owner, choice: id },
        ) => choice(owner, id) == local,
        (ChangeKind::OptionRemoved, Step::RenameOption { owner, choice: id, from, .. }) => {
            format!("{}/{from}", choice(owner, id)) == local
        }
        _ => false,
    }
}

struct Comparison<'a> {
    pack: &'a Id,
    old: &'a Rules,
    new: &'a Rules,
    changes: BTreeSet<ReleaseChange>,
}

fn loses_values(old: &ValueDecl, new: &ValueDecl) -> bool {
    old.values.iter().any(|value| !new.values.contains(value))
}

/// `None` for options that aren't written in the choice.
fn written_options(choice: &Choice) -> Option<Vec<String>> {
    match &choice.from {
        Options::Values { values: MaybeComputed::Written(values), .. } => {
            Some(values.iter().map(ToString::to_string).collect())
        }
        Options::Inline { options } => Some(options.iter().map(|option| option.id.to_string()).collect()),
        _ => None,
    }
}

fn standard_items(rules: &Rules) -> BTreeSet<Id> {
    let queries = rules.content.values().chain([&rules.always]).flat_map(|item| &item.standard_copies);
    queries.flat_map(|query| rules.candidates(query).to_vec()).collect()
}

impl Comparison<'_> {
    fn note(&mut self, kind: ChangeKind, id: impl Into<Id>) {
        self.changes.insert(ReleaseChange { kind, id: id.into() });
    }

    fn compare(&mut self) {
        let old = self.old;
        let new = self.new;
        let pack = self.pack;
        let is_own = |id: &Id| id.pack() == Some(pack);
        let was_standard = standard_items(old);
        let is_standard = standard_items(new);
        for (id, item) in old.content.iter().filter(|(id, _)| is_own(id)) {
            match new.content.get(id) {
                None => self.note(ChangeKind::ContentRemoved, id.clone()),
                Some(now) if now.content_type != item.content_type => {
                    self.note(ChangeKind::ContentTypeChanged, id.clone())
                }
                Some(now) => {
                    self.state(id, &item.state, &new.state_decls(now, &[]));
                    self.choices(&format!("{id}/"), &item.choices, &now.choices);
                    if is_standard.contains(id) && !was_standard.contains(id) {
                        self.note(ChangeKind::StandardCopyAdded, id.clone());
                    }
                }
            }
        }
        for (id, field) in old.fields.iter().filter(|(id, _)| is_own(id)) {
            match new.fields.get(id) {
                None if !field.input => self.note(ChangeKind::DerivedFieldRemoved, id.clone()),
                _ if !field.input => {}
                Some(now) if now.input && now.decl.kind == field.decl.kind && !loses_values(&field.decl, &now.decl) => {
                }
                Some(now) if now.input => self.note(ChangeKind::FieldTypeChanged, id.clone()),
                _ => self.note(ChangeKind::FieldRemoved, id.clone()),
            }
        }
        for (id, of) in old.content_types.iter().filter(|(id, _)| is_own(id)) {
            let Some(now) = new.content_types.get(id) else {
                self.note(ChangeKind::ContentTypeRemoved, id.clone());
                continue;
            };
            self.state(id, &of.state, &now.state.iter().map(|(key, decl)| (key.clone(), decl)).collect());
            for (name, decl) in &of.fields {
                match now.fields.get(name).filter(|now| (now.kind, &now.of) == (decl.kind, &decl.of)) {
                    None => self.note(ChangeKind::ItemFieldRemoved, format!("{id}/{name}")),
                    Some(now) if loses_values(decl, now) => {
                        self.note(ChangeKind::ItemFieldValuesRemoved, format!("{id}/{name}"))
                    }
                    Some(_) => {}
                }
            }
        }
        let [before, after] = [old, new]
            .map(|rules| rules.choices().iter().filter(|choice| choice.pack == *pack).cloned().collect::<Vec<_>>());
        self.choices(&format!("{pack}:"), &before, &after);
        let tags = |rules: &Rules| rules.packs.get(pack).map(|own| own.tags.clone()).unwrap_or_default();
        for tag in tags(old).difference(&tags(new)) {
            self.note(ChangeKind::TagRemoved, Id::qualify(pack, tag));
        }
        for id in old.actions.keys().filter(|id| is_own(id) && !new.actions.contains_key(*id)) {
            self.note(ChangeKind::ActionRemoved, id.clone());
        }
    }

    fn state(&mut self, owner: &Id, old: &Map<ValueDecl>, new: &Map<&ValueDecl>) {
        let gone = old.iter().filter(|(key, decl)| new.get(*key).is_none_or(|now| now.kind != decl.kind));
        for (key, _) in gone {
            self.note(ChangeKind::StateRemoved, format!("{owner}/{key}"));
        }
    }

    /// A choice with slots is one choice for each.
    fn choices(&mut self, prefix: &str, old: &[Arc<Choice>], new: &[Arc<Choice>]) {
        let [old, new]: [Map<&Choice>; 2] = [old, new].map(|choices| {
            choices.iter().flat_map(|choice| choice.keys().map(|(key, _)| (key.local().into(), &**choice))).collect()
        });
        for (key, choice) in &old {
            let Some(now) = new.get(key) else {
                self.note(ChangeKind::ChoiceRemoved, format!("{prefix}{key}"));
                continue;
            };
            if let Some((before, after)) = written_options(choice).zip(written_options(now)) {
                let gone = before.iter().filter(|option| !after.contains(option));
                for option in gone {
                    self.note(ChangeKind::OptionRemoved, format!("{prefix}{key}/{option}"));
                }
            }
        }
        let added = new.iter().filter(|(key, choice)| choice.required && !old.contains_key(*key));
        for (key, _) in added {
            self.note(ChangeKind::ChoiceAdded, format!("{prefix}{key}"));
        }
    }
}
