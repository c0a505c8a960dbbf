//! Finds what is active, by walking from the rules and the copies through templates, grants and picks.

use std::ops::Range;
use std::sync::Arc;

use super::activation::PickedInline;
use super::choices::ChoiceInstance;
use super::{Activation, Activations, Content, Evaluation, Facts, HeldCopy, Via, immunity, state_record};
use crate::base::{Error, ErrorCode, Id, Literal, limits};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::Kind;

/// A stretch of the activations and of their choices, all reached from its first activation.
#[derive(Clone)]
pub(super) struct Branch {
    activations: Range<usize>,
    choices: Range<usize>,
    /// Whether only its first activation and the picks under that decided it.
    stands_alone: bool,
}

/// Where an activation's picks are kept.
#[derive(Clone, Copy)]
struct Tree<'a> {
    picks: Option<&'a ChoiceTree>,
    path: &'a ChoicePath,
}

impl Facts {
    /// Whether an optional activation condition holds. One that fails to evaluate doesn't.
    pub(super) fn allows(&self, condition: Option<&Formula>, roots: &Bindings) -> bool {
        condition.is_none_or(|condition| condition.holds(self, roots).unwrap_or(false))
    }

    /// The content that an activation's grants reach now.
    pub(super) fn granted(&self, owner: &Activation, position: usize, errors: &mut Vec<Error>) -> Vec<Activation> {
        let rules = &self.ruleset;
        let (of_type, own) = match &owner.content {
            Content::Item(item) | Content::Rules(item) => {
                (rules.type_of(item).map_or(&[][..], |of| &of.grants), &item.grants)
            }
            Content::Inline(inline) => (&[][..], &inline.option.grants),
        };
        if of_type.is_empty() && own.is_empty() {
            return Vec::new();
        }
        let failed =
            |cause: Error| Error::new(ErrorCode::FormulaError).with("cause", cause.code).with("where", owner.name());
        let mut reached = Vec::new();
        for grant in of_type
            .iter()
            .chain(own)
            .filter(|grant| grant.scope == owner.scope && self.allows(grant.when.as_ref(), &owner.roots))
        {
            let id = match &grant.item {
                MaybeComputed::Written(id) => id.clone(),
                MaybeComputed::Computed { formula } => {
                    match formula.evaluate(self, &owner.roots).and_then(|id| id.to_id()) {
                        Ok(id) => rules.resolve(Kind::Content, &grant.pack, &id).unwrap_or(id),
                        Err(cause) => {
                            errors.push(failed(cause));
                            continue;
                        }
                    }
                }
            };
            let Some(item) = rules.content.get(&id) else {
                if !id.is_empty() {
                    errors.push(Error::new(ErrorCode::UnknownId).with("id", &id).with("where", owner.name()));
                }
                continue;
            };
            let values = grant.state.iter().filter_map(|(key, value)| {
                Some((
                    key.clone(),
                    value.evaluate(self, &owner.roots).map_err(|cause| errors.push(failed(cause))).ok()?,
                ))
            });
            let own = own_over(&owner.roots, &values.collect());
            let roots = rules.item_roots(item, self).with_some(Root::Own, own);
            let via = if owner.scope == Scope::Applied { Via::Applied } else { Via::Grant };
            reached.push(Activation { waived: grant.waive_prerequisites, ..owner.reach(position, item, via, roots) });
        }
        reached
    }
}

/// The owner's `self`, with some state laid over it.
fn own_over(owner: &Bindings, state: &Record) -> Option<Value> {
    match owner.get(Root::Own) {
        own if state.is_empty() => own.cloned(),
        Some(Value::Record(own)) => {
            Some(own.with_all(state.iter().map(|(key, value)| (key.clone(), value.clone()))).into())
        }
        _ => Some(state.clone().into()),
    }
}

impl Activations {
    /// A branch that an earlier state of the character has in the same place is taken from there.
    pub fn find(facts: &Facts, earlier: Option<&Evaluation>) -> Self {
        let all = Vec::with_capacity(facts.copies.len() * 2 + 1);
        let branches = Vec::with_capacity(facts.copies.len() + 1);
        let mut found = Self { all, branches, ..Self::default() };
        // Errors aren't kept by branch.
        let earlier = earlier.filter(|earlier| earlier.active.errors.is_empty());

        let always = &facts.ruleset.always;
        let picks = &facts.character.choices;
        let same = earlier.filter(|earlier| earlier.character().choices == *picks);
        found.branch(facts, same, |found| {
            let rules = Activation {
                content: Content::Rules(always.clone()),
                source: Source { kind: SourceKind::Rules, id: None, entry: None, effect: None },
                ..Activation::of(always, Via::Grant, None, Bindings::default())
            };
            found.walk(facts, rules, Tree { picks: Some(picks), path: &ChoicePath::default() }, 0);
        });
        for (position, copy) in facts.copies.iter().enumerate() {
            let same =
                earlier.filter(|earlier| earlier.facts.copies.get(position).is_some_and(|own| Arc::ptr_eq(own, copy)));
            found.branch(facts, same, |found| {
                let activation = Activation {
                    copy: Some(position),
                    unaltered: copy.unaltered,
                    ..Activation::of(&copy.item, Via::Copy, Some(copy.id.clone()), copy.roots.clone())
                };
                let path = ChoicePath { entry: Some(copy.id.clone()), choice: Vec::new() };
                found.walk(
                    facts,
                    activation,
                    Tree { picks: copy.entry(facts).map(|entry| &*entry.choices), path: &path },
                    0,
                );
            });
        }
        immunity::activate_applied(facts, &mut found);
        found
    }

    /// Adds the next branch. `same` is a state of the character in which it started from the same.
    fn branch(&mut self, facts: &Facts, same: Option<&Evaluation>, walk: impl FnOnce(&mut Self)) {
        let start = (self.all.len(), self.choices.len());
        // Activations and choices name each other by position, so a branch can't be moved.
        let fits = |branch: &&Branch| branch.stands_alone && (branch.activations.start, branch.choices.start) == start;
        if let Some(Evaluation { active, .. }) = same
            && let Some(branch) = active.branches.get(self.branches.len()).filter(fits)
        {
            self.all.extend_from_slice(&active.all[branch.activations.clone()]);
            self.choices.extend_from_slice(&active.choices[branch.choices.clone()]);
            return self.branches.push(branch.clone());
        }
        let ((), stands_alone) = facts.watching(|| walk(self));
        self.branches.push(Branch {
            activations: start.0..self.all.len(),
            choices: start.1..self.choices.len(),
            stands_alone,
        });
    }

    /// Adds an activation, unless that would pass a safety limit.
    pub(super) fn admit(&mut self, activation: Activation, depth: usize) -> Option<usize> {
        if let Err(error) = limits::CHOICE_DEPTH.check(depth).and(limits::ACTIVATIONS.check(self.all.len())) {
            if !self.errors.contains(&error) {
                self.errors.push(error);
            }
            return None;
        }
        self.all.push(Arc::new(activation));
        Some(self.all.len() - 1)
    }

    fn walk(&mut self, facts: &Facts, activation: Activation, tree: Tree, depth: usize) -> Option<usize> {
        let position = self.admit(activation, depth)?;
        let owner = &self.all[position];
        let copy = owner.copy.filter(|_| owner.via == Via::Copy).map(|copy| &facts.copies[copy]);
        let mut reached = copy.map(|copy| templates(facts, copy, owner, position)).unwrap_or_default();
        reached.extend(facts.granted(owner, position, &mut self.errors));
        let choices = owner.written_choices().to_vec();
        for activation in reached {
            self.walk(facts, activation, tree, depth + 1);
        }
        for choice in &choices {
            for (key, slot) in choice.keys() {
                self.choice(facts, position, (choice, key, slot), tree, depth);
            }
        }
        Some(position)
    }

    fn choice(
        &mut self,
        facts: &Facts,
        position: usize,
        (choice, key, slot): (&Arc<Choice>, Id, Option<i64>),
        tree: Tree,
        depth: usize,
    ) {
        let owner = &self.all[position];
        // Templates and granted content share their owner's tree, so their keys say whose they are.
        let shares_tree = owner.item().is_some() && matches!(owner.via, Via::Template | Via::Grant);
        let stored_as: Id = if shares_tree { [owner.name().as_str(), "/", &key].concat().into() } else { key.clone() };
        let picks = tree.picks.and_then(|picks| picks.get(&stored_as)).map_or(&[][..], Vec::as_slice);
        let roots = slot.map_or_else(|| owner.roots.clone(), |slot| owner.roots.with(Root::Slot, slot));
        let applies = facts.allows(choice.when.as_ref(), &roots);
        let options = picks.iter().map(|pick| pick.option.clone()).collect();
        let at = self.choices.len();
        self.choices.push(Arc::new(ChoiceInstance {
            choice: choice.clone(),
            owner: position,
            key,
            slot,
            path: tree.path.join((&stored_as).into()),
            roots,
            applies,
            picks: options,
            activated: Vec::new(),
        }));
        Arc::make_mut(&mut self.all[position]).choices.push(at);
        let mut activated = Vec::new();
        for pick in picks.iter().filter(|_| applies) {
            if let Some(activation) = self.picked(facts, at, pick) {
                let path = self.choices[at].path.join(pick.option.clone());
                let activation =
                    Activation { path: Some(path.clone()), waived: choice.waive_prerequisites, ..activation };
                activated.extend(self.walk(
                    facts,
                    activation,
                    Tree { picks: Some(&pick.choices), path: &path },
                    depth + 1,
                ));
            }
        }
        Arc::make_mut(&mut self.choices[at]).activated = activated;
    }

    /// What a pick activates, if anything.
    fn picked(&mut self, facts: &Facts, at: usize, pick: &Pick) -> Option<Activation> {
        let instance = &self.choices[at];
        let rules = &facts.ruleset;
        let choice = &instance.choice;
        let owner = &self.all[instance.owner];
        let mut missing =
            |code, key| self.errors.push(Error::new(code).with(key, &pick.option).with("path", &instance.path));
        match &choice.from {
            Options::Values { .. } => None,
            Options::Query(query) if query.of == "field" => None,
            Options::Inline { options } => {
                let Some(option) = options.iter().find(|option| pick.option == Literal::from(&option.id)) else {
                    missing(ErrorCode::InvalidOption, "option");
                    return None;
                };
                let name = if owner.name().is_empty() { "rules" } else { owner.name() };
                let inline = PickedInline {
                    option: option.clone(),
                    name: [name, "/", &choice.id, "/", &option.id].concat().into(),
                    text_root: [&instance.text_root(owner), ".choices.", &choice.id, ".options.", &option.id]
                        .concat()
                        .into(),
                };
                Some(Activation {
                    content: Content::Inline(Arc::new(inline)),
                    via: Via::Pick,
                    parent: Some(instance.owner),
                    source: owner.source_in(&choice.pack),
                    roots: instance.roots.clone(),
                    kept: false,
                    choices: Vec::new(),
                    ..Activation::clone(owner)
                })
            }
            Options::Query(_) | Options::Items { .. } => {
                let Some(item) = pick.option.as_text().and_then(|id| rules.content.get(id)) else {
                    missing(ErrorCode::UnknownId, "id");
                    return None;
                };
                if !choice.activate && pick.state.is_empty() {
                    return None;
                }
                let roots = rules.item_roots(item, facts);
                let state = state_record(rules, (item, &[]), &pick.state, facts, &roots, &mut self.errors);
                choice.activate.then(|| {
                    owner.reach(
                        instance.owner,
                        item,
                        Via::Pick,
                        roots.with_some(Root::Own, own_over(&owner.roots, &state)),
                    )
                })
            }
        }
    }
}

fn templates(facts: &Facts, copy: &HeldCopy, owner: &Activation, position: usize) -> Vec<Activation> {
    let laid = copy.templates.iter().enumerate().map(|(order, template)| {
        let roots = copy.roots.with(Root::Base, facts.ruleset.item_view(&copy.item, facts));
        Activation { kept: order >= copy.saved_templates, ..owner.reach(position, template, Via::Template, roots) }
    });
    laid.collect()
}
