//! Links choices and their inline options.

use std::sync::{Arc, LazyLock};

use super::effect::Holder;
use super::places::CHOICE;
use super::{ANY, INT, Linker};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    pub(super) fn choices(&mut self, choices: &mut [Arc<Choice>], place: &Place) {
        let mut keys = rustc_hash::FxHashSet::default();
        for choice in choices {
            for (key, _) in choice.keys().filter(|(key, _)| !keys.insert(key.clone())) {
                self.report(Error::new(ErrorCode::DuplicateId).with("id", key));
            }
            self.choice(Arc::make_mut(choice), place);
        }
    }

    fn choice(&mut self, choice: &mut Choice, place: &Place) {
        choice.pack = self.pack.clone();
        if let Some(group) = choice.unique.as_mut().filter(|group| group.pack().is_none()) {
            *group = Id::qualify(self.pack, group);
        }
        let place = &if choice.slots.is_empty() { place.clone() } else { place.with(Root::Slot, Type::Int) };
        self.condition(&mut choice.when, &place.inputs_only());
        match &mut choice.pick {
            Some(PickCount::Exactly(count)) => {
                self.formula(count, place, INT);
            }
            Some(PickCount::Between(Range { min, max })) => self.formulas(min.iter_mut().chain(max), place, INT),
            None => {}
        }
        let asking = place.with(Root::Choice, CHOICE.clone());
        self.formulas(&mut choice.recommend, &asking, ANY);
        let per_option = self.options(&mut choice.from, place, &asking);
        self.condition(&mut choice.eligible, &per_option);
        static PICK: LazyLock<Type> =
            LazyLock::new(|| Shape::closed().with("id", Type::Text).with("value", Type::Dyn).into());
        self.effects(&mut choice.effects, &place.with(Root::Pick, PICK.clone()), Holder::Choice);
    }

    /// Links a choice's source, and gives the place in which one of its options is judged.
    fn options(&mut self, from: &mut Options, place: &Place, asking: &Place) -> Place {
        match from {
            Options::Query(query) => asking.with(Root::Item, self.query(query, asking)),
            Options::Items { items } => {
                self.references(Kind::Content, items);
                asking.with(Root::Item, Type::Dyn)
            }
            Options::Values { values, condition } => {
                let value = match values {
                    MaybeComputed::Computed { formula } => {
                        self.formula(formula, asking, &[Type::list(Type::Dyn)]).element().ok()
                    }
                    MaybeComputed::Written(values) => {
                        let types = values.iter().map(|value| match value {
                            Literal::Int(_) => Type::Int,
                            Literal::Decimal(_) => Type::Decimal,
                            _ => Type::Text,
                        });
                        types.reduce(|all, one| all.join(&one).unwrap_or(Type::Dyn))
                    }
                };
                let per_value = asking.with(Root::Value, value.unwrap_or(Type::Dyn));
                self.condition(condition, &per_value);
                per_value
            }
            Options::Inline { options } => {
                for option in options.iter_mut().map(Arc::make_mut) {
                    self.condition(option.prerequisites.iter_mut().map(|prerequisite| &mut prerequisite.when), place);
                    self.effects(&mut option.effects, place, Holder::Item);
                    self.grants(&mut option.grants, place);
                    self.choices(&mut option.choices, place);
                }
                asking.clone()
            }
        }
    }
}
