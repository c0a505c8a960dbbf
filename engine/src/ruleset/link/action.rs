//! Links actions and their steps.

use super::change::Receiver;
use super::places::{CHOICE, FIELD, action_shape, field_shape, texts};
use super::{ANY, INT, Linker, NUMBER, TEXT};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Expr, Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    /// `owner` binds the action's own `item` and `self`.
    pub(super) fn action(&mut self, action: &mut Action, owner: &Place) {
        action.pack = self.pack.clone();
        self.condition(&mut action.available, owner);
        let owner = &owner.with(Root::Action, action_shape(owner));
        let mut params = Shape::closed();
        for (name, decl) in &mut action.params {
            self.declaration(decl, owner);
            let candidate = match &decl.of {
                Some(Referent::Content(of)) => self.item_type(of),
                _ => FIELD.clone(),
            };
            self.condition(&mut decl.condition, &owner.with(Root::Item, candidate));
            let is_field = decl.kind == ValueType::Id && decl.of == Some(Referent::Field);
            params = params.with(
                name,
                if is_field { field_shape().with("value", Type::Dyn).into() } else { decl.kind.formula_type() },
            );
        }
        let results = match &mut action.results {
            Some(Results::Listed(results)) => Some(results.clone()),
            Some(Results::Bands { bands }) => {
                self.reference(Kind::Bands, bands);
                None
            }
            None => None,
        };
        let roles = action
            .participants
            .iter()
            .fold(Shape::closed(), |roles, (name, role)| roles.with_id(name, self.views(&role.fields)));
        let flags = Shape::closed().with_all(action.flags().into_iter().map(|(name, _)| (name, Type::Dyn)));
        let [situational, _] = self.situational_and_tallies();
        let steps = self.step_results(&action.steps, Shape::closed(), false);
        let place = owner
            .with(Root::Params, params)
            .with(Root::Participants, roles)
            .with(Root::Flags, flags)
            .with(Root::Situational, situational)
            .with(Root::Steps, steps);
        self.steps(&mut action.steps, &place, results.as_deref());
    }

    /// The type of `steps`. A step run per participant is a list in some places and not in others.
    fn step_results(&mut self, steps: &[Step], mut all: Shape, per_participant: bool) -> Shape {
        for step in steps {
            let per_participant = per_participant || step.each.is_some();
            if let StepKind::Branch(branch) = &step.kind {
                all = branch.arms().fold(all, |all, arm| self.step_results(&arm.steps, all, per_participant));
            }
            all = all.with_id(&step.id, if per_participant { Type::Dyn } else { self.step_result(&step.kind) });
        }
        all
    }

    fn roll_result(&mut self) -> Type {
        let [_, tallies] = self.situational_and_tallies();
        let shape = || {
            let totals = Shape::closed().with("total", Type::Int).with("unbounded", Type::Int).with("tallies", tallies);
            let faces = totals
                .with("empty", Type::Bool)
                .with("faces", Type::list(Type::Int))
                .with("kept", Type::list(Type::Int));
            let banded = faces.with("band", Type::Text).with("bandSet", Type::Text);
            ["bandValue", "dice", "items", "bounds"]
                .into_iter()
                .fold(banded, |shape, key| shape.with(key, Type::Dyn))
                .into()
        };
        self.places.roll_result.get_or_insert_with(shape).clone()
    }

    fn step_result(&mut self, kind: &StepKind) -> Type {
        let shape = Shape::closed();
        match kind {
            StepKind::Roll(_) => return self.roll_result(),
            StepKind::Choice(choice) if choice.repeat.is_some() => shape.with("picked", texts()),
            StepKind::Choice(choice) => match &choice.options {
                StepOptions::Pending { .. } => shape.with("picked", texts()).with("paths", Type::list(Type::Dyn)),
                options => self.with_candidate(shape.with("picked", Type::Text), options),
            },
            StepKind::Allocate(_) => shape.with("amounts", Type::Dyn),
            StepKind::Action(_) => shape.with("result", Type::Text).with("data", Type::Dyn),
            StepKind::Branch(_) | StepKind::Changes(_) | StepKind::Outcome(_) => Shape::open(),
        }
        .into()
    }

    /// Adds `item`, and over copies `self`, of what a choice step picks.
    fn with_candidate(&mut self, shape: Shape, options: &StepOptions) -> Shape {
        let (StepOptions::Content(query) | StepOptions::Copies(query)) = options else { return shape };
        let of = self.rules.resolve(Kind::ContentType, self.pack, &query.of).unwrap_or_default();
        let shape = shape.with("item", self.item_type(&of));
        if matches!(options, StepOptions::Copies(_)) { shape.with("self", self.copy_type(&of, None, 0)) } else { shape }
    }

    fn steps(&mut self, steps: &mut [Step], place: &Place, results: Option<&[Id]>) {
        for step in steps.iter_mut() {
            self.step(step, place, results);
        }
    }

    fn unknown_role(&mut self, role: &str, step: &Id) {
        self.report(Error::new(ErrorCode::UnknownRole).with("role", role).with("step", step));
    }

    fn step(&mut self, step: &mut Step, outer: &Place, results: Option<&[Id]>) {
        let mut place = outer.clone();
        if let Some(role) = &step.each {
            let view = outer
                .root(Root::Participants)
                .and_then(|roles| roles.member(role).and_then(|views| views.element()).ok());
            if view.is_none() || outer.root(Root::Participant).is_some() {
                self.unknown_role(role, &step.id);
            }
            place = place.with(Root::Participant, view.unwrap_or(Type::Dyn));
        }
        let place = &place;
        self.condition(&mut step.when, place);
        self.computed_tags(&mut step.tags, place);
        if matches!(step.kind, StepKind::Choice(_) | StepKind::Changes(_) | StepKind::Action(_)) {
            self.require_declared(step.tags.iter().filter_map(MaybeComputed::written));
        }
        match &mut step.kind {
            StepKind::Roll(roll) => self.roll_step(roll, place),
            StepKind::Choice(choice) => self.choice_step(choice, place),
            StepKind::Allocate(allocate) => self.allocate_step(allocate, place),
            StepKind::Branch(branch) => {
                for arm in branch.cases.iter_mut().chain(&mut branch.otherwise) {
                    self.condition(&mut arm.when, place);
                    self.formulas(arm.flags.values_mut(), place, ANY);
                    self.steps(&mut arm.steps, place, results);
                }
            }
            StepKind::Changes(changes) => {
                let receiver = self.destination(&mut changes.to, place.root(Root::Participants));
                self.changes(&mut changes.changes, place, receiver);
                if let Some(release) = &mut changes.release {
                    for held in &release.steps {
                        self.require_step(held, place);
                    }
                    self.condition(&mut release.condition, &place.with(Root::Change, Type::Dyn));
                }
            }
            StepKind::Action(nested) => {
                if nested.handed_to.is_some() && step.each.is_none() {
                    self.unknown_role("participant", &step.id);
                }
                self.action_step(nested, place);
            }
            StepKind::Outcome(outcome) => {
                self.formulas(&mut outcome.result, place, TEXT);
                self.formulas(outcome.data.values_mut(), place, ANY);
                if let (Some(results), Some(result)) = (results, &outcome.result)
                    && let Some(Expr::String { value }) = result.program().map(|program| program.tree())
                    && !results.iter().any(|declared| **declared == *value)
                {
                    self.formula_error(
                        result.written(),
                        &Error::new(ErrorCode::UndeclaredResult).with("result", value),
                    );
                }
            }
        }
    }

    fn require_step(&mut self, id: &Id, place: &Place) {
        if place.root(Root::Steps).is_none_or(|steps| steps.member(id).is_err()) {
            self.unknown("step", id);
        }
    }

    fn roll_step(&mut self, roll: &mut RollStep, place: &Place) {
        self.references(Kind::Bands, &mut roll.bands);
        if let Some(first) = roll.of.as_ref().and_then(|path| path.split(['/', '[']).next()) {
            self.require_step(&first.into(), place);
        }
        for part in &mut roll.parts {
            self.condition(&mut part.when, place);
            self.formulas(part.dice.iter_mut().chain(&mut part.if_empty), place, &[Type::Dice]);
            self.formulas(&mut part.value, place, NUMBER);
            self.formulas(&mut part.field, place, TEXT);
            self.computed_tags(&mut part.tags, place);
        }
    }

    fn choice_step(&mut self, step: &mut ChoiceStep, place: &Place) {
        let offering = place.with(Root::Picks, Type::Int);
        let mut recommending = place.with(Root::Options, texts());
        let picked = self.with_candidate(Shape::closed().with("id", Type::Text).with("path", Type::Dyn), &step.options);
        let picked = place.with(Root::Picked, picked);
        let over_copies = matches!(step.options, StepOptions::Copies(_));
        match &mut step.options {
            StepOptions::Written(options) => {
                for option in options.iter_mut() {
                    self.option(option, &offering, &picked);
                }
            }
            StepOptions::Content(query) | StepOptions::Copies(query) => {
                let item = self.query_type(&mut query.of);
                let per_candidate = if over_copies {
                    self.over_copies(&offering, &query.of)
                } else {
                    offering.with(Root::Item, item).without(Root::Own)
                };
                self.condition(&mut query.condition, &per_candidate);
                self.formulas(&mut step.prefer, &per_candidate, NUMBER);
            }
            StepOptions::Pending { entry } => {
                self.formulas(entry, place, TEXT);
                recommending = recommending.with(Root::Choice, CHOICE.clone());
            }
        }
        if let Some(Range { min, max }) = &mut step.repeat {
            self.formulas(min.iter_mut().chain(max), place, INT);
        }
        self.formulas(&mut step.recommend, &recommending, TEXT);
        self.condition(&mut step.random, &recommending);
        self.changes(&mut step.changes, &picked, Receiver::Actor);
    }

    fn allocate_step(&mut self, step: &mut AllocateStep, place: &Place) {
        self.query(&mut step.fields, place);
        self.keys(Kind::Field, &mut step.recommend);
        self.formulas(step.budget.iter_mut().chain(&mut step.values).chain(step.recommend.values_mut()), place, INT);
        self.condition(&mut step.random, place);
        let per_field = place.with(Root::Field, Shape::closed().with("id", Type::Text).with("value", Type::Int));
        self.formulas(&mut step.limit, &per_field, INT);
        self.formulas(&mut step.cost, &per_field.with(Root::Amount, Type::Int), INT);
    }

    fn action_step(&mut self, step: &mut ActionStep, place: &Place) {
        // With a source or an entry it may be that content's own action, known only when it runs.
        match self.rules.resolve(Kind::Action, self.pack, &step.action) {
            Some(qualified) => step.action = qualified,
            None if step.source.is_some() || step.entry.is_some() => {}
            None => self.unknown(Kind::Action, &step.action),
        }
        self.formulas(step.source.iter_mut().chain(&mut step.entry), place, TEXT);
        self.arguments(step.params.values_mut(), place);
        self.formulas(step.participants.values_mut(), place, &[Type::list(Type::Dyn)]);
        self.keys(Kind::Situational, &mut step.situational);
        self.formulas(step.situational.values_mut(), place, ANY);
    }
}
