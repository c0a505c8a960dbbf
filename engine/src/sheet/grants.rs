//! Follows an activation's grants to the content that they give, with its state and preset picks.

use std::sync::Arc;

use super::activation::own_over;
use super::kept::content_roots;
use super::picks::OwnPicks;
use super::{Activation, Facts, Via, state_record};
use crate::base::{Error, ErrorCode, Id, Literal, Map, Pointer, limits};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::Kind;

/// How some content was granted.
pub(crate) struct Granted {
    /// The pick whose tree keeps its picks and state, with the option last. Without one, its copy keeps them.
    pub node: Option<ChoicePath>,
    /// The state keys that it declares, as it reads them.
    pub state: Arc<Record>,
    /// The same without what is saved.
    pub defaults: Arc<Record>,
    /// The grant's `available`, with what that sees.
    pub(super) available: Option<(Formula, Bindings)>,
    pub(super) presets: ChoiceTree,
}

pub(super) struct Granter<'a> {
    facts: &'a Facts,
    owner: &'a Activation,
    /// The owner's copy or pick, and the grants' state that is saved there.
    node: &'a ChoicePath,
    saved: Option<&'a SavedGrants>,
    errors: &'a mut Vec<Error>,
}

impl<'a> Granter<'a> {
    pub fn new(
        facts: &'a Facts,
        owner: &'a Activation,
        node: &'a ChoicePath,
        saved: Option<&'a SavedGrants>,
        errors: &'a mut Vec<Error>,
    ) -> Self {
        Self { facts, owner, node, saved, errors }
    }

    /// The content that the owner's grants reach now.
    pub fn reach(mut self) -> Vec<Activation> {
        let owner = self.owner;
        let mut reached = Vec::new();
        let grants = owner.written_grants(&self.facts.ruleset).into_iter().flatten();
        for grant in grants.filter(|grant| grant.scope == owner.scope) {
            let Some(list) = &grant.for_each else {
                self.make(grant, &owner.roots, &mut reached);
                continue;
            };
            match list.evaluate(self.facts, &owner.roots).and_then(|list| list.to_list().map(<[Value]>::to_vec)) {
                Ok(members) => {
                    for (member, position) in members.into_iter().zip(0_i64..) {
                        let roots = owner.roots.with(Root::Element, member).with(Root::Position, position);
                        self.make(grant, &roots, &mut reached);
                    }
                }
                Err(error) => self.errors.push(error.with("where", self.place("forEach"))),
            }
        }
        reached
    }

    fn place(&self, key: &str) -> String {
        format!("{} grants {key}", self.owner.name())
    }

    fn note_failure(&mut self, cause: &Error) {
        self.errors
            .push(Error::new(ErrorCode::FormulaError).with("cause", cause.code).with("where", self.owner.name()));
    }

    fn evaluate(&mut self, formula: &Formula, roots: &Bindings) -> Option<Value> {
        formula.evaluate(self.facts, roots).inspect_err(|cause| self.note_failure(cause)).ok()
    }

    /// The content that a grant's pack means by an ID. An empty one names nothing, and is no error.
    fn content(&mut self, grant: &Grant, written: &str) -> Option<&'a Arc<Item>> {
        let rules = &self.facts.ruleset;
        let found = rules.find(&rules.content, &grant.pack, written).map(|(_, _, item)| item);
        if found.is_none() && !written.is_empty() {
            self.errors.push(Error::new(ErrorCode::UnknownId).with("id", written).with("where", self.owner.name()));
        }
        found
    }

    fn make(&mut self, grant: &Grant, roots: &Bindings, reached: &mut Vec<Activation>) {
        // The walk reports the limit, when it comes to admit them.
        if reached.len() > limits::ACTIVATIONS.max || !self.facts.allows(grant.when.as_ref(), roots) {
            return;
        }
        let item = match &grant.item {
            GrantItem::Written(id) => self.content(grant, id),
            GrantItem::Computed { formula } => match formula.evaluate(self.facts, roots).and_then(|id| id.to_id()) {
                Ok(id) => self.content(grant, &id),
                Err(cause) => return self.note_failure(&cause),
            },
            GrantItem::Queried { query } => {
                for item in self.matches(query, roots) {
                    reached.push(self.activation(grant, item, roots));
                }
                return;
            }
        };
        reached.extend(item.map(|item| self.activation(grant, item, roots)));
    }

    fn matches(&mut self, query: &Query, roots: &Bindings) -> Vec<&'a Arc<Item>> {
        let facts = self.facts;
        let rules = &facts.ruleset;
        let live = query.condition.as_ref().filter(|condition| !condition.reads_only_item());
        let mut matches = Vec::new();
        for item in rules.candidates(query).iter().filter_map(|id| rules.content.get(id)) {
            let holds =
                |condition: &Formula| condition.holds(facts, &roots.with(Root::Item, rules.item_view(item, facts)));
            match live.map_or(Ok(true), holds) {
                Ok(true) => matches.push(item),
                Ok(false) => {}
                Err(error) => self.errors.push(error.with("where", self.place("query"))),
            }
        }
        matches
    }

    fn activation(&mut self, grant: &Grant, item: &Arc<Item>, roots: &Bindings) -> Activation {
        let Self { facts, owner, node, .. } = *self;
        let rules = &facts.ruleset;
        let is_applied = owner.scope == Scope::Applied;
        let (own_roots, templates) = if is_applied {
            (OwnPicks::default().bind(rules.item_roots(item, facts), &item.choices, false), Vec::new())
        } else {
            content_roots(facts, node, owner, item)
        };
        let declared = state_record(rules, (item, &[]), &Map::default(), facts, &own_roots, self.errors);
        let given = self.given_state(grant, item, roots);
        let defaults = overlaid(&declared, &given);
        let state = overlaid(&defaults, &self.saved_state(item));
        let own = match owner.roots.get(Root::Own) {
            Some(entry) if is_applied => Some(declared.with_all_of(entry).overlaid(&given).into()),
            _ => own_over(&owner.roots, &state),
        };
        let granted = Granted {
            node: Some(node).filter(|node| !node.choice.is_empty()).cloned(),
            state,
            defaults,
            available: grant.available.clone().map(|condition| (condition, roots.clone())),
            presets: self.presets(grant, &grant.choices, &item.choices, roots),
        };
        let via = if is_applied { Via::Applied } else { Via::Grant };
        let activation = owner.reach(item, via, own_roots.with_some(Root::Own, own)).keeping(templates);
        Activation { waived: grant.waive_prerequisites, grant: Some(Arc::new(granted)), ..activation }
    }

    fn given_state(&mut self, grant: &Grant, item: &Item, roots: &Bindings) -> Record {
        let mut given = Record::default();
        for (key, formula) in &grant.state {
            let Some(value) = self.evaluate(formula, roots) else { continue };
            let decls = self.facts.ruleset.state_decls(item, &[]);
            match decls.get(key).map(|decl| decl.coerce(value)) {
                Some(Some(value)) => given.set(key.clone(), value),
                Some(None) => self.note_failure(&Error::mismatch()),
                None => {}
            }
        }
        given
    }

    fn saved_state(&mut self, item: &Item) -> Record {
        let mut values = Record::default();
        let Some(saved) = self.saved.and_then(|saved| saved.get(&item.id)) else { return values };
        for (key, decl) in self.facts.ruleset.state_decls(item, &[]) {
            match saved.state.get(&key).map(|literal| decl.read(literal)) {
                Some(Some(value)) => values.set(key, value),
                Some(None) => {
                    let at = Pointer::from("/grants").join(&item.id).join("state").join(&key);
                    self.errors.push(decl.wrong_type(&key).at(at));
                }
                None => {}
            }
        }
        values
    }

    /// The picks that a grant makes for some choices. A key that none of them has presets nothing.
    fn presets(&mut self, grant: &Grant, written: &Presets, choices: &[Arc<Choice>], roots: &Bindings) -> ChoiceTree {
        let mut tree = ChoiceTree::default();
        for (key, presets) in written {
            if let Some(choice) = choice_with_key(choices, key) {
                let picks = presets.iter().filter_map(|preset| self.preset(grant, preset, choice, roots));
                tree.insert(key.clone(), picks.collect());
            }
        }
        tree
    }

    fn preset(&mut self, grant: &Grant, preset: &Preset, choice: &Choice, roots: &Bindings) -> Option<Pick> {
        let option = match &preset.option {
            MaybeComputed::Written(option) => option.clone(),
            MaybeComputed::Computed { formula } => match self.evaluate(formula, roots)? {
                value @ (Value::Text(_) | Value::Int(_) | Value::Decimal(_)) => value.to_literal(),
                _ => {
                    self.note_failure(&Error::mismatch());
                    return None;
                }
            },
        };
        let text = option.to_string();
        let (option, nested): (Literal, &[Arc<Choice>]) = if choice.is_of_content() {
            let item = self.content(grant, &text)?;
            ((&item.id).into(), &item.choices)
        } else if let Options::Query(_) = choice.from {
            (self.facts.ruleset.resolve(Kind::Field, &grant.pack, &text).map_or(option, |id: Id| (&id).into()), &[])
        } else {
            (option, choice.inline_option(&text).map_or(&[], |inline| &inline.choices))
        };
        Some(Pick { choices: self.presets(grant, &preset.choices, nested, roots).into(), ..Pick::new(option) })
    }
}

fn overlaid(values: &Arc<Record>, others: &Record) -> Arc<Record> {
    if others.is_empty() { values.clone() } else { Arc::new(Record::clone(values).overlaid(others)) }
}
