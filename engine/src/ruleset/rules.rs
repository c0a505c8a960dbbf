use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::query::Caches;
use super::settings::WrittenSettings;
use super::{LoadedPack, Mentions};
use crate::base::{Error, ErrorCode, Id, Literal, Map, with_joined};
use crate::formula::{
    Bindings, FamilyValue, FieldIndex, FieldName, Formula, Names, Program, Root, SharedNames, names_rules, parse,
};
use crate::model::*;

/// Everything that the loaded packs define. Maps are keyed by qualified ID and in load order.
#[derive(Debug, Clone, Default)]
pub struct Rules {
    pub packs: Map<LoadedPack>,
    pub fields: Map<Arc<Field>>,
    pub content_types: Map<Arc<ContentType>>,
    pub content: Map<Arc<Item>>,
    /// Item fields that any template may set, by bare name.
    pub template_fields: Map<ValueDecl>,
    /// The pack that declared each template field last, whose text names it.
    pub template_field_packs: Map<Id>,
    pub links: Map<LinkSlot>,
    pub settings: Settings,
    pub situational: Map<Arc<Situational>>,
    pub bands: Map<Arc<BandSet>>,
    pub actions: Map<Arc<Action>>,
    pub constraints: Map<Arc<Constraint>>,
    pub creation: Vec<CreationStart>,
    pub display: DisplayHints,
    /// Every declared tag, and the tags above each.
    pub tags: BTreeSet<Id>,
    pub conflicts: Vec<Conflict>,
    /// The pack that added each value to an open enum, by the enum's address.
    pub enum_origins: Map<Map<Id>>,
    /// The pack that added each value to a family, by the family's qualified name.
    pub family_origins: Map<Map<Id>>,
    /// The pack that added each value or inline option to a choice, by `<owner's text root>/<choice>`.
    pub option_origins: Map<Map<Id>>,
    /// Each pack's rules-level choices before they were linked.
    pub(super) declared_choices: Map<Vec<Arc<Choice>>>,
    pub(crate) tallies: Map<()>,
    /// The effects, choices and the like that every character has, as if it held an item with them.
    pub(crate) always: Arc<Item>,
    /// Rules actions that content offers through `use`, with the one type that does, if it is one.
    pub(crate) used_actions: Map<Option<Id>>,
    /// The roots whose names some field's ID starts with.
    pub(super) roots_with_fields: Vec<Root>,
    pub(super) families: Map<Vec<FamilyValue>>,
    pub(super) written_settings: WrittenSettings,
    /// What each piece of the character's homebrew is, if these rules have any.
    pub(crate) homebrew_mentions: Arc<Mentions>,
    /// See [`Ruleset::without_shortcuts`](super::Ruleset::without_shortcuts).
    pub(super) is_without_shortcuts: bool,
    pub(super) caches: Caches,
}

/// Two packs set the same property, and the later one won.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Conflict {
    pub target: Id,
    pub property: String,
    pub packs: [Id; 2],
}

/// What a reference is to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Kind {
    Content,
    Template,
    Field,
    ContentType,
    Action,
    Link,
    Bands,
    Situational,
    Tally,
}

impl Rules {
    /// The rules' follow-up that a pack means by a name: its own, else its nearest dependency's.
    pub(crate) fn rules_follow_up(&self, pack: &Id, name: &Id) -> Option<&Arc<FollowUp>> {
        let mut scope = self.packs.get(pack)?.scope.iter().filter(|own| name.pack().is_none_or(|named| *own == named));
        scope.find_map(|own| {
            self.always.follow_ups.iter().find(|follow_up| follow_up.pack == *own && follow_up.id == name.local())
        })
    }

    /// Whether work may be skipped, remembered or carried over from an earlier evaluation.
    pub(crate) fn takes_shortcuts(&self) -> bool {
        !self.is_without_shortcuts
    }

    /// Looks up what a pack writes: in the pack itself, then in its dependencies.
    pub(crate) fn find<'a, T>(&self, table: &'a Map<T>, pack: &str, written: &str) -> Option<(usize, &'a Id, &'a T)> {
        if written.contains(':') {
            return table.get_full(written);
        }
        let in_pack = |pack: &str| with_joined([pack, written].into_iter(), ':', |id| table.get_full(id));
        in_pack(pack).or_else(|| self.packs.get(pack)?.scope.iter().skip(1).find_map(|pack| in_pack(pack)))
    }

    /// The qualified ID of what a pack writes.
    pub(crate) fn resolve(&self, kind: Kind, pack: &str, written: &str) -> Option<Id> {
        match kind {
            Kind::Content => self.find(&self.content, pack, written).map(|found| found.1),
            Kind::Template => {
                self.find(&self.content, pack, written).filter(|found| found.2.is_template()).map(|found| found.1)
            }
            Kind::Field => self.find(&self.fields, pack, written).map(|found| found.1),
            Kind::ContentType => self.find(&self.content_types, pack, written).map(|found| found.1),
            Kind::Action => self.find(&self.actions, pack, written).map(|found| found.1),
            Kind::Link => self.find(&self.links, pack, written).map(|found| found.1),
            Kind::Bands => self.find(&self.bands, pack, written).map(|found| found.1),
            Kind::Situational => self.find(&self.situational, pack, written).map(|found| found.1),
            Kind::Tally => self.find(&self.tallies, pack, written).map(|found| found.1),
        }
        .cloned()
    }

    /// Qualifies a reference in place.
    pub(super) fn qualify(&self, kind: Kind, pack: &str, id: &mut Id) -> Result<(), Error> {
        *id = self.resolve(kind, pack, id).ok_or_else(|| unknown_reference(kind, id))?;
        Ok(())
    }

    /// The qualified ID of the field, item, content type, action or link slot that a pack means by a name.
    pub fn resolve_name(&self, pack: &Id, written: &str) -> Option<Id> {
        self.resolve(Kind::Field, pack, written).or_else(|| self.names(pack).reference(&written.into()))
    }

    /// The entries of a table that a pack sees, nearest first and each local name once.
    pub(crate) fn visible<'a, T>(&self, table: &'a Map<T>, pack: &str) -> Vec<(&'a Id, &'a T)> {
        let mut seen: Vec<(&Id, &T)> = Vec::new();
        for pack in self.packs.get(pack).map_or(&[][..], |pack| &pack.scope) {
            let nearer: FxHashSet<&str> = seen.iter().map(|(id, _)| id.local()).collect();
            let is_news = |id: &Id| {
                id.strip_prefix(pack.as_str())
                    .and_then(|rest| rest.strip_prefix(':'))
                    .is_some_and(|local| !nearer.contains(local))
            };
            seen.extend(table.iter().filter(|(id, _)| is_news(id)));
        }
        seen
    }

    /// Whether an ID is of the pack or of one that it depends on.
    fn sees(&self, pack: &str, id: &Id) -> bool {
        self.packs.get(pack).is_some_and(|pack| pack.scope.iter().any(|seen| id.pack() == Some(seen)))
    }

    /// Whether two packs are related: one depends on the other, or both on a third.
    pub(crate) fn packs_meet(&self, first: &str, second: &str) -> bool {
        let scope = |pack: &str| self.packs.get(pack).map_or(&[][..], |pack| &pack.scope);
        first == second || scope(first).iter().any(|pack| scope(second).contains(pack))
    }

    /// The choices of some content, or of `<pack>:rules`, as far as linking knows them.
    pub(super) fn declared_choices_of(&self, owner: &Id) -> &[Arc<Choice>] {
        let choices = match owner.pack() {
            Some(pack) if names_rules(owner) => self.declared_choices.get(pack),
            _ => self.content.get(owner).map(|item| &item.choices),
        };
        choices.map_or(&[], Vec::as_slice)
    }

    /// Whether the ID belongs to a pack that isn't loaded, and so to another character.
    pub(crate) fn is_foreign(&self, id: &Id) -> bool {
        id.pack().is_some_and(|pack| !self.packs.contains_key(pack))
    }

    /// Compiles a formula that arrives after loading, with the names that `pack` sees.
    pub fn compile(&self, written: &Literal, pack: &Id) -> Result<Formula, Error> {
        let mut formula = Formula::from(written.clone());
        if let Some(text) = written.as_text() {
            formula.set_program(Arc::new(Program::compile(parse(text)?, &self.names(pack))));
        }
        Ok(formula)
    }

    pub(crate) fn names<'a>(&'a self, pack: &'a Id) -> PackNames<&'a Self, &'a Id> {
        PackNames { rules: self, pack }
    }

    pub(super) fn shared_names(self: &Arc<Self>, pack: &Id) -> SharedNames {
        SharedNames(Arc::new(PackNames { rules: self.clone(), pack: pack.clone() }))
    }

    pub(crate) fn field_at(&self, index: FieldIndex) -> &Arc<Field> {
        &self.fields[index.0]
    }

    pub(crate) fn field_index(&self, id: &str) -> Option<FieldIndex> {
        self.fields.get_index_of(id).map(FieldIndex)
    }

    /// An item's content type. A template has none.
    pub fn type_of(&self, item: &Item) -> Option<&Arc<ContentType>> {
        find_near(&self.content_types, &item.content_type, item.type_position).map(|(_, of)| of)
    }

    /// The condition that all of an item's holder effects need.
    pub fn effects_when<'a>(&'a self, item: &'a Item) -> Option<&'a Formula> {
        item.effects_when.as_ref().or_else(|| self.type_of(item)?.effects_when.as_ref())
    }

    /// The state keys of a copy: its type's, its item's, then its templates'.
    pub fn state_decls<'a>(&'a self, item: &'a Item, templates: &'a [Arc<Item>]) -> Map<&'a ValueDecl> {
        let own =
            std::iter::once(item).chain(templates.iter().map(|template| &**template)).flat_map(|item| &item.state);
        self.type_of(item)
            .into_iter()
            .flat_map(|of| &of.state)
            .chain(own)
            .map(|(key, decl)| (key.clone(), decl))
            .collect()
    }

    /// How an item of the type declares a field: as its own, else as a template field.
    pub fn item_field(&self, content_type: &str, name: &str) -> Option<&ValueDecl> {
        self.content_types
            .get(content_type)
            .and_then(|of| of.fields.get(name))
            .or_else(|| self.template_fields.get(name))
    }

    /// What a picker offers for an enum, an ID or a set. Free text has no options.
    pub fn options_for(&self, decl: &ValueDecl) -> Vec<Id> {
        if let Some(query) = &decl.takes {
            return self.candidates(query).to_vec();
        }
        match &decl.of {
            None | Some(Referent::String | Referent::Integer) => decl.values.clone(),
            Some(Referent::Tag) => self
                .tags
                .iter()
                .filter(|tag| decl.members.as_ref().is_none_or(|members| members.takes(tag)))
                .cloned()
                .collect(),
            Some(Referent::Field) => self.fields.keys().cloned().collect(),
            Some(Referent::ContentType) => self.content_types.keys().cloned().collect(),
            Some(Referent::Content(content_type)) => self.items_of(content_type).map(|item| item.id.clone()).collect(),
        }
    }

    /// The choices that every character has.
    pub fn choices(&self) -> &[Arc<Choice>] {
        &self.always.choices
    }

    /// The fields of a group, each with whether it is there by the group's query and not by its own hint.
    pub fn fields_of(&self, group: &Group) -> Vec<(&Id, bool)> {
        let by_query: Vec<usize> = match group.members.as_ref().map(|members| &members.condition) {
            _ if group.kind != GroupKind::Fields => return Vec::new(),
            Some(Some(condition)) => self.fields_where(condition, &Bindings::default()).to_vec(),
            Some(None) => (0..self.fields.len()).collect(),
            None => Vec::new(),
        };
        let listing = self.display.fields.iter().filter(|(_, hints)| hints.groups.contains(&group.id));
        let mut members: Vec<(usize, bool)> =
            listing.filter_map(|(id, _)| Some((self.fields.get_index_of(id)?, false))).collect();
        members.extend(by_query.into_iter().map(|index| (index, true)));
        members.sort_unstable();
        members.dedup_by_key(|(index, _)| *index);
        members.into_iter().map(|(index, by_query)| (&self.fields[index].id, by_query)).collect()
    }

    /// Whether a follow-up offers to make the character for a link slot.
    pub fn offers_to_fill(&self, slot: &Id) -> bool {
        let of_items = self.content.values().chain([&self.always]).flat_map(|item| &item.follow_ups);
        let mut all = of_items.chain(self.content_types.values().flat_map(|of| &of.follow_ups));
        all.any(|follow_up| follow_up.create.as_ref().is_some_and(|create| create.link == *slot))
    }

    /// The items of a content type that no pack hides.
    pub fn items_of<'a>(&'a self, content_type: &'a str) -> impl Iterator<Item = &'a Arc<Item>> {
        let positions = self.positions_by_type().get(content_type).into_iter().flatten();
        positions.filter_map(|&at| Some(self.content.get_index(at)?.1))
    }
}

pub(super) fn unknown_reference(kind: impl Serialize, id: &str) -> Error {
    Error::new(ErrorCode::UnknownReference).with("id", id).with("kind", kind)
}

/// Looks first where an entry is expected.
pub(super) fn find_near<'a, T>(table: &'a Map<T>, id: &Id, expected: usize) -> Option<(usize, &'a T)> {
    match table.get_index(expected) {
        Some((there, value)) if there == id => Some((expected, value)),
        _ => table.get_full(id).map(|(position, _, value)| (position, value)),
    }
}

/// The names that one pack's formulas see.
pub(crate) struct PackNames<R, P> {
    rules: R,
    pack: P,
}

impl<R: Deref<Target = Rules>, P: Borrow<Id>> Names for PackNames<R, P> {
    fn pack(&self) -> Option<&Id> {
        Some(self.pack.borrow())
    }

    fn field(&self, name: &str) -> Option<FieldName> {
        let (index, _, field) = self.rules.find(&self.rules.fields, self.pack.borrow(), name)?;
        Some(FieldName { index: FieldIndex(index), of: field.decl.kind.formula_type(), input: field.input })
    }

    fn has_fields_under(&self, root: Root) -> bool {
        self.rules.roots_with_fields.contains(&root)
    }

    fn reference(&self, written: &Id) -> Option<Id> {
        let kinds = [Kind::Content, Kind::Field, Kind::ContentType, Kind::Action, Kind::Link];
        let found = kinds.into_iter().find_map(|kind| self.rules.resolve(kind, self.pack.borrow(), written));
        found.or_else(|| self.rules.is_foreign(written).then(|| written.clone()))
    }

    fn family(&self, name: &str) -> Option<&[FamilyValue]> {
        self.rules.find(&self.rules.families, self.pack.borrow(), name).map(|found| &found.2[..])
    }

    fn has_content_type(&self, name: &str) -> bool {
        self.rules.resolve(Kind::ContentType, self.pack.borrow(), name).is_some()
    }

    fn content(&self, written: &str) -> Option<Id> {
        self.rules.resolve(Kind::Content, self.pack.borrow(), written)
    }

    fn has_choice_key(&self, owner: &str, key: &str) -> bool {
        let pack: &Id = self.pack.borrow();
        let owner = if owner == "rules" { Id::qualify(pack, owner) } else { owner.into() };
        self.rules.sees(pack, &owner) && choice_with_key(self.rules.declared_choices_of(&owner), key).is_some()
    }

    fn has_item_field(&self, content: Option<&Id>, name: &str) -> bool {
        let rules = &*self.rules;
        let pack: &Id = self.pack.borrow();
        let Some(content) = content else {
            let mut seen = rules.content_types.values().filter(|of| rules.sees(pack, &of.id));
            return rules.template_fields.contains_key(name) || seen.any(|of| of.fields.contains_key(name));
        };
        let item = rules.content.get(content).filter(|_| rules.sees(pack, content));
        item.is_some_and(|item| rules.item_field(&item.content_type, name).is_some())
    }
}
