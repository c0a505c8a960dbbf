//! Builds the content table: `override` patches an item in place, `extends` makes a variant.

use std::sync::Arc;

use super::Conflict;
use super::location::{At, Location};
use crate::base::{Error, ErrorCode, Id, Map, limits};
use crate::model::{ActionEntry, Item};

/// Stands among a document's properties if its `reapply` has a `match` of its own.
pub(super) const REAPPLY_MATCH: &str = "reapply.match";

/// A content file, which mentions only some of an item's properties.
#[derive(Clone)]
pub(super) struct ItemDocument<'a> {
    pub item: Arc<Item>,
    /// The keys that it has. They are listed only for a patch or a variant.
    pub properties: Vec<Id>,
    pub pack: &'a Id,
    pub location: Location,
}

impl ItemDocument<'_> {
    /// A copy with only what linking needs to know of other items.
    pub fn outline(&self) -> Self {
        let Item {
            id,
            content_type,
            overrides,
            extends,
            state,
            computed,
            applies_to,
            position,
            params,
            choices,
            actions,
            grant_only: _,
            effects_when: _,
            tags: _,
            remove_tags: _,
            fields: _,
            effects: _,
            follow_ups: _,
            grants: _,
            immune_to: _,
            auras: _,
            reapply: _,
            name_from: _,
            standard_copies: _,
            keeps_fields: _,
            keeps_templates: _,
            prerequisites: _,
            repeatable: _,
            suppress: _,
            hidden: _,
            type_position: _,
        } = &*self.item;
        let item = Item {
            position: *position,
            id: id.clone(),
            content_type: content_type.clone(),
            overrides: overrides.clone(),
            extends: extends.clone(),
            state: state.clone(),
            computed: computed.clone(),
            applies_to: applies_to.clone(),
            params: params.clone(),
            choices: choices.clone(),
            actions: actions.iter().filter_map(ActionEntry::outline).collect(),
            ..Item::default()
        };
        Self {
            item: Arc::new(item),
            properties: self.properties.clone(),
            pack: self.pack,
            location: self.location.clone(),
        }
    }

    /// Writes the mentioned properties over another item's: maps key by key, lists whole.
    fn patch(&self, target: &mut Item) {
        // Every key is named, so that a new one doesn't compile until it has its place here.
        let Item {
            id: _,
            overrides: _,
            hidden: _,
            position: _,
            type_position: _,
            fields,
            state,
            computed,
            content_type,
            extends,
            tags,
            remove_tags,
            effects,
            follow_ups,
            actions,
            choices,
            grants,
            immune_to,
            auras,
            reapply,
            name_from,
            standard_copies,
            keeps_fields,
            keeps_templates,
            prerequisites,
            repeatable,
            applies_to,
            suppress,
            params,
            grant_only,
            effects_when,
        } = &*self.item;
        self.replace("type", content_type, &mut target.content_type);
        self.replace("extends", extends, &mut target.extends);
        self.replace("tags", tags, &mut target.tags);
        self.replace("removeTags", remove_tags, &mut target.remove_tags);
        self.replace("effects", effects, &mut target.effects);
        self.replace("followUps", follow_ups, &mut target.follow_ups);
        self.replace("actions", actions, &mut target.actions);
        self.replace("choices", choices, &mut target.choices);
        self.replace("grants", grants, &mut target.grants);
        self.replace("immuneTo", immune_to, &mut target.immune_to);
        self.replace("auras", auras, &mut target.auras);
        match (reapply, &mut target.reapply) {
            (Some(own), Some(theirs)) => {
                self.replace(REAPPLY_MATCH, &own.matching, &mut theirs.matching);
                theirs.state.clone_from(&own.state);
            }
            (own, theirs) => self.replace("reapply", own, theirs),
        }
        self.replace("grantOnly", grant_only, &mut target.grant_only);
        self.replace("effectsWhen", effects_when, &mut target.effects_when);
        self.replace("nameFrom", name_from, &mut target.name_from);
        self.replace("standardCopies", standard_copies, &mut target.standard_copies);
        self.replace("keepsFields", keeps_fields, &mut target.keeps_fields);
        self.replace("keepsTemplates", keeps_templates, &mut target.keeps_templates);
        self.replace("prerequisites", prerequisites, &mut target.prerequisites);
        self.replace("repeatable", repeatable, &mut target.repeatable);
        self.replace("appliesTo", applies_to, &mut target.applies_to);
        self.replace("suppress", suppress, &mut target.suppress);
        target.fields.extend(fields.clone());
        target.params.extend(params.clone());
        target.state.extend(state.clone());
        target.computed.extend(computed.clone());
    }

    fn replace<T: Clone>(&self, key: &str, own: &T, theirs: &mut T) {
        if self.properties.iter().any(|mentioned| *mentioned == key) {
            theirs.clone_from(own);
        }
    }

    /// What it sets, as a conflict names it: `tags`, `fields.damage`.
    fn settings(&self) -> Vec<String> {
        let keyed = |property: &Id, keys: Vec<&Id>| keys.iter().map(|key| format!("{property}.{key}")).collect();
        let named = self.properties.iter().flat_map(|property| match property.as_str() {
            "override" | REAPPLY_MATCH => Vec::new(),
            "params" => keyed(property, self.item.params.keys().collect()),
            "fields" => keyed(property, self.item.fields.keys().collect()),
            "state" => keyed(property, self.item.state.keys().collect()),
            "computed" => keyed(property, self.item.computed.keys().collect()),
            _ => vec![property.to_string()],
        });
        named.collect()
    }
}

pub(super) struct Merged {
    pub conflicts: Vec<Conflict>,
    /// A variant that has one of these stands as it is written.
    pub errors: Vec<Error>,
}

/// Adds the documents to the content table. Their references must be qualified, and their places in it made.
pub(super) fn merge(content: &mut Map<Arc<Item>>, documents: Vec<ItemDocument>) -> Merged {
    let mut patches = Vec::new();
    let mut variants = Map::<ItemDocument>::default();
    for document in documents {
        let position = document.item.position;
        if document.item.overrides.is_some() {
            patches.push(document);
        } else if document.item.extends.is_some() {
            content[position] = Arc::default();
            variants.insert(document.item.id.clone(), document);
        } else {
            content[position] = document.item;
        }
    }
    let mut conflicts = Vec::new();
    let mut authors = std::collections::HashMap::new();
    for patch in &patches {
        let Some(target) = &patch.item.overrides else { continue };
        for property in patch.settings() {
            if let Some(earlier) =
                authors.insert((target, property.clone()), patch.pack).filter(|earlier| *earlier != patch.pack)
            {
                conflicts.push(Conflict {
                    target: target.clone(),
                    property,
                    packs: [earlier.clone(), patch.pack.clone()],
                });
            }
        }
        // Patching before variants are built lets them inherit the patch.
        if let Some(variant) = variants.get_mut(target) {
            patch.patch(Arc::make_mut(&mut variant.item));
            variant.properties.extend(patch.properties.iter().cloned());
        } else if let Some(item) = content.get_mut(target) {
            patch.patch(Arc::make_mut(item));
        }
    }
    let mut errors = Vec::new();
    for (id, document) in &variants {
        content[id] = variant(content, &variants, document).map(Arc::new).unwrap_or_else(|error| {
            errors.push(document.location.place(error, At::Root.key("extends")));
            document.item.clone()
        });
    }
    Merged { conflicts, errors }
}

fn variant(content: &Map<Arc<Item>>, variants: &Map<ItemDocument>, document: &ItemDocument) -> Result<Item, Error> {
    let mut chain = vec![document];
    let mut parent = document.item.extends.as_ref();
    while let Some(next) = parent.and_then(|id| variants.get(id)) {
        if chain.iter().any(|seen| seen.item.id == next.item.id) {
            return Err(Error::new(ErrorCode::CircularExtends).with("id", &document.item.id));
        }
        chain.push(next);
        limits::EXTENDS_DEPTH.check(chain.len())?;
        parent = next.item.extends.as_ref();
    }
    let mut item = parent.and_then(|id| content.get(id)).map(|root| (**root).clone()).unwrap_or_default();
    for link in chain.iter().rev() {
        link.patch(&mut item);
    }
    let Item { id, position, type_position, .. } = &*document.item;
    Ok(Item { id: id.clone(), hidden: false, position: *position, type_position: *type_position, ..item })
}
