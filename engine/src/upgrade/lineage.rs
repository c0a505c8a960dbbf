//! What each item is, and what things are called, after the steps so far.

use super::script::{Limit, Script, Step, qualified, steps_of};
use crate::base::{Id, Map, limits};
use crate::ruleset::Rules;

#[derive(Default)]
pub(super) struct Lineage {
    /// Each item's content type.
    types: Map<Id>,
    /// What each variant extends, for the variants that follow their parents through the steps.
    parents: Map<Id>,
    /// The new name of each content type that any of the scripts renames.
    later_types: Map<Id>,
    /// The packs that each pack sees.
    scopes: Map<Vec<Id>>,
    renamed_content: Vec<(Id, Id)>,
    /// By its ID now, the first ID of each field that was renamed.
    former_fields: Map<Id>,
}

/// A reference that didn't resolve is still as it was written, and may lack its pack.
fn names(reference: &Id, id: &Id) -> bool {
    reference == id || *reference == id.local()
}

impl Lineage {
    /// Starts from the rules that the first script starts from.
    pub fn new(rules: &Rules, scripts: &[Script], follows_parent: impl Fn(&Id) -> bool) -> Self {
        let mut lineage = Self::default();
        for (id, item) in &rules.content {
            lineage.types.insert(id.clone(), item.content_type.clone());
            if let Some(parent) = item.extends.as_ref().filter(|_| follows_parent(id)) {
                lineage.parents.insert(id.clone(), parent.clone());
            }
        }
        for (pack, step) in steps_of(scripts) {
            if let Step::RenameContentType { from, to } = step {
                lineage.later_types.insert(qualified(pack, from), qualified(pack, to));
            }
        }
        lineage.scopes = rules.packs.iter().map(|(id, pack)| (id.clone(), pack.scope.clone())).collect();
        lineage
    }

    /// Works back from the rules that the last script ends at.
    pub fn rewound(rules: &Rules, scripts: &[Script]) -> Self {
        let is_of_another_pack = |id: &Id| scripts.iter().all(|script| id.pack() != Some(&script.pack));
        let mut lineage = Self::new(rules, scripts, is_of_another_pack);
        for (pack, step) in steps_of(scripts).rev() {
            let id = |written| qualified(pack, written);
            match step {
                Step::RenameContent { from, to } => {
                    lineage.copy_type(&id(to), id(from));
                    // A parent that the new rules lack didn't resolve, and may be without its pack.
                    lineage.rename_parent(&id(from), &id(from));
                }
                Step::ChangeContentType { id: item, from, .. } => lineage.change_type(&id(item), &id(from)),
                Step::RenameContentType { from, to } => lineage.rename_type(&id(to), &id(from)),
                _ => {}
            }
        }
        lineage
    }

    /// Takes in a step that has been applied.
    pub fn note(&mut self, pack: &Id, step: &Step) {
        let id = |written| qualified(pack, written);
        match step {
            Step::RenameField { from, to } => {
                let first = self.former_fields.shift_remove(&id(from)).unwrap_or_else(|| id(from));
                self.former_fields.insert(id(to), first);
            }
            Step::RenameContent { from, to } => {
                self.copy_type(&id(from), id(to));
                self.rename_parent(&id(from), &id(to));
                self.renamed_content.push((id(from), id(to)));
            }
            Step::ChangeContentType { id: item, to, .. } => self.change_type(&id(item), &id(to)),
            Step::RenameContentType { from, to } => self.rename_type(&id(from), &id(to)),
            _ => {}
        }
    }

    fn rename_parent(&mut self, from: &Id, to: &Id) {
        for parent in self.parents.values_mut().filter(|parent| names(parent, from)) {
            parent.clone_from(to);
        }
    }

    fn copy_type(&mut self, from: &Id, to: Id) {
        if let Some(of) = self.types.get(from).cloned() {
            self.types.insert(to, of);
        }
    }

    /// The variants that share the item's type go with it.
    fn change_type(&mut self, item: &Id, to: &Id) {
        let variants: Vec<Id> = self.parents.keys().filter(|id| self.shares_type_of(id, item)).cloned().collect();
        for id in variants.into_iter().chain([item.clone()]) {
            self.types.insert(id, to.clone());
        }
    }

    fn rename_type(&mut self, from: &Id, to: &Id) {
        for of in self.types.values_mut().filter(|of| names(of, from)) {
            of.clone_from(to);
        }
    }

    /// An item, then what it extends in turn.
    fn ancestry<'a>(&'a self, item: &'a Id) -> impl Iterator<Item = &'a Id> {
        std::iter::successors(Some(item), |id| self.parents.get(*id)).take(limits::EXTENDS_DEPTH.max + 1)
    }

    fn descends_from(&self, item: &Id, ancestor: &Id) -> bool {
        self.ancestry(item).any(|id| names(id, ancestor))
    }

    /// Whether it is the other item, or a variant of it with the same type.
    pub fn shares_type_of(&self, item: &Id, other: &Id) -> bool {
        self.descends_from(item, other) && self.type_of(item) == self.type_of(other)
    }

    fn type_of(&self, item: &Id) -> Option<&Id> {
        self.ancestry(item).find_map(|id| self.types.get(id).filter(|of| !of.is_empty()))
    }

    /// `written` is a step's name for a content type.
    pub fn is_of_type(&self, pack: &Id, item: &Id, written: &Id) -> bool {
        let scope = self.scopes.get(pack).map_or(&[][..], Vec::as_slice);
        let is_seen = |of: &Id| of.pack().is_none_or(|own| scope.iter().any(|seen| *seen == own));
        let is_it = |of: &Id| names(written, of) && is_seen(of);
        self.type_of(item).is_some_and(|of| is_it(of) || self.later_types.get(of).is_some_and(is_it))
    }

    /// A step that names a template reaches the copies under it, since they keep its state.
    pub fn is_within(&self, pack: &Id, limit: &Limit, item: &Id, templates: &[Id]) -> bool {
        let is_or_has = |named: &Id| {
            let named = qualified(pack, named);
            templates.iter().chain([item]).any(|id| self.descends_from(id, &named))
        };
        limit.item.as_ref().is_none_or(is_or_has) && limit.of.as_ref().is_none_or(|of| self.is_of_type(pack, item, of))
    }

    /// What an item of the old release is called now.
    pub fn content_now(&self, first: &Id) -> Id {
        self.renamed_content.iter().fold(first, |id, (from, to)| if id == from { to } else { id }).clone()
    }

    pub fn field_now(&self, first: &Id) -> Id {
        self.former_fields.iter().find(|(_, former)| *former == first).map_or(first, |(now, _)| now).clone()
    }

    pub fn field_at_first<'a>(&'a self, now: &'a Id) -> &'a Id {
        self.former_fields.get(now).unwrap_or(now)
    }
}
