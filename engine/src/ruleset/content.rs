//! Reads items, and enters an outline of each in the content table for linking to look at.

use std::sync::Arc;

use super::families::Expander;
use super::inherit::{self, ItemDocument};
use super::link::{Location, Problems};
use super::{Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Map, Part};
use crate::model::{Item, PackRelease};

pub(super) struct Content<'a> {
    table: Map<Arc<Item>>,
    documents: Vec<ItemDocument<'a>>,
    /// The positions of the documents whose outline has to wait until every ID is known.
    waiting: Vec<usize>,
    /// Most items' outline is their type and no more, so those of a type share one. These are by type as it is written.
    bare: Map<Arc<Item>>,
}

impl<'a> Content<'a> {
    pub fn new(table: Map<Arc<Item>>) -> Self {
        Self { table, documents: Vec::new(), waiting: Vec::new(), bare: Map::default() }
    }

    pub fn read(
        &mut self,
        rules: &Rules,
        mut expander: Expander,
        (release, root): (&'a PackRelease, &'a str),
        misshapen: &mut Vec<Error>,
        problems: &mut Problems,
    ) {
        let pack = &release.manifest.id;
        let all = release.content.root().members();
        self.documents.reserve(all.len());
        self.table.reserve(all.len());
        self.bare.clear();
        for (position, written) in all.enumerate() {
            let path = Location { root, item: Some(position) };
            match expander.read::<Item>(written).map(Arc::new) {
                Ok(item) if item.id.is_empty() && item.overrides.is_none() => {
                    misshapen.push(Error::shape("missing field `id`").at(path))
                }
                Ok(mut item) => {
                    let is_patch = item.overrides.is_some() || item.extends.is_some();
                    let properties =
                        if is_patch { written.entries().map(|(key, _)| key.into()).collect() } else { Vec::new() };
                    problems
                        .references
                        .extend(self.enter(rules, pack, Arc::make_mut(&mut item)).err().map(|error| error.at(path)));
                    self.documents.push(ItemDocument { item, properties, pack, path });
                }
                Err(error) => {
                    misshapen.push(error.with("id", written.get("id").map(Part::to_json)).under(&path.to_string()))
                }
            }
        }
    }

    /// Gives the next document's item its qualified ID and its place in the table.
    fn enter(&mut self, rules: &Rules, pack: &Id, item: &mut Item) -> Result<(), Error> {
        let outline = self.bare_outline(rules, pack, item);
        match &outline {
            Some(bare) => item.content_type = bare.content_type.clone(),
            None => self.waiting.push(self.documents.len()),
        }
        if item.overrides.is_some() {
            return Ok(());
        }
        item.id = Id::qualify(pack, &item.id);
        let (position, earlier) = self.table.insert_full(item.id.clone(), outline.unwrap_or_default());
        item.position = position;
        earlier.map_or(Ok(()), |_| Err(Error::new(ErrorCode::DuplicateContentId).with("id", &item.id)))
    }

    fn bare_outline(&mut self, rules: &Rules, pack: &Id, item: &Item) -> Option<Arc<Item>> {
        let Item { content_type: written, overrides: None, extends: None, state, computed, applies_to, .. } = item
        else {
            return None;
        };
        if item.is_template() || !state.is_empty() || !computed.is_empty() || !applies_to.is_empty() {
            return None;
        }
        if !self.bare.contains_key(written) {
            let content_type = rules.resolve(Kind::ContentType, pack, written)?;
            self.bare.insert(written.clone(), Arc::new(Item { content_type, ..Item::default() }));
        }
        self.bare.get(written).cloned()
    }

    /// Hands the table back, with every item's type and state keys as inheritance leaves them.
    pub fn declare(mut self, rules: &mut Rules, problems: &mut Problems) -> Result<Vec<ItemDocument<'a>>, Vec<Error>> {
        rules.content = self.table;
        let outline = |position: usize| {
            let document = &mut self.documents[position];
            let unknown = qualify_lineage(rules, document.pack, Arc::make_mut(&mut document.item));
            problems
                .references
                .extend(unknown.into_iter().map(|error| error.with("pack", document.pack).at(document.path)));
            document.outline()
        };
        let outlines = self.waiting.into_iter().map(outline).collect();
        inherit::merge(&mut rules.content, outlines).map(|_| self.documents)
    }
}

/// Qualifies what decides an item's type, which linking depends on, and gives an error for each name that is unknown.
fn qualify_lineage(rules: &Rules, pack: &Id, item: &mut Item) -> Vec<Error> {
    for query in &mut item.applies_to {
        query.of = rules.resolve(Kind::ContentType, pack, &query.of).unwrap_or_else(|| query.of.clone());
    }
    let has_type = !item.content_type.is_empty() && !item.is_template();
    let parents = item.overrides.iter_mut().chain(&mut item.extends).map(|id| (Kind::Content, id));
    let names = parents.chain(has_type.then_some((Kind::ContentType, &mut item.content_type)));
    names.filter_map(|(kind, id)| rules.qualify(kind, pack, id).err()).collect()
}
