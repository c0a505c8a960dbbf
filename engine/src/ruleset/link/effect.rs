//! Links effects.

use std::sync::{Arc, LazyLock};

use super::change::Receiver;
use super::places::{FIELD, texts};
use super::{ANY, INT, Linker, NUMBER, TEXT};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Place, Root, Shape, Type, check};
use crate::model::*;
use crate::ruleset::Kind;

/// What carries a list of effects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Rules,
    Type,
    Item,
    Choice,
}

impl Linker<'_> {
    pub(super) fn effects(&mut self, effects: &mut [Arc<Effect>], place: &Place, holder: Holder) {
        for (position, effect) in effects.iter_mut().enumerate() {
            let effect = Arc::make_mut(effect);
            let name = effect.id.clone().unwrap_or_else(|| position.to_string().into());
            effect.key = if holder == Holder::Type { format!("type.{name}").into() } else { name };
            effect.pack = self.pack.clone();
            if !effect.then.is_empty()
                && (matches!(holder, Holder::Rules | Holder::Choice) || effect.scope == Scope::Applied)
            {
                self.report(Error::new(ErrorCode::ThenWithoutCopy).with("effect", &effect.key));
            }
            self.effect(effect, place);
        }
    }

    fn effect(&mut self, effect: &mut Effect, place: &Place) {
        let (place, wanted) = self.target(&mut effect.target, effect.operation.op(), place);
        if let Target::Field(id) = &effect.target {
            effect.field = self.rules.field_index(id);
        }
        self.condition(&mut effect.when, &place);
        self.computed_tags(&mut effect.tags, &place);
        self.changes(&mut effect.then, &place, Receiver::Actor);
        match &mut effect.operation {
            Operation::Multiply(value) => {
                self.formula(value, &place, NUMBER);
            }
            Operation::Set(value) | Operation::Add(value) | Operation::AtLeast(value) | Operation::AtMost(value) => {
                self.formula(value, &place, &wanted);
            }
            Operation::Grant(GrantValue::Item(id)) => self.reference(Kind::Content, id),
            Operation::Grant(GrantValue::Field(id)) => self.reference(Kind::Field, id),
            Operation::Grant(GrantValue::Tag(_)) => {}
            Operation::Grant(GrantValue::Query(query)) => {
                self.query(query, &place);
            }
            Operation::Grant(GrantValue::Formula(value)) => {
                self.formula(value, &place, &[Type::Text, texts()]);
            }
            Operation::RollModifier(modifier) => {
                let RollModifier { below, factor, value, at, count, steps, faces, .. } = &mut **modifier;
                self.formulas(factor, &place, NUMBER);
                self.formulas([below, value, at, count, steps].into_iter().flatten().chain(faces), &place, INT);
            }
            Operation::Option(option) => {
                let types =
                    self.option(option, &place, &place.with(Root::Picked, Shape::open().with("id", Type::Text)));
                self.check_added_flags(&effect.target, option, &types);
            }
            Operation::Changes(added) => {
                let receiver = self.destination(&mut added.to, None);
                self.changes(
                    &mut added.changes,
                    &place,
                    if added.to.is_none() { Receiver::Participant } else { receiver },
                );
            }
        }
    }

    /// Links a target, and gives the place of the effect's formulas and the type of its value.
    fn target(&mut self, target: &mut Target, op: Op, place: &Place) -> (Place, Vec<Type>) {
        match target {
            Target::Field(id) => {
                self.reference(Kind::Field, id);
                let kind = self.rules.fields.get(id).map(|field| field.decl.kind);
                let wanted = match kind {
                    Some(kind) if kind.is_numeric() && op != Op::Set => Type::Decimal,
                    kind => kind.map_or(Type::Dyn, ValueType::formula_type),
                };
                (place.clone(), vec![wanted])
            }
            Target::Fields { fields } => {
                let picked =
                    [Root::Pick, Root::Slot].into_iter().filter_map(|root| Some((root, place.root(root)?.clone())));
                let only = picked.fold(Place::only(Root::Item, FIELD.clone()), |only, (root, of)| only.with(root, of));
                self.condition([&mut fields.condition], &only);
                (place.clone(), NUMBER.into())
            }
            Target::Rolls { tally, .. } => {
                if let Some(name) =
                    tally.as_ref().filter(|name| self.rules.resolve(Kind::Tally, self.pack, name).is_none())
                {
                    self.report(Error::new(ErrorCode::UnknownTally).with("tally", name));
                }
                static ROLL: LazyLock<Type> =
                    LazyLock::new(|| Shape::open().with("tags", texts()).with("total", Type::Int).into());
                let adds_dice = tally.is_none() && matches!(op, Op::Add | Op::Set);
                (
                    self.in_any_action(place).with(Root::Roll, ROLL.clone()),
                    vec![if adds_dice { Type::Dice } else { Type::Int }],
                )
            }
            Target::Incoming { incoming } => {
                self.references(Kind::Field, incoming.fields.iter_mut().flatten());
                let [situational, _] = self.situational_and_tallies();
                let change =
                    Shape::closed().with("amount", Type::Decimal).with("field", Type::Text).with("tags", texts());
                let wanted = if op == Op::Add { vec![Type::Dice, Type::Decimal] } else { NUMBER.into() };
                (place.with(Root::Incoming, change).with(Root::Situational, situational), wanted)
            }
            Target::Choices { choices: tags, .. } | Target::Steps { steps: tags, .. } => {
                self.require_declared(&*tags);
                let place = self.in_any_action(place);
                (if op == Op::Option { place.with(Root::Picks, Type::Int) } else { place }, TEXT.into())
            }
        }
    }

    /// Links a written or added option, and gives the types of the flags it sets.
    pub(super) fn option(&mut self, option: &mut AddedOption, offering: &Place, picked: &Place) -> Vec<Type> {
        self.condition(&mut option.when, offering);
        let receiver = self.destination(&mut option.to, picked.root(Root::Participants));
        self.changes(&mut option.changes, picked, receiver);
        option.flags.values_mut().map(|flag| self.formula(flag, picked, ANY)).collect()
    }

    /// An added option may set only flags that the actions it reaches set themselves.
    fn check_added_flags(&mut self, target: &Target, option: &AddedOption, types: &[Type]) {
        let Target::Choices { choices: wanted, .. } = target else { return };
        if option.flags.is_empty() {
            return;
        }
        let rules = self.rules;
        let place = self.everywhere();
        let takers = self.option_takers();
        for (id, action, _) in takers.iter().filter(|(.., tags)| any_tag_matches(wanted, tags)) {
            let pack = Id::from(id.pack().unwrap_or_default());
            let flags = action.flags();
            let type_of = |formula: &crate::formula::Formula| {
                let tree = crate::formula::parse(&formula.written().to_string());
                tree.and_then(|tree| check(&tree, &place, &rules.names(&pack))).unwrap_or(Type::Dyn)
            };
            for ((name, formula), given) in option.flags.iter().zip(types) {
                let own: Vec<Type> =
                    flags.iter().filter(|(flag, _)| *flag == name).map(|(_, value)| type_of(value)).collect();
                let fits = if own.is_empty() {
                    Err(Error::new(ErrorCode::UnknownName).with("name", name))
                } else {
                    given.require(&own)
                };
                if let Err(cause) = fits {
                    self.formula_error(formula.written(), &cause);
                }
            }
        }
    }
}
