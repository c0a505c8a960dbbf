//! Finds what is active, by walking from the rules and the copies through templates, grants
//! and picks.

use std::sync::Arc;

use super::choices::ChoiceInstance;
use super::{Facts, HeldCopy, Issue, ListedActivation, Via, immunity, state_record};
use crate::base::{Error, ErrorCode, Id, Literal, limits};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::{Kind, Unaltered};

/// What an activation activates.
#[derive(Clone)]
pub(crate) enum Content {
    /// What every character has.
    Rules(Arc<Item>),
    Item(Arc<Item>),
    Inline(Arc<PickedInline>),
}

pub(crate) struct PickedInline {
    pub option: Arc<InlineOption>,
    name: Id,
    text_root: Id,
}

/// A reason to apply some content's effects, grants and choices.
#[derive(Clone)]
pub(crate) struct Activation {
    pub content: Content,
    pub via: Via,
    pub scope: Scope,
    /// The activation that granted it, owns its choice or carries it as a template.
    pub parent: Option<usize>,
    /// Its owner among the character's copies.
    pub copy: Option<usize>,
    pub source: Source,
    pub roots: Bindings,
    pub unaltered: Unaltered,
    /// For a pick: its choice's path, then the option.
    pub path: Option<ChoicePath>,
    pub waived: bool,
    pub kept: bool,
    pub kept_by: Option<usize>,
    /// Positions in [`Activations::choices`].
    pub choices: Vec<usize>,
}

impl Activation {
    pub(super) fn of(item: &Arc<Item>, via: Via, entry: Option<Id>, roots: Bindings) -> Self {
        let kind = if item.is_template() { SourceKind::Template } else { SourceKind::Item };
        Self {
            content: Content::Item(item.clone()),
            via,
            scope: if via == Via::Applied { Scope::Applied } else { Scope::Holder },
            parent: None,
            copy: None,
            source: Source { entry, ..Source::new(kind, &item.id) },
            roots,
            unaltered: if via == Via::Template { Unaltered::Nothing } else { Unaltered::Item },
            path: None,
            waived: false,
            kept: false,
            kept_by: None,
            choices: Vec::new(),
        }
    }

    /// Content reached from this activation, which is at `position`.
    fn reach(&self, position: usize, item: &Arc<Item>, via: Via, roots: Bindings) -> Self {
        Self { parent: Some(position), copy: self.copy, ..Self::of(item, via, self.source.entry.clone(), roots) }
    }

    /// What the IDs of its prerequisites and effects start with. The rules' is empty.
    pub fn name(&self) -> &Id {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.id,
            Content::Inline(inline) => &inline.name,
        }
    }

    /// The qualified root of its text keys. The rules' is empty.
    pub fn text_root(&self) -> &Id {
        if let Content::Inline(inline) = &self.content { &inline.text_root } else { self.name() }
    }

    fn written_choices(&self) -> &[Arc<Choice>] {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.choices,
            Content::Inline(inline) => &inline.option.choices,
        }
    }

    pub fn item(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) => Some(item),
            _ => None,
        }
    }

    /// Its item, or the rules as one.
    pub fn item_or_rules(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => Some(item),
            Content::Inline(_) => None,
        }
    }

    /// What something it carries comes from. The rules are each pack's own.
    pub fn source_in(&self, pack: &Id) -> Source {
        if self.source.id.is_some() { self.source.clone() } else { Source::new(SourceKind::Rules, pack) }
    }
}

/// Everything that is active on a character.
#[derive(Default)]
pub(crate) struct Activations {
    /// In instance order, the rules first.
    pub all: Vec<Activation>,
    pub choices: Vec<ChoiceInstance>,
    /// Each `immune` issue, with the activation whose immunity raised it.
    pub immune: Vec<(usize, Issue)>,
    pub errors: Vec<Error>,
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
                errors.extend(
                    (!id.is_empty())
                        .then(|| Error::new(ErrorCode::UnknownId).with("id", &id).with("where", owner.name())),
                );
                continue;
            };
            let values = grant.state.iter().filter_map(|(key, value)| {
                Some((
                    key.clone(),
                    value.evaluate(self, &owner.roots).map_err(|cause| errors.push(failed(cause))).ok()?,
                ))
            });
            let own = own_over(&owner.roots, &values.collect());
            let roots = Bindings::of(Root::Item, rules.item_view(item, self)).with_some(Root::Own, own);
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
    pub fn find(facts: &Facts) -> Self {
        let mut found = Self { all: Vec::with_capacity(facts.copies.len() * 2 + 1), ..Self::default() };
        let always = &facts.ruleset.always;
        let rules = Activation {
            content: Content::Rules(always.clone()),
            source: Source { kind: SourceKind::Rules, id: None, entry: None, effect: None },
            ..Activation::of(always, Via::Grant, None, Bindings::default())
        };
        found.walk(facts, rules, Tree { picks: Some(&facts.character.choices), path: &ChoicePath::default() }, 0);
        for (position, copy) in facts.copies.iter().enumerate() {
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
        }
        immunity::activate_applied(facts, &mut found);
        found
    }

    /// Adds an activation, unless that would pass a safety limit.
    pub(super) fn admit(&mut self, activation: Activation, depth: usize) -> Option<usize> {
        if let Err(error) = limits::CHOICE_DEPTH.check(depth).and(limits::ACTIVATIONS.check(self.all.len())) {
            if !self.errors.contains(&error) {
                self.errors.push(error);
            }
            return None;
        }
        self.all.push(activation);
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
            choice.keys().for_each(|(key, slot)| self.choice(facts, position, (choice, key, slot), tree, depth));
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
        self.choices.push(ChoiceInstance {
            choice: choice.clone(),
            owner: position,
            key,
            slot,
            path: tree.path.join((&stored_as).into()),
            roots,
            applies,
            picks: options,
            activated: Vec::new(),
        });
        self.all[position].choices.push(at);
        for pick in picks.iter().filter(|_| applies) {
            if let Some(activation) = self.picked(facts, at, pick) {
                let path = self.choices[at].path.join(pick.option.clone());
                let activation =
                    Activation { path: Some(path.clone()), waived: choice.waive_prerequisites, ..activation };
                let activated =
                    self.walk(facts, activation, Tree { picks: Some(&pick.choices), path: &path }, depth + 1);
                self.choices[at].activated.extend(activated);
            }
        }
    }

    /// What a pick activates, if anything.
    fn picked(&mut self, facts: &Facts, at: usize, pick: &Pick) -> Option<Activation> {
        let (instance, rules) = (&self.choices[at], &facts.ruleset);
        let (choice, owner) = (&instance.choice, &self.all[instance.owner]);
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
                    ..owner.clone()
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
                let roots = Bindings::of(Root::Item, rules.item_view(item, facts));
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

    /// The content activations, as `computeSheet` lists them.
    pub fn listed(&self) -> Vec<ListedActivation> {
        // For each activation, the listed position of itself or of its nearest listed owner.
        let mut nearest: Vec<Option<usize>> = Vec::with_capacity(self.all.len());
        let mut count = 0..;
        for activation in &self.all {
            nearest.push(if activation.item().is_some() {
                count.next()
            } else {
                activation.parent.and_then(|parent| nearest[parent])
            });
        }
        let listed = self.all.iter().filter_map(|activation| {
            Some(ListedActivation {
                item: activation.item()?.id.clone(),
                entry: activation.source.entry.clone(),
                via: activation.via,
                scope: Some(activation.scope).filter(|scope| *scope == Scope::Applied),
                parent: activation.parent.and_then(|parent| nearest[parent]),
                kept_by: activation.kept_by.and_then(|keeper| nearest[keeper]),
                path: activation.path.clone(),
            })
        });
        let mut all = Vec::with_capacity(self.all.len());
        all.extend(listed);
        all
    }
}

fn templates(facts: &Facts, copy: &HeldCopy, owner: &Activation, position: usize) -> Vec<Activation> {
    let laid = copy.templates.iter().enumerate().map(|(order, template)| {
        let roots = copy.roots.with(Root::Base, facts.ruleset.item_view(&copy.item, facts));
        Activation { kept: order >= copy.saved_templates, ..owner.reach(position, template, Via::Template, roots) }
    });
    laid.collect()
}
