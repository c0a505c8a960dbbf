//! Loading: packs become one [`Ruleset`], with references resolved and formulas compiled.

mod families;
mod homebrew;
mod inherit;
mod link;
mod load;
mod output;
mod packs;
mod query;
mod rules;
mod settings;
mod views;

use std::ops::Deref;
use std::sync::Arc;

pub use packs::{LoadedPack, version_in_range};
pub(crate) use query::standard_copy_id;
pub(crate) use rules::Kind;
pub use rules::{Conflict, Rules};
pub(crate) use views::field_view;

use crate::base::Error;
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

/// Merges packs, given in load order: later ones win.
pub fn load_ruleset<'a>(packs: impl IntoIterator<Item = &'a PackRelease>) -> Result<Ruleset, Vec<Error>> {
    let packs = packs.into_iter().enumerate().map(|(position, release)| (release, format!("/packs/{position}")));
    let rules = Arc::new(load::extend(Rules::default(), packs.collect())?);
    Ok(Ruleset { base: rules.clone(), rules, overlays: Arc::default() })
}
