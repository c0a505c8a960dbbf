//! How a pack that an export lists stands to the packs at hand.

use semver::Version;
use sheaf_engine::export::{Integrity, ListedPack, Supply};
use sheaf_engine::model::PackPin;

use crate::import::ExportFile;
use crate::packs::download::Link;
use crate::packs::installation::{Order, Source};
use crate::packs::{OfficialPack, Origin, PackRegistry, Package, is_own_edition};
use crate::text::pack_name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Sheaf has this release.
    Same,
    /// Sheaf's own edition stands in for the official pack.
    OwnEdition,
    /// Sheaf has a pack with this ID and version, and another integrity.
    Differs,
    Missing,
}

pub struct NeededPack {
    pub pin: PackPin,
    /// With its version.
    pub name: String,
    pub standing: Standing,
    /// Where the export says that it can be had. A link that isn't https is no offer.
    pub offer: Option<Source>,
    integrity: Option<Integrity>,
}

impl Standing {
    fn of(listed: &ListedPack, registry: &PackRegistry) -> Self {
        let pin = &listed.pin;
        let Some(own) = registry.find(&pin.id, &pin.version) else { return Self::Missing };
        if is_own_edition(&own) {
            // An edition also plays the characters of earlier versions.
            let is_new_enough = Version::parse(own.version()).ok() >= Version::parse(&pin.version).ok();
            return if is_new_enough { Self::OwnEdition } else { Self::Missing };
        }
        if own.version() != pin.version {
            return Self::Missing;
        }
        match &listed.integrity {
            Some(_) if matches!(own.origin, Origin::BuiltIn) => Self::Same,
            Some(integrity) if Package::integrity_of(&own).ok().as_ref() != Some(integrity) => Self::Differs,
            _ => Self::Same,
        }
    }
}

impl NeededPack {
    pub fn all_of(export: &ExportFile, registry: &PackRegistry) -> Vec<Self> {
        export.packs.iter().map(|listed| Self::of(listed, export, registry)).collect()
    }

    fn of(listed: &ListedPack, export: &ExportFile, registry: &PackRegistry) -> Self {
        let pin = listed.pin.clone();
        let offer = match &listed.source {
            Supply::Embedded(release) => Some(Source::Embedded {
                export: export.path.clone(),
                release: release.clone(),
                beside: export.beside(&pin).clone(),
            }),
            Supply::Reference { url } => url.as_deref().and_then(|url| Link::parse(url).ok()).map(Source::Link),
        };
        let name = match (registry.find(&pin.id, &pin.version), OfficialPack::with_id(&pin.id)) {
            (Some(own), _) => pack_name(&own.release),
            (None, Some(official)) => official.name.clone(),
            (None, None) => pin.id.to_string(),
        };
        Self {
            name: format!("{name} {}", pin.version),
            standing: Standing::of(listed, registry),
            offer,
            integrity: listed.integrity.clone(),
            pin,
        }
    }

    /// Whatever the source, only the release that the export names is installed.
    pub(super) fn order(&self, source: Source) -> Order {
        Order { source, integrity: self.integrity.clone(), pin: Some(self.pin.clone()) }
    }
}
