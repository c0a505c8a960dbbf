//! Checks that packs can load together, and works out what each one sees.

use std::collections::BTreeSet;
use std::sync::Arc;

use nodejs_semver::{Range, Version};

use crate::base::{Error, ErrorCode, Id, Json, Map, Pointer, SPEC_VERSION};
use crate::model::{HOMEBREW, Manifest, Messages, PackRelease};

/// A pack within a ruleset.
#[derive(Debug, Clone)]
pub struct LoadedPack {
    pub manifest: Manifest,
    /// Where its local references resolve: itself, then its dependencies, nearest first.
    pub scope: Vec<Id>,
    /// Its text by language. The engine only carries it.
    pub text: Map<Arc<Messages>>,
    /// The tags it declares, and the tags above each.
    pub tags: BTreeSet<Id>,
    pub(crate) upgrades: Arc<Json>,
}

/// Whether a version is in a range written as npm writes them: `^1.2.0`, `>=1 <3`, `1.x || 2.0.0`.
pub fn version_in_range(version: &str, range: &str) -> bool {
    match (Version::parse(version), Range::parse(range)) {
        (Ok(version), Ok(range)) => range.satisfies(&version),
        _ => false,
    }
}

/// Whether something written for this version of the specification can be read.
pub fn supports_spec(version: &str) -> bool {
    version_in_range(version, &format!("<={SPEC_VERSION}"))
}

/// Adds the releases to the loaded packs.
pub(super) fn admit(loaded: &mut Map<LoadedPack>, releases: &[(&PackRelease, Pointer)]) -> Vec<Error> {
    let mut errors = Vec::new();
    for (release, path) in releases {
        let manifest = &release.manifest;
        if !supports_spec(&manifest.spec_version) {
            errors.push(
                Error::new(ErrorCode::SpecVersionUnsupported)
                    .with("pack", &manifest.id)
                    .with("required", &manifest.spec_version)
                    .at(path.clone())
                    .exactly_at(path.join("manifest").join("specVersion")),
            );
        }
        let pack = LoadedPack {
            manifest: manifest.clone(),
            scope: Vec::new(),
            text: release.i18n.clone(),
            tags: BTreeSet::new(),
            upgrades: Arc::new(release.upgrades.clone()),
        };
        if loaded.insert(manifest.id.clone(), pack).is_some() {
            errors.push(
                Error::new(ErrorCode::DuplicatePack)
                    .with("pack", &manifest.id)
                    .at(path.clone())
                    .exactly_at(path.join("manifest").join("id")),
            );
        }
    }
    for (release, path) in releases {
        let id = &release.manifest.id;
        for (dependency, range) in &release.manifest.dependencies {
            if !loaded.get(dependency).is_some_and(|pack| version_in_range(&pack.manifest.version, range)) {
                errors.push(
                    Error::new(ErrorCode::MissingDependency)
                        .with("pack", id)
                        .with("dependency", dependency)
                        .with("range", range)
                        .at(path.clone())
                        .exactly_at(path.join("manifest").join("dependencies").join(dependency)),
                );
            }
        }
        loaded[id].scope = scope(loaded, id);
    }
    errors
}

fn scope(loaded: &Map<LoadedPack>, id: &Id) -> Vec<Id> {
    let mut scope = indexmap::IndexSet::from([id.clone()]);
    let mut next = 0;
    while let Some(pack) = scope.get_index(next).map(|id| loaded.get(id)) {
        for dependency in pack.into_iter().flat_map(|pack| pack.manifest.dependencies.keys()) {
            scope.insert(dependency.clone());
            // Homebrew looks through each pinned pack's dependencies before the next pin.
            if id == HOMEBREW {
                scope.extend(loaded.get(dependency).into_iter().flat_map(|pinned| pinned.scope.iter().cloned()));
            }
        }
        next += 1;
    }
    scope.into_iter().collect()
}
