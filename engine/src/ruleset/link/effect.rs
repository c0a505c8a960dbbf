//! Links effects.

use std::sync::Arc;

use super::action::run_type;
use super::change::Receiver;
use super::participants::any_participant;
use super::places::{BATCH, FIELD, action_shape, texts};
use super::{ANY, At, INT, Linker, NUMBER, TEXT};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Formula, Place, Root, Shape, Type, check, parse};
use crate::model::*;
use crate::ruleset::Kind;

pub(super) use crate::model::Holder;

fn incoming_shape() -> Shape {
    Shape::closed().with("amount", Type::Decimal).with("field", Type::Text).with("tags", texts())
}

impl Linker<'_> {
    pub(super) fn effects(&mut self, effects: &mut [Arc<Effect>], place: &Place, holder: Holder, at: At) {
        for (position, effect) in effects.iter_mut().enumerate() {
            let at = at.index(position);
            let Effect {
                id,
                target,
                operation,
                when,
                tags,
                then,
                scope,
                key,
                pack,
                holder: own_holder,
                field,
                stack_key: _,
                rounding: _,
                multiplied: _,
            } = Arc::make_mut(effect);
            let name = id.clone().unwrap_or_else(|| position.to_string().into());
            *key = if holder == Holder::Type { format!("type.{name}").into() } else { name };
            *pack = self.pack.clone();
            *own_holder = holder;
            let is_on_fields = matches!(target, Target::Field(_) | Target::Formula { .. } | Target::Fields { .. });
            let place = &if is_on_fields || *scope == Scope::Applied { place.clone() } else { place.acting() };
            let (place, wanted) = self.target(target, operation.op(), place, at.key("target"));
            if let Target::Field(id) = target {
                *field = self.rules.field_index(id);
            }
            self.condition(when, &place, at.key("when"));
            self.computed_tags(tags, &place, at.key("tags"));
            if let Some(then) = then {
                let receiver = self.then(then, target, &place, at.key("then"));
                if receiver == Receiver::Actor && matches!(holder, Holder::Rules | Holder::Choice) {
                    self.report(Error::new(ErrorCode::ThenWithoutCopy).with("effect", &*id), at.key("then"));
                }
            }
            self.operation(operation, target, &place, &wanted, at.key("value"));
        }
    }

    /// Links an effect's `then`, and says whose character it changes.
    fn then(&mut self, then: &mut Then, target: &Target, place: &Place, at: At) -> Receiver {
        let mut place = place.clone();
        if matches!(target, Target::Incoming { .. }) {
            place = place.with(Root::Incoming, incoming_shape().with("taken", Type::Decimal).with("rolled", Type::Int));
        }
        let place = &place;
        match then {
            Then::Changes(changes) => {
                self.changes(changes, place, Receiver::Actor, at);
                Receiver::Actor
            }
            Then::Rule(ThenRule { changes, to, when: _, once: _ }) => {
                if !matches!(target, Target::Rolls { .. }) {
                    self.report(Error::shape("only a roll effect's `then` may be a rule"), at);
                }
                let receiver = self.destination(to, None, at.key("to"));
                self.changes(changes, place, receiver, at.key("changes"));
                receiver
            }
        }
    }

    /// Links the changes that content adds to a step.
    fn added_changes(&mut self, changes: &mut [ProposedChange], to: &mut Option<Destination>, place: &Place, at: At) {
        // Without a destination they go where the step's own changes do, which may be to a participant.
        let receiver = if to.is_none() { Receiver::Participant } else { self.destination(to, None, at.key("to")) };
        self.changes(changes, place, receiver, at.key("changes"));
    }

    /// `wanted` is the type of value that the target takes.
    fn operation(&mut self, operation: &mut Operation, target: &Target, place: &Place, wanted: &[Type], at: At) {
        match operation {
            Operation::Multiply(value) => self.formulas(value, place, NUMBER, at),
            Operation::Set(value) | Operation::Add(value) | Operation::AtLeast(value) | Operation::AtMost(value) => {
                self.formulas(value, place, wanted, at);
            }
            Operation::Grant(GrantValue::Item(id)) => self.references(Kind::Content, id, at.key("item")),
            Operation::Grant(GrantValue::Field(id)) => self.references(Kind::Field, id, at.key("field")),
            Operation::Grant(GrantValue::Tag(tag)) => self.tags(tag, at.key("tag")),
            Operation::Grant(GrantValue::Query(query)) => {
                self.query(query, place, at.key("query"));
            }
            Operation::Grant(GrantValue::Formula(value)) => {
                self.formulas(value, place, &[Type::Text, texts()], at.key("formula"));
            }
            Operation::RollModifier(modifier) => {
                let RollModifier {
                    below,
                    factor,
                    value,
                    at: face,
                    count,
                    steps,
                    faces,
                    kind: _,
                    once: _,
                    part: _,
                    of: _,
                } = &mut **modifier;
                self.formulas(factor, place, NUMBER, at.key("factor"));
                self.formulas(below, place, INT, at.key("below"));
                self.formulas(value, place, INT, at.key("value"));
                self.formulas(face, place, INT, at.key("at"));
                self.formulas(count, place, INT, at.key("count"));
                self.formulas(steps, place, INT, at.key("steps"));
                self.formulas(faces, place, INT, at.key("faces"));
            }
            Operation::Option(option) => {
                let picked = place.with(Root::Picked, Shape::open().with("id", Type::Text));
                let types = self.option(option, None, place, &picked, at);
                self.check_added_flags(target, &option.flags, &types, at.key("flags"));
            }
            Operation::Tag(tags) => {
                for (at, tag) in at.members(tags) {
                    match tag {
                        MaybeComputed::Written(tag) => self.declared_tags(tag, at),
                        MaybeComputed::Computed { formula } => {
                            self.formulas(formula, place, &[Type::Text, texts()], at.key("formula"));
                        }
                    }
                }
            }
            Operation::Changes(AddedChanges { changes, to, flags, order: _ }) => {
                let types = self.flags(flags, place, at.key("flags"));
                self.check_added_flags(target, flags, &types, at.key("flags"));
                self.added_changes(changes, to, place, at);
            }
            Operation::Action(added) => {
                let AddedAction { action, params, participants, changes, to, id: _, each: _, handed_to: _ } =
                    &mut **added;
                self.references(Kind::Action, action, at.key("use"));
                self.arguments(params, place, at.key("params"));
                self.formulas(participants, place, &[Type::list(Type::Dyn)], at.key("participants"));
                self.added_changes(changes, to, &place.with(Root::Run, run_type()), at);
            }
            Operation::Params(added) => self.added_params(added, place, at),
        }
    }

    /// Links a target, and gives the place of the effect's formulas and the type of its value.
    fn target(&mut self, target: &mut Target, op: Op, place: &Place, at: At) -> (Place, Vec<Type>) {
        match target {
            Target::Field(id) => {
                self.references(Kind::Field, id, at);
                let kind = self.rules.fields.get(id).map(|field| field.decl.kind);
                let wanted = match kind {
                    Some(kind) if kind.is_numeric() && op != Op::Set => Type::Decimal,
                    kind => kind.map_or(Type::Dyn, ValueType::formula_type),
                };
                (place.clone(), vec![wanted])
            }
            Target::Formula { formula } => {
                self.formulas(formula, &place.inputs_only(), TEXT, at.key("formula"));
                (place.clone(), ANY.into())
            }
            Target::Fields { fields: FieldsWhere { condition } } => {
                let picked =
                    [Root::Pick, Root::Slot].into_iter().filter_map(|root| Some((root, place.root(root)?.clone())));
                let only = picked.fold(Place::only(Root::Item, FIELD.clone()), |only, (root, of)| only.with(root, of));
                self.condition(condition, &only, at.key("fields").key("where"));
                (place.clone(), NUMBER.into())
            }
            Target::Rolls { rolls, tally, parts, band: _, from: _ } => {
                self.tags(rolls, at.key("rolls"));
                self.tags(parts, at.key("parts"));
                if let Some(name) = tally
                    && self.rules.resolve(Kind::Tally, self.pack, name).is_none()
                {
                    self.report(Error::new(ErrorCode::UnknownTally).with("tally", name), at.key("tally"));
                }
                let roll = Shape::open().with("tags", texts()).with("total", Type::Int);
                let wanted = if op == Op::Set {
                    vec![Type::Dice, Type::Decimal]
                } else if op == Op::Add && tally.is_none() {
                    vec![Type::Dice]
                } else {
                    INT.into()
                };
                (self.among_participants(place).with(Root::Roll, roll), wanted)
            }
            Target::Incoming { incoming } => {
                self.incoming_filter(incoming, at.key("incoming"));
                let [situational, _] = self.situational_and_tallies();
                let wanted = if op == Op::Add { vec![Type::Dice, Type::Decimal] } else { NUMBER.into() };
                let place = place.with(Root::Incoming, incoming_shape()).with(Root::Batch, BATCH.clone());
                (place.with(Root::Situational, situational), wanted)
            }
            Target::Choices { choices, from: _ } => self.step_target(choices, op, place, at.key("choices")),
            Target::Steps { steps, from: _ } => self.step_target(steps, op, place, at.key("steps")),
            Target::Actions { actions, from: _ } => {
                self.tags(actions, at.key("actions"));
                let [situational, _] = self.situational_and_tallies();
                (
                    place.with(Root::Action, action_shape(&Place::default())).with(Root::Situational, situational),
                    ANY.into(),
                )
            }
        }
    }

    fn step_target(&mut self, tags: &mut Vec<Id>, op: Op, place: &Place, at: At) -> (Place, Vec<Type>) {
        self.declared_tags(tags, at);
        let place = self.among_participants(place);
        (if op == Op::Option { place.with(Root::Picks, Type::Int) } else { place }, TEXT.into())
    }

    /// The place of an effect within some action. Its participants have only fields that some role declares.
    fn among_participants(&mut self, place: &Place) -> Place {
        let rules = self.rules;
        let view = self.places.any_participant.get_or_insert_with(|| any_participant(rules)).clone();
        self.in_any_action(place).with(Root::Participant, view.one).with(Root::Participants, view.by_role)
    }

    pub(super) fn incoming_filter(&mut self, filter: &mut IncomingFilter, at: At) {
        let IncomingFilter { fields, tags } = filter;
        self.references(Kind::Field, fields, at.key("fields"));
        self.tags(tags, at.key("tags"));
    }

    /// Links an option, and gives the types of the flags it sets. `step` is given for one that is written in a step.
    pub(super) fn option(
        &mut self,
        option: &mut AddedOption,
        step: Option<&Id>,
        offering: &Place,
        picked: &Place,
        at: At,
    ) -> Vec<Type> {
        let AddedOption { when, changes, to, flags, id: _ } = option;
        self.condition(when, offering, at.key("when"));
        let receiver = self.destination(to, step.map(|step| (step, picked)), at.key("to"));
        self.changes(changes, picked, receiver, at.key("changes"));
        self.flags(flags, picked, at.key("flags"))
    }

    /// Links flags that are set, and gives their types.
    fn flags(&mut self, flags: &mut Map<Formula>, place: &Place, at: At) -> Vec<Type> {
        at.entries(flags).map(|(at, _, flag)| self.formula(flag, place, ANY, at)).collect()
    }

    /// Content may set only flags that the actions it reaches set themselves.
    fn check_added_flags(&mut self, target: &Target, added: &Map<Formula>, types: &[Type], at: At) {
        let (Target::Choices { choices: wanted, from: _ } | Target::Steps { steps: wanted, from: _ }) = target else {
            return;
        };
        if added.is_empty() {
            return;
        }
        let rules = self.rules;
        let place = self.everywhere();
        let is_on_choices = matches!(target, Target::Choices { .. });
        let is_reached = |step: &&Step| {
            let tags: Vec<Id> = step.tags.iter().filter_map(MaybeComputed::written).cloned().collect();
            step.takes_additions()
                && matches!(step.kind, StepKind::Choice(_)) == is_on_choices
                && any_tag_matches(wanted, &tags)
        };
        for (id, action) in rules.visible(&rules.actions, self.pack) {
            if !action.all_steps().iter().any(is_reached) {
                continue;
            }
            let pack = Id::from(id.pack().unwrap_or_default());
            let flags = action.flags();
            let type_of = |formula: &Formula| {
                let tree = parse(&formula.written().to_string());
                tree.and_then(|tree| check(&tree, &place, &rules.names(&pack))).unwrap_or(Type::Dyn)
            };
            for ((name, formula), given) in added.iter().zip(types) {
                let own: Vec<Type> =
                    flags.iter().filter(|(flag, _)| *flag == name).map(|(_, value)| type_of(value)).collect();
                let fits = if own.is_empty() {
                    Err(Error::new(ErrorCode::UnknownName).with("name", name))
                } else {
                    given.require(&own)
                };
                if let Err(cause) = fits {
                    self.formula_error(formula.written(), &cause, at.key(name));
                }
            }
        }
    }
}
