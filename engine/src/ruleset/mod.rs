//! Loading: packs become one [`Ruleset`], with references resolved and formulas compiled.

mod added_params;
mod clock_actions;
mod content;
mod extensions;
mod families;
mod field_plan;
mod homebrew;
mod inherit;
mod item_fields;
mod link;
mod load;
mod location;
mod mentions;
mod output;
mod packs;
mod placing;
mod prepared;
mod presets;
mod query;
mod rules;
mod settings;
mod situational_offers;
mod tag_reach;
mod views;

use std::ops::Deref;
use std::sync::Arc;

pub(crate) use mentions::{Mention, Mentions};
pub use packs::{LoadedPack, supports_spec, version_in_range};
pub(crate) use placing::{Placing, rank};
pub(crate) use prepared::{ENTRY_KEYS, Prepared, PreparedAction, Unaltered};
pub(crate) use query::standard_copy_id;
pub(crate) use rules::Kind;
pub use rules::{Conflict, Rules};
pub(crate) use tag_reach::TagTarget;
pub(crate) use views::{Laid, field_view};

use crate::base::{Error, Pointer};
use crate::model::PackRelease;

/// Packs loaded together. Clones share everything, and it reads as its [`Rules`].
#[derive(Debug, Clone, Default)]
pub struct Ruleset {
    rules: Arc<Rules>,
    /// The rules without any character's homebrew.
    base: Arc<Rules>,
    overlays: Arc<homebrew::Overlays>,
}

impl Deref for Ruleset {
    type Target = Rules;
    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl Ruleset {
    /// The same packs, with caches of their own and with the engine's shortcuts switched off. Everything comes out the
    /// same under it, only more slowly, and tests hold the shortcuts to that.
    #[must_use]
    pub fn without_shortcuts(&self) -> Self {
        let mut rules = Rules::clone(&self.base);
        rules.is_without_shortcuts = true;
        rules.reset_caches();
        let rules = Arc::new(rules);
        Self { base: rules.clone(), rules, overlays: Arc::default() }
    }

    /// Whether both are clones of one.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules)
    }
}

/// Pairs each release with its place in a request.
fn with_paths<'a>(packs: impl IntoIterator<Item = &'a PackRelease>) -> Vec<(&'a PackRelease, Pointer)> {
    let list = Pointer::from("/packs");
    packs.into_iter().enumerate().map(|(position, release)| (release, list.join(position))).collect()
}

/// Merges packs, given in load order: later ones win.
pub fn load_ruleset<'a>(packs: impl IntoIterator<Item = &'a PackRelease>) -> Result<Ruleset, Vec<Error>> {
    let rules = Arc::new(load::extend(Rules::default(), with_paths(packs))?);
    Ok(Ruleset { base: rules.clone(), rules, overlays: Arc::default() })
}

/// Every error that loading can find at once, for a pack's author. With them come the rules as far as they could be
/// loaded, which are for looking things up and not for play.
pub fn diagnose<'a>(packs: impl IntoIterator<Item = &'a PackRelease>) -> (Option<Rules>, Vec<Error>) {
    match load::extend_despite_problems(Rules::default(), with_paths(packs)) {
        Ok((rules, problems)) => (Some(rules), [problems.references, problems.formulas].concat()),
        Err(errors) => (None, errors),
    }
}
