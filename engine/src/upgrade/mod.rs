//! Moving a character to newer versions of its packs, and checking that a release makes that possible.

mod carry;
mod check;
mod grants;
mod homebrew;
mod lineage;
mod renames;
mod run;
mod saved;
mod script;
mod spec;
mod state;
mod trees;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use carry::{Carrier, carry_add_on};
pub use check::{ChangeKind, ReleaseChange, ReleaseCheck, check_release};
use lineage::Lineage;
pub use renames::Renames;
use run::{Before, Run};
use script::Between;
pub use script::{Keeper, Limit, Script, Step};
pub use spec::{AppliedSpecStep, SpecReport, SpecStep, SpecUpgrade, upgrade_spec};

use crate::base::{Error, ErrorCode, Id, Literal, Pointer};
use crate::model::Character;
use crate::ruleset::Ruleset;
use crate::sheet::{Context, Evaluation, PendingChoice, Sheet, compute_sheet, outputs};

outputs! {
    pub struct Upgraded {
        pub character: Character,
        pub pending: Vec<PendingChoice>,
        pub report: Report,
    }

    #[derive(Default)]
    pub struct Report {
        /// The values that differ, by field ID. A renamed field is compared under its new one.
        pub values: Vec<ChangedValue>,
        /// The steps that changed something.
        pub steps: Vec<AppliedStep>,
        pub homebrew: Vec<Rewrite>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub spec: Option<SpecReport>,
        /// What no script took care of.
        pub errors: Vec<Error>,
    }

    #[derive(Default)]
    pub struct ChangedValue {
        pub field: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub before: Option<Literal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub after: Option<Literal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub shown_before: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub shown_after: Option<bool>,
    }

    pub struct AppliedStep {
        pub pack: Id,
        pub from: String,
        pub to: String,
        pub step: Step,
    }

    /// A place in the character's homebrew that a step rewrote.
    pub struct Rewrite {
        pub path: Pointer,
        pub step: Step,
    }
}

/// Applies the format's own upgrades, then the scripts of `to` that lie between the character's pins and its versions.
pub fn upgrade(from: &Ruleset, to: &Ruleset, character: &Character) -> Result<Upgraded, Vec<Error>> {
    let (character, spec) = upgrade_spec(character, spec::SPEC_UPGRADES).map_err(|error| vec![error])?;
    let unknown = character.packs.iter().enumerate().filter(|(_, pin)| !to.packs.contains_key(&pin.id));
    let unknown: Vec<Error> = unknown
        .map(|(at, pin)| {
            Error::new(ErrorCode::UnknownId).with("id", &pin.id).at(Pointer::from("/character/packs").join(at))
        })
        .collect();
    if !unknown.is_empty() {
        return Err(unknown);
    }
    let original = Evaluation::new(from, Arc::new(character.clone()), &Context::default())?;
    let mut scripts = Vec::new();
    for pin in &character.packs {
        let pack = &to.packs[&pin.id];
        let own = script::chain(&pack.manifest, &pack.upgrades, &pin.version, Between::Nothing);
        scripts.extend(own.map_err(|error| vec![error])?);
    }
    let Run { mut character, mut report, lineage, .. } =
        Run::through(&scripts, Before::Sheet(&original), to, character).map_err(|error| vec![error])?;
    for pin in &mut character.packs {
        pin.version.clone_from(&to.packs[&pin.id].manifest.version);
    }
    let mut after = compute_sheet(to, &character, &Context::default());
    report.errors.append(&mut after.errors);
    if to.for_character(&character).is_err() {
        // The rest of the sheet is still worth comparing.
        after = compute_sheet(to, &Character { homebrew: None, ..character.clone() }, &Context::default());
    }
    report.values = changed_values(&original.sheet(), &after, &lineage);
    report.spec = spec;
    Ok(Upgraded { character, pending: after.pending, report })
}

fn changed_values(before: &Sheet, after: &Sheet, lineage: &Lineage) -> Vec<ChangedValue> {
    let mut values: BTreeMap<Id, ChangedValue> = BTreeMap::new();
    for (field, own) in before.values.iter().filter(|(_, own)| own.value.is_some()) {
        let changed = values.entry(lineage.field_now(field)).or_default();
        changed.before.clone_from(&own.value);
        changed.shown_before = Some(own.shown);
    }
    for (field, own) in after.values.iter().filter(|(_, own)| own.value.is_some()) {
        let changed = values.entry(field.clone()).or_default();
        changed.after.clone_from(&own.value);
        changed.shown_after = Some(own.shown);
    }
    let differing = values.into_iter().filter(|(_, value)| value.before != value.after);
    differing.map(|(field, value)| ChangedValue { field, ..value }).collect()
}
