//! The packs that the format's authors publish. Sheaf knows their names, and fetches none of them by itself.

use std::sync::LazyLock;

use serde::Deserialize;
use sheaf_engine::Id;

use super::{Origin, Pack};

#[derive(Default, Deserialize)]
struct List {
    scope: String,
    packs: Vec<OfficialPack>,
}

#[derive(Deserialize)]
pub struct OfficialPack {
    pub id: Id,
    pub name: String,
}

static LIST: LazyLock<List> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../../assets/official-packs.json")).unwrap_or_default());

impl OfficialPack {
    pub fn all() -> &'static [Self] {
        &LIST.packs
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|pack| pack.id == id)
    }

    /// The name of its npm package.
    pub fn package(&self) -> String {
        format!("{}/{}", LIST.scope, self.id)
    }
}

/// Whether a pack is Sheaf's edition of an official one, which has that one's ID and other contents.
pub fn is_own_edition(pack: &Pack) -> bool {
    let is_sheafs = matches!(pack.origin, Origin::BuiltIn) || pack.extras.edition.is_some();
    is_sheafs && OfficialPack::with_id(pack.id()).is_some()
}
