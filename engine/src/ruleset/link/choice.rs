//! Links choices and their inline options.

use std::sync::Arc;

use super::effect::Holder;
use super::places::{CHOICE, owning};
use super::{ANY, At, INT, Linker};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    pub(super) fn choices(&mut self, choices: &mut [Arc<Choice>], place: &Place, at: At) {
        let mut keys = rustc_hash::FxHashSet::default();
        for (at, choice) in at.members(choices) {
            for (key, _) in choice.keys() {
                if !keys.insert(key.clone()) {
                    self.report(Error::new(ErrorCode::DuplicateId).with("id", key), at.key("id"));
                }
            }
            self.choice(Arc::make_mut(choice), place, at);
        }
    }

    fn choice(&mut self, choice: &mut Choice, place: &Place, at: At) {
        let Choice {
            slots,
            pick,
            from,
            eligible,
            when,
            recommend,
            effects,
            unique,
            pack,
            active_when,
            add_as: _,
            id: _,
            required: _,
            activate: _,
            requires_option: _,
            waive_prerequisites: _,
            prompt: _,
            unique_scope: _,
        } = choice;
        *pack = self.pack.clone();
        if let Some(group) = unique.as_mut().filter(|group| group.pack().is_none()) {
            *group = Id::qualify(self.pack, group);
        }
        let place = &if slots.is_empty() { place.clone() } else { place.with(Root::Slot, Type::Int) };
        self.condition(when, &place.inputs_only(), at.key("when"));
        self.condition(active_when, &place.inputs_only(), at.key("activeWhen"));
        match pick {
            Some(PickCount::Exactly(count)) => self.formulas(count, place, INT, at.key("pick")),
            Some(PickCount::Between(range)) => self.formulas(range, place, INT, at.key("pick")),
            None => {}
        }
        let asking = place.with(Root::Choice, CHOICE.clone());
        let per_option = self.options(from, place, &asking, at.key("from"));
        let option = per_option.root(Root::Value).cloned().unwrap_or(Type::Text);
        self.formulas(recommend, &asking.with(Root::Options, Type::list(option)), ANY, at.key("recommend"));
        self.condition(eligible, &per_option, at.key("eligible"));
        let per_pick = place.with(Root::Pick, Shape::closed().with("id", Type::Text).with("value", Type::Dyn));
        self.effects(effects, &per_pick, Holder::Choice, at.key("effects"));
    }

    /// Links a choice's source, and gives the place in which one of its options is judged.
    fn options(&mut self, from: &mut Options, place: &Place, asking: &Place, at: At) -> Place {
        match from {
            Options::Query(query) => asking.with(Root::Item, self.query(query, asking, at)),
            Options::Items { items } => {
                self.references(Kind::Content, items, at.key("items"));
                asking.with(Root::Item, Type::Dyn)
            }
            Options::Values { values, condition } => {
                let value = match values {
                    MaybeComputed::Computed { formula } => {
                        let list =
                            self.formula(formula, asking, &[Type::list(Type::Dyn)], at.key("values").key("formula"));
                        list.element().ok()
                    }
                    MaybeComputed::Written(values) => {
                        let types = values.iter().map(|value| match value {
                            Literal::Int(_) => Type::Int,
                            Literal::Decimal(_) => Type::Decimal,
                            Literal::Text(_) | Literal::Bool(_) | Literal::List(_) | Literal::Other(_) => Type::Text,
                        });
                        types.reduce(|all, one| all.join(&one).unwrap_or(Type::Dyn))
                    }
                };
                let per_value = asking.with(Root::Value, value.unwrap_or(Type::Dyn));
                self.condition(condition, &per_value, at.key("where"));
                per_value
            }
            Options::Inline { options } => {
                self.inline_options(options, place, at.key("options"));
                asking.clone()
            }
        }
    }

    fn inline_options(&mut self, options: &mut [Arc<InlineOption>], place: &Place, at: At) {
        for (at, option) in at.members(options) {
            let InlineOption { tags, prerequisites, effects, grants, choices, immune_to, id: _ } =
                Arc::make_mut(option);
            let place = &owning(place, choices);
            self.tags(tags, at.key("tags"));
            self.prerequisites(prerequisites, place, at.key("prerequisites"));
            self.effects(effects, place, Holder::Item, at.key("effects"));
            self.grants(grants, place, at.key("grants"));
            self.choices(choices, place, at.key("choices"));
            for (at, immunity) in at.key("immuneTo").members(immune_to) {
                self.immunity(immunity, place, at);
            }
        }
    }

    /// Links the options that this pack adds to an owner's choice. They see the owner's `item` and `self`.
    pub(super) fn added_options(&mut self, owner: &Id, path: &str, added: &mut AddedOptions, at: At) {
        match added {
            AddedOptions::Items(items) => self.references(Kind::Content, items, at.key("items")),
            AddedOptions::Values(_) => {}
            AddedOptions::Options(options) => {
                let rules = self.rules;
                let mut place = match rules.content.get(owner) {
                    Some(outline) => self.item_carrier(outline).place,
                    None => self.everywhere(),
                };
                if has_slots(rules.declared_choices_of(owner), path) {
                    place = place.with(Root::Slot, Type::Int);
                }
                self.inline_options(options, &place, at.key("options"));
            }
        }
    }
}

/// Whether any choice along a `<choice>/<option>/<choice>` path is slotted.
fn has_slots(choices: &[Arc<Choice>], path: &str) -> bool {
    let mut steps = path.splitn(3, '/');
    let Some(choice) = steps.next().and_then(|id| choices.iter().find(|choice| choice.id == id)) else { return false };
    let option = steps.next().and_then(|id| choice.inline_option(id));
    !choice.slots.is_empty() || option.zip(steps.next()).is_some_and(|(option, rest)| has_slots(&option.choices, rest))
}
