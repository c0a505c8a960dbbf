//! Upgrading without the old release, for an app that keeps one version of a pack. The new release stands in for it.

use nodejs_semver::Range;
use semver::Version;

use super::homebrew::{Rewriting, root};
use super::lineage::Lineage;
use super::renames::Renames;
use super::run::{Before, Run};
use super::script::{Between, Script, chain, steps_of};
use super::spec::{SPEC_UPGRADES, upgrade_spec};
use crate::base::{Error, ErrorCode, Id, Json, Map};
use crate::model::{Character, PackPin, PackRelease};
use crate::ruleset::{Kind, Mention, Mentions, Rules, Ruleset, load_ruleset, version_in_range};

/// The way from some earlier versions of packs to those of a ruleset.
pub struct Carrier {
    to: Ruleset,
    packs: Vec<Id>,
    scripts: Vec<Script>,
}

impl Carrier {
    /// A version that lies between a script's two gets that script.
    pub fn new(from: &[PackPin], to: &Ruleset) -> Result<Self, Error> {
        let mut scripts = Vec::new();
        for pin in from {
            let pack = to.packs.get(&pin.id).ok_or_else(|| Error::new(ErrorCode::UnknownId).with("id", &pin.id))?;
            scripts.extend(chain(&pack.manifest, &pack.upgrades, &pin.version, Between::TheScript)?);
        }
        Ok(Self { to: to.clone(), packs: from.iter().map(|pin| pin.id.clone()).collect(), scripts })
    }

    /// Upgrades a character, with homebrew that loads or not.
    ///
    /// A `setDefault` is evaluated under the new rules, on the character after the steps before it. For
    /// `grantsToCopies`, `former_grants` has by content type the item fields that name what an item used to grant.
    pub fn character(&self, character: &Character, former_grants: &Map<Vec<Id>>) -> Result<Character, Error> {
        let (character, _) = upgrade_spec(character, SPEC_UPGRADES)?;
        let before = Before::Unknown { former_grants };
        let mut character = Run::through(&self.scripts, before, &self.to, character)?.character;
        for pin in character.packs.iter_mut().filter(|pin| self.packs.contains(&pin.id)) {
            pin.version.clone_from(&self.to.packs[&pin.id].manifest.version);
        }
        Ok(character)
    }

    pub fn renames(&self) -> Renames {
        Renames::new(&self.scripts, &self.to)
    }
}

/// Takes an add-on through the steps that homebrew goes through, and has it depend on the versions that it then suits.
///
/// `beneath` has all that it depends on, and `written_for` the range that it was written for of each pack to follow.
/// It is taken to suit the lowest version there. The result is `None` if it needs no change.
pub fn carry_add_on(add_on: &PackRelease, beneath: &[&PackRelease], written_for: &Map<String>) -> Option<PackRelease> {
    let mut scripts = Vec::new();
    let mut raised = Vec::new();
    for base in beneath {
        let manifest = &base.manifest;
        let Some(range) = written_for.get(&manifest.id) else { continue };
        let Some(lowest) = lowest_version(range) else { continue };
        // A range above the release has no way to it.
        let Ok(own) = chain(manifest, &base.upgrades, &lowest.to_string(), Between::TheScript) else { continue };
        scripts.extend(own);
        if add_on.manifest.dependencies.contains_key(&manifest.id) && !version_in_range(&manifest.version, range) {
            raised.push(manifest);
        }
    }
    let has_steps = steps_of(&scripts).any(|(_, step)| step.rewrites_definitions());
    if raised.is_empty() && !has_steps {
        return None;
    }
    let mut carried = add_on.clone();
    for manifest in &raised {
        carried.manifest.dependencies.insert(manifest.id.clone(), format!("^{}", manifest.version));
    }
    if has_steps
        && let Ok(ruleset) = load_ruleset(beneath.iter().copied())
        && let Some(rewritten) = rewritten(&carried, &ruleset, &scripts)
    {
        return Some(rewritten);
    }
    (!raised.is_empty()).then_some(carried)
}

fn lowest_version(range: &str) -> Option<Version> {
    Version::parse(&Range::parse(range).ok()?.min_version()?.to_string()).ok()
}

/// The result is `None` if no step changes the add-on.
fn rewritten(add_on: &PackRelease, ruleset: &Ruleset, scripts: &[Script]) -> Option<PackRelease> {
    let mut document = serde_json::from_str(&serde_json::to_string(add_on).ok()?).ok()?;
    let mut rules = ruleset.beneath_despite_problems(add_on)?;
    let mut mentions = mentions_in(&document, &rules);
    let mut lineage = Lineage::rewound(&rules, scripts);
    let mut latest = None;
    for (pack, step) in steps_of(scripts) {
        let rewriting = Rewriting { pack, step, owner: &add_on.manifest.id, rules: &rules, lineage: &lineage };
        if step.rewrites_definitions() && !rewriting.apply(&mut document, &mut mentions).is_empty() {
            // More of it may link now.
            rules = ruleset.beneath_despite_problems(latest.insert(PackRelease::from_json(&document).ok()?))?;
            mentions = mentions_in(&document, &rules);
        }
        lineage.note(pack, step);
    }
    latest
}

/// What linking noted, and the references to content that only a pack can have.
fn mentions_in(release: &Json, rules: &Rules) -> Mentions {
    let mut mentions = Mentions::clone(&rules.homebrew_mentions);
    let length = |list: &Json| list.as_array().map_or(0, Vec::len);
    let overrides = (0..length(&release["content"])).map(|at| root().join("content").join(at).join("override"));
    let hidden = (0..length(&release["manifest"]["hides"])).map(|at| root().join("manifest").join("hides").join(at));
    mentions.values.extend(overrides.chain(hidden).map(|at| (at, Mention::Reference(Kind::Content))));
    mentions
}
