//! The templates that active content keeps on copies, and on content that is picked or granted.

use std::sync::Arc;

use super::{Activation, Activations, Facts};
use crate::base::Id;
use crate::formula::{Bindings, Record, Root};
use crate::model::{ChoicePath, Item, KeptTemplate, Query};
use crate::ruleset::{Laid, Rules};

/// What a template is kept on, in terms that hold from one round of activation to the next.
#[derive(Clone, PartialEq)]
pub(super) enum Bearer {
    Copy(Id),
    /// `node` is the pick that the content is, or the copy or pick that it is granted under.
    Content {
        node: ChoicePath,
        owner: Id,
        item: Id,
    },
}

#[derive(Clone, PartialEq)]
pub(super) struct KeptOn {
    pub bearer: Bearer,
    pub template: Id,
    /// The item fields that its keepers shield from it.
    left_alone: Vec<Id>,
    params: Record,
}

impl KeptOn {
    pub fn is_on_copy(&self, entry: &Id) -> bool {
        matches!(&self.bearer, Bearer::Copy(own) if own == entry)
    }

    /// Whether it is on content that belongs to a copy, or for `None` to the rules.
    pub fn is_under(&self, entry: Option<&Id>) -> bool {
        matches!(&self.bearer, Bearer::Content { node, .. } if node.entry.as_ref() == entry)
    }

    pub fn laid<'a>(&'a self, rules: &'a Rules) -> Option<Laid<'a>> {
        Some(Laid { template: rules.content.get(&self.template)?, left_alone: &self.left_alone, params: &self.params })
    }
}

/// The roots of content that an owner picks or grants, and the templates that are kept on it.
pub(super) fn content_roots(facts: &Facts, at: &ChoicePath, by: &Activation, of: &Item) -> (Bindings, Vec<Arc<Item>>) {
    let is_on_it = |kept: &&KeptOn| matches!(&kept.bearer, Bearer::Content { node, owner, item } if *item == of.id && owner == by.name() && node == at);
    let laid: Vec<Laid> = facts.kept.iter().filter(is_on_it).filter_map(|kept| kept.laid(&facts.ruleset)).collect();
    if !laid.is_empty() {
        // Other content decides this, so the next state of the character can't take it over unseen.
        facts.note_read();
    }
    let roots = facts.ruleset.merged_roots(of, &laid, &Record::EMPTY, facts);
    (roots, laid.iter().map(|laid| laid.template.clone()).collect())
}

/// One round's search for kept templates.
pub(super) struct Keeping<'a> {
    facts: &'a Facts,
    active: &'a Activations,
    /// Those of earlier rounds stay, and new ones follow them.
    pub kept: Vec<KeptOn>,
    /// For each of them, the first activation that keeps it in this round.
    pub keepers: Vec<Option<usize>>,
}

impl<'a> Keeping<'a> {
    pub fn search(facts: &'a Facts, active: &'a Activations) -> Self {
        let mut keeping = Self { facts, active, kept: facts.kept.clone(), keepers: vec![None; facts.kept.len()] };
        for keeper in &active.all {
            let Some(item) = keeper.ruling_item() else { continue };
            for rule in &item.keeps_templates {
                if rule.scope == keeper.scope && facts.allows(rule.when.as_ref(), &keeper.roots) {
                    for bearer in keeping.bearers(keeper, rule) {
                        keeping.keep(keeper, rule, bearer, &item.keeps_fields);
                    }
                }
            }
        }
        keeping
    }

    fn bearers(&self, keeper: &Activation, rule: &KeptTemplate) -> Vec<Bearer> {
        let Self { facts, active, .. } = *self;
        let takes = |query: &Query, item: &Item, roots: &Bindings| {
            facts.ruleset.matches(query, item, facts, roots) && facts.template_for(&rule.template, item).is_ok()
        };
        let mut bearers = Vec::new();
        if let Some(query) = &rule.copies {
            for copy in facts.copies.iter() {
                let is_saved = copy.templates[..copy.saved_templates].iter().any(|own| own.id == rule.template);
                if !is_saved && takes(query, &copy.item, &keeper.roots) {
                    bearers.push(Bearer::Copy(copy.id.clone()));
                }
            }
        }
        let Some(query) = &rule.content else { return bearers };
        let reads_owner = query.condition.as_ref().is_some_and(|condition| condition.reads(&[Root::Owner]));
        for content in active.all.iter().filter(|content| content.is_picked_or_granted()) {
            let Some(item) = content.item().filter(|item| item.content_type == query.of) else { continue };
            let Some(owner) = content.parent.map(|parent| &active.all[parent]) else { continue };
            let owner_root = reads_owner.then(|| self.owner_root(owner, content).into());
            if takes(query, item, &keeper.roots.with_some(Root::Owner, owner_root)) {
                let of_copy = || ChoicePath { entry: content.source.entry.clone(), choice: Vec::new() };
                let node = content.pick_path().cloned().unwrap_or_else(of_copy);
                bearers.push(Bearer::Content { node, owner: owner.name().clone(), item: item.id.clone() });
            }
        }
        bearers
    }

    fn owner_root(&self, owner: &Activation, content: &Activation) -> Record {
        let mut choices = owner.choices.iter().map(|&at| &self.active.choices[at]);
        let picked_in = choices.find(|choice| choice.activated.contains(&content.position));
        let id = picked_in.map_or_else(|| owner.text_root().clone(), |choice| choice.text_root(owner));
        Record::default().with("id", &id).with_some("item", owner.roots.get(Root::Item).cloned())
    }

    fn keep(&mut self, keeper: &Activation, rule: &KeptTemplate, bearer: Bearer, shielded: &[Id]) {
        let known = self.kept.iter().position(|kept| kept.bearer == bearer && kept.template == rule.template);
        let position = known.unwrap_or(self.kept.len());
        if known.is_none() {
            self.kept.push(KeptOn {
                bearer,
                template: rule.template.clone(),
                left_alone: Vec::new(),
                params: Record::EMPTY,
            });
            self.keepers.push(None);
        }
        if self.keepers[position].is_none() {
            self.keepers[position] = Some(keeper.position);
            self.kept[position].params = self.params(keeper, rule);
        }
        let left_alone = &mut self.kept[position].left_alone;
        left_alone.extend_from_slice(shielded);
        left_alone.sort();
        left_alone.dedup();
    }

    /// A param that fails is left to its default.
    fn params(&self, keeper: &Activation, rule: &KeptTemplate) -> Record {
        let template = self.facts.ruleset.content.get(&rule.template);
        let given = rule.params.iter().filter_map(|(name, formula)| {
            let value = formula.evaluate(self.facts, &keeper.roots).ok()?;
            Some((name.clone(), template?.params.get(name)?.coerce(value)?))
        });
        given.collect()
    }
}
