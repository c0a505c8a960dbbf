//! Finding who applied a character's entries, and giving it the values that their auras read.

use std::path::Path;

use sheaf_engine::model::{AppliedEntry, View};
use sheaf_engine::{Context, Evaluation, Map};

use super::links::{Finder, open_linked};
use super::{DocId, Document, Documents};
use crate::packs::PackRegistry;

/// A character who has applied something to another, or whose aura another is inside.
#[derive(Debug, Clone, PartialEq)]
pub struct Applier {
    pub name: String,
    /// Its document, if the other is inside one of its auras.
    pub projector: Option<DocId>,
    /// Its ID, with the values that those auras read.
    pub view: View,
}

/// A character as it is with the auras around it at their defaults.
struct Apart(Option<Evaluation>);

/// Opens the characters whose auras the documents are inside. Gives whether any document has learned something new.
pub(super) fn follow_appliers(documents: &mut Documents, registry: &PackRegistry, finder: &mut dyn Finder) -> bool {
    let has_appliers = |document: &&Document| {
        !document.linked().appliers.is_empty()
            || document.file().character.applied.iter().any(|entry| entry.applied_by.is_some())
    };
    let concerned: Vec<DocId> = documents.iter().filter(has_appliers).map(Document::id).collect();
    let mut has_news = false;
    for id in concerned {
        let appliers = appliers_of(id, documents, registry, finder);
        if let Some(document) = documents.get(id)
            && document.linked().appliers != appliers
        {
            let mut linked = document.linked().clone();
            linked.appliers = appliers;
            documents.link(id, linked);
            has_news = true;
        }
    }
    has_news
}

fn appliers_of(id: DocId, documents: &mut Documents, registry: &PackRegistry, finder: &mut dyn Finder) -> Vec<Applier> {
    let Some(document) = documents.get(id) else { return Vec::new() };
    let character = document.file().character.clone();
    let from = documents.keeper(document).path().map(Path::to_owned);
    let mut appliers: Vec<Applier> = Vec::new();
    for applier in character.applied.iter().filter_map(|entry| entry.applied_by.as_ref()) {
        if appliers.iter().any(|known| known.view.id == *applier) {
            continue;
        }
        let is_its_aura = |entry: &&AppliedEntry| entry.aura.is_some() && entry.applied_by.as_ref() == Some(applier);
        let auras: Vec<&AppliedEntry> = character.applied.iter().filter(is_its_aura).collect();
        if !auras.is_empty() {
            let found = if *applier == character.id {
                Some(id)
            } else {
                open_linked(documents, registry, finder, from.as_deref(), applier)
            };
            if let Some(projector) = found.and_then(|found| documents.get(found)) {
                let view = read_by(&auras, sheet_for(id, projector, documents));
                appliers.push(Applier { name: projector.name(), projector: Some(projector.id()), view });
            }
        } else if *applier != character.id
            && let Some(name) =
                documents.with_character_id(applier).map(Document::name).or_else(|| finder.name_in_library(applier))
        {
            appliers.push(Applier { name, projector: None, view: View { id: applier.clone(), ..View::default() } });
        }
    }
    appliers
}

/// The projector's sheet as one inside its aura reads it. Auras that read each other must not feed on their own results.
fn sheet_for<'a>(inside: DocId, projector: &'a Document, documents: &Documents) -> &'a Evaluation {
    let sheet = projector.evaluation();
    if sheet.context().appliers.is_empty() || !reads(projector.id(), inside, documents) {
        return sheet;
    }
    let apart = || {
        let context = Context { appliers: Vec::new(), ..sheet.context().clone() };
        Apart(sheet.revised(sheet.character().clone(), &context).ok())
    };
    projector.derived(apart).0.as_ref().unwrap_or(sheet)
}

/// Whether one character is another, or reads it through auras.
fn reads(reader: DocId, read: DocId, documents: &Documents) -> bool {
    let mut found = vec![reader];
    let mut next = 0;
    while let Some(&id) = found.get(next) {
        for applier in documents.get(id).into_iter().flat_map(|document| &document.linked().appliers) {
            if let Some(projector) = applier.projector
                && !applier.view.values.is_empty()
                && !found.contains(&projector)
            {
                found.push(projector);
            }
        }
        next += 1;
    }
    found.contains(&read)
}

/// Only the values that the entries' auras declare, so that no other change has those inside computed again.
fn read_by(entries: &[&AppliedEntry], projector: &Evaluation) -> View {
    let rules = projector.rules();
    let mut values = Map::default();
    for entry in entries {
        let aura = rules.content.get(&entry.source).and_then(|item| item.aura(entry.aura.as_ref()?));
        let pack = entry.source.pack().unwrap_or_default().into();
        for name in aura.into_iter().flat_map(|aura| aura.fields.keys()) {
            if let Some(field) = rules.resolve_name(&pack, name)
                && let Ok(value) = projector.value(&field)
            {
                values.insert(field, value.to_literal());
            }
        }
    }
    View { id: projector.character().id.clone(), values }
}
