//! Reads items, and enters an outline of each in the content table for linking to look at.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::families::Expander;
use super::inherit::{self, ItemDocument};
use super::link::Problems;
use super::location::At;
use super::{Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Json, Map, Pointer};
use crate::model::{Item, PackRelease};

pub(super) struct Content<'a> {
    table: Map<Arc<Item>>,
    documents: Vec<ItemDocument<'a>>,
}

impl<'a> Content<'a> {
    pub fn new(table: Map<Arc<Item>>) -> Self {
        Self { table, documents: Vec::new() }
    }

    pub fn read(
        &mut self,
        mut expander: Expander,
        release: &'a PackRelease,
        root: &Pointer,
        misshapen: &mut Vec<Error>,
        problems: &mut Problems,
    ) {
        let list = root.join("content");
        for (position, text) in release.content.iter().enumerate() {
            match read_item(&mut expander, &release.manifest.id, text, list.join(position)) {
                Ok(document) => self.enter(document, problems),
                Err(errors) => misshapen.extend(errors),
            }
        }
    }

    /// Gives an item its qualified ID and its place in the table. An override has neither.
    fn enter(&mut self, mut document: ItemDocument<'a>, problems: &mut Problems) {
        let item = Arc::make_mut(&mut document.item);
        if item.overrides.is_none() {
            item.id = Id::qualify(document.pack, &item.id);
            if self.table.contains_key(&item.id) {
                let error = Error::new(ErrorCode::DuplicateContentId).with("id", &item.id).with("pack", document.pack);
                return problems.references.push(document.location.place(error, At::Root.key("id")));
            }
            item.position = self.table.insert_full(item.id.clone(), Arc::default()).0;
        }
        self.documents.push(document);
    }

    /// Hands the table back, with every item's type and state keys as inheritance leaves them.
    pub fn declare(mut self, rules: &mut Rules, problems: &mut Problems) -> Vec<ItemDocument<'a>> {
        rules.content = self.table;
        for document in &mut self.documents {
            qualify_lineage(rules, document, problems);
        }
        let outlines = self.documents.iter().map(ItemDocument::outline).collect();
        problems.references.extend(inherit::merge(&mut rules.content, outlines).errors);
        self.documents
    }
}

fn read_item<'a>(
    expander: &mut Expander,
    pack: &'a Id,
    text: &RawValue,
    path: Pointer,
) -> Result<ItemDocument<'a>, Vec<Error>> {
    let written: Json =
        serde_json::from_str(text.get()).map_err(|failure| vec![Error::shape(failure).at(path.clone())])?;
    let id = written["id"].clone();
    let has_one_query = written["appliesTo"].is_object();
    let mut properties = Vec::new();
    if !written["override"].is_null() || !written["extends"].is_null() {
        properties.extend(written.as_object().into_iter().flatten().map(|(key, _)| Id::from(key.as_str())));
        if !written["reapply"]["match"].is_null() {
            properties.push(inherit::REAPPLY_MATCH.into());
        }
    }
    let with_id = |errors: Vec<Error>| errors.into_iter().map(|error| error.with("id", &id)).collect::<Vec<_>>();
    let (item, mut location) = expander.read::<Item>(written, path).map_err(with_id)?;
    if item.id.is_empty() && item.overrides.is_none() {
        return Err(vec![location.place(Error::shape("missing field `id`"), At::Root)]);
    }
    if has_one_query {
        let at = At::Root.key("appliesTo");
        location.note_moved(at.index(0), location.written(at));
    }
    Ok(ItemDocument { item: Arc::new(item), properties, pack, location })
}

/// Qualifies what decides an item's type, which linking depends on.
fn qualify_lineage(rules: &Rules, document: &mut ItemDocument, problems: &mut Problems) {
    let pack = document.pack;
    let item = Arc::make_mut(&mut document.item);
    for query in &mut item.applies_to {
        // Linking reports a type that is unknown here.
        if let Some(of) = rules.resolve(Kind::ContentType, pack, &query.of) {
            query.of = of;
        }
    }
    let mut qualify = |kind, id: &mut Id, key| {
        if let Err(error) = rules.qualify(kind, pack, id) {
            problems.references.push(document.location.place(error.with("pack", pack), At::Root.key(key)));
        }
    };
    if let Some(target) = &mut item.overrides {
        qualify(Kind::Content, target, "override");
    }
    if let Some(parent) = &mut item.extends {
        qualify(Kind::Content, parent, "extends");
    }
    if !item.content_type.is_empty() && !item.is_template() {
        qualify(Kind::ContentType, &mut item.content_type, "type");
    }
}
