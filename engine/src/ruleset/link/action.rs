//! Links actions and their steps.

use std::sync::Arc;

use super::change::Receiver;
use super::places::{CHOICE, action_shape, texts, view_shape};
use super::{ANY, At, INT, Linker, NUMBER, TEXT};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Expr, Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::{Kind, Mention};

/// A value that a choice step offers is text or a number.
const VALUE: &[Type] = &[Type::Text, Type::Decimal];

/// What an action's steps are checked against, besides the types of their roots.
#[derive(Clone, Copy)]
struct Whole<'a> {
    /// The results that the action lists, if it does.
    results: Option<&'a [Id]>,
    /// Its action steps that hold changes back.
    holding: &'a [Id],
}

impl Linker<'_> {
    /// Links the actions of a content type or an item.
    pub(super) fn action_entries(&mut self, entries: &mut [ActionEntry], place: &Place, at: At) {
        for (at, entry) in at.members(entries) {
            match entry {
                ActionEntry::Inline(action) => {
                    if action.clock.is_some() {
                        let error = Error::new(ErrorCode::InvalidClockAction).with("action", &action.id);
                        self.report(error, at.key("clock"));
                    }
                    self.action(Arc::make_mut(action), place, at);
                }
                ActionEntry::Use(ActionUse { action, params, available, listed: _, scope: _ }) => {
                    self.references(Kind::Action, action, at.key("use"));
                    self.condition(available, place, at.key("available"));
                    self.arguments(params, place, at.key("params"));
                }
            }
        }
    }

    pub(super) fn written_at(&self, at: At) -> WrittenAt {
        WrittenAt { document: self.location.written(At::Root), exact: self.location.written(at) }
    }

    /// `owner` binds the action's own `item` and `self`.
    pub(super) fn action(&mut self, action: &mut Action, owner: &Place, at: At) {
        let flags = Shape::closed().with_all(action.flags().into_iter().map(|(name, _)| (name, Type::Dyn)));
        let holds = |step: &&Step| matches!(&step.kind, StepKind::Action(nested) if nested.hold);
        let holding: Vec<Id> = action.all_steps().into_iter().filter(holds).map(|step| step.id.clone()).collect();
        let Action {
            id,
            tags,
            available,
            clock,
            params,
            participants,
            steps,
            results,
            pack,
            written_at,
            listed: _,
            label: _,
            scope: _,
        } = action;
        *pack = self.pack.clone();
        if clock.is_some() {
            *written_at = self.written_at(at.key("clock"));
        }
        self.computed_tags(tags, owner, at.key("tags"));
        self.condition(available, owner, at.key("available"));
        let mut roles = Shape::closed();
        for (at, name, Role { fields, min: _, max: _, pack: _ }) in at.key("participants").entries(participants) {
            if *name == "applied" {
                self.report(Error::new(ErrorCode::InvalidAppliedChange).with("action", &*id).with("role", name), at);
            }
            roles = roles.with_id(name, Type::list(view_shape(fields)));
        }
        let roles = Type::from(roles);
        let [situational, _] = self.situational_and_tallies();
        let owner = &owner.with(Root::Action, action_shape(owner)).with(Root::Situational, situational);
        let param_types = self.own_params(params, owner, &roles, at.key("params"));
        let results = match results {
            Some(Results::Listed(results)) => Some(&results[..]),
            Some(Results::Bands { bands }) => {
                self.references(Kind::Bands, bands, at.key("results").key("bands"));
                None
            }
            None => None,
        };
        let place = owner
            .with(Root::Params, param_types)
            .with(Root::Participants, roles)
            .with(Root::Flags, flags)
            .with(Root::Steps, self.step_results(steps, Shape::closed(), false));
        self.steps(steps, &place, Whole { results, holding: &holding }, at.key("steps"));
    }

    /// The type of `steps`. A step run per participant is a list in some places and not in others.
    fn step_results(&mut self, steps: &[Step], mut all: Shape, per_participant: bool) -> Shape {
        for step in steps {
            let per_participant = per_participant || step.each.is_some();
            if let StepKind::Branch(branch) = &step.kind {
                all = branch.arms().fold(all, |all, arm| self.step_results(&arm.steps, all, per_participant));
            } else if let StepKind::Group(group) = &step.kind {
                all = self.step_results(&group.steps, all, per_participant);
            }
            all = all.with_id(&step.id, if per_participant { Type::Dyn } else { self.step_result(&step.kind) });
        }
        all
    }

    fn roll_result(&mut self) -> Type {
        let [_, tallies] = self.situational_and_tallies();
        let shape = || {
            let totals = Shape::closed()
                .with("total", Type::Int)
                .with("unbounded", Type::Int)
                .with("bounded", Type::Int)
                .with("tallies", tallies);
            let faces = totals
                .with("empty", Type::Bool)
                .with("faces", Type::list(Type::Int))
                .with("kept", Type::list(Type::Int));
            let banded = faces.with("band", Type::Text).with("bandSet", Type::Text);
            ["bandValue", "dice", "items", "bounds", "rolls"]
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
            StepKind::Group(group) => return Type::list(self.step_results(&group.steps, shape, false)),
            StepKind::Choice(choice) => self.choice_result(choice).with("added", texts()),
            StepKind::Changes(_) => shape.with("added", texts()),
            StepKind::Allocate(_) => shape.with("amounts", Type::Dyn),
            StepKind::Action(_) => return run_type(),
            StepKind::Branch(_) | StepKind::Outcome(_) => Shape::open(),
        }
        .into()
    }

    fn choice_result(&mut self, choice: &ChoiceStep) -> Shape {
        let several = Shape::closed().with("picked", texts());
        match &choice.options {
            StepOptions::Pending { .. } => several.with("paths", Type::list(Type::Dyn)),
            options @ (StepOptions::Content(_)
            | StepOptions::Copies(_)
            | StepOptions::Written(_)
            | StepOptions::Values { .. })
                if choice.repeat.is_none() =>
            {
                self.with_candidate(Shape::closed().with("picked", Type::Text), options)
            }
            StepOptions::Values { values, condition: _ } => several.with("values", Type::list(value_type(values))),
            StepOptions::Content(_) | StepOptions::Copies(_) | StepOptions::Written(_) => several,
        }
    }

    /// Adds what a choice step picks: its `value`, or its `item` and over copies its `self`.
    fn with_candidate(&mut self, shape: Shape, options: &StepOptions) -> Shape {
        if let StepOptions::Values { values, condition: _ } = options {
            return shape.with("value", value_type(values));
        }
        let (StepOptions::Content(query) | StepOptions::Copies(query)) = options else { return shape };
        let of = self.rules.resolve(Kind::ContentType, self.pack, &query.of).unwrap_or_default();
        let shape = shape.with("item", self.item_type(&of));
        if matches!(options, StepOptions::Copies(_)) { shape.with("self", self.copy_type(&of, None, 0)) } else { shape }
    }

    fn steps(&mut self, steps: &mut [Step], place: &Place, whole: Whole, at: At) {
        for (at, step) in at.members(steps) {
            self.step(step, place, whole, at);
        }
    }

    pub(super) fn unknown_role(&mut self, role: Option<&Id>, step: &Id, at: At) {
        self.report(Error::new(ErrorCode::UnknownRole).with("role", role).with("step", step), at);
    }

    fn step(&mut self, step: &mut Step, outer: &Place, whole: Whole, at: At) {
        let Step { id, when, each, tags, kind, sheet: _ } = step;
        let mut place = outer.clone();
        if let Some(role) = each {
            let view = outer
                .root(Root::Participants)
                .and_then(|roles| roles.member(role).and_then(|views| views.element()).ok());
            if view.is_none() || outer.root(Root::Participant).is_some() {
                self.unknown_role(Some(&*role), id, at.key("each"));
            }
            place = place.with(Root::Participant, view.unwrap_or(Type::Dyn));
        }
        let place = &place;
        self.condition(when, place, at.key("when"));
        self.computed_tags(tags, place, at.key("tags"));
        if matches!(kind, StepKind::Choice(_) | StepKind::Changes(_) | StepKind::Action(_)) {
            for (at, tag) in at.key("tags").members(tags) {
                if let MaybeComputed::Written(tag) = tag {
                    self.declared_tags(tag, at);
                }
            }
        }
        match kind {
            StepKind::Roll(roll) => self.roll_step(roll, place, at),
            StepKind::Choice(choice) => self.choice_step(id, choice, place, at),
            StepKind::Allocate(allocate) => self.allocate_step(allocate, place, at),
            StepKind::Branch(BranchStep { cases, otherwise }) => {
                for (at, arm) in at.key("cases").members(cases) {
                    self.branch_arm(arm, place, whole, at);
                }
                if let Some(arm) = otherwise {
                    self.branch_arm(arm, place, whole, at.key("else"));
                }
            }
            StepKind::Group(group) => self.group_step(group, place, whole, at),
            StepKind::Changes(changes) => self.changes_step(id, changes, place, whole.holding, at),
            StepKind::Action(nested) => {
                if nested.handed_to.is_some() && each.is_none() {
                    self.unknown_role(None, id, at.key("as"));
                }
                self.action_step(nested, place, at);
            }
            StepKind::Outcome(outcome) => self.outcome_step(outcome, place, whole.results, at),
        }
    }

    fn branch_arm(&mut self, arm: &mut BranchArm, place: &Place, whole: Whole, at: At) {
        let BranchArm { when, flags, steps } = arm;
        self.condition(when, place, at.key("when"));
        self.formulas(flags, place, ANY, at.key("flags"));
        self.steps(steps, place, whole, at.key("steps"));
    }

    fn group_step(&mut self, step: &mut GroupStep, place: &Place, whole: Whole, at: At) {
        let GroupStep { repeat: GroupRepeat { again, max }, steps } = step;
        if let Some(inner) = with_inner_steps(steps).iter().find(|inner| matches!(inner.kind, StepKind::Group(_))) {
            self.report(Error::shape("a group holds no other group").with("step", &inner.id), at.key("steps"));
        }
        self.formulas(max, place, INT, at.key("repeat").key("max"));
        self.condition(again, place, at.key("repeat").key("while"));
        self.steps(steps, place, whole, at.key("steps"));
    }

    fn changes_step(&mut self, id: &Id, step: &mut ChangesStep, place: &Place, holding: &[Id], at: At) {
        let ChangesStep { to, changes, release } = step;
        let receiver = self.destination(to, Some((id, place)), at.key("to"));
        self.changes(changes, place, receiver, at.key("changes"));
        if let Some(Release { steps, condition, combine: _ }) = release {
            let at = at.key("release");
            for (at, held) in at.key("steps").members(steps) {
                if !holding.contains(held) {
                    self.unknown("step", held, at);
                }
            }
            self.condition(condition, &place.with(Root::Change, Type::Dyn), at.key("where"));
        }
    }

    fn outcome_step(&mut self, step: &mut OutcomeStep, place: &Place, results: Option<&[Id]>, at: At) {
        let OutcomeStep { result, data } = step;
        self.formulas(result, place, TEXT, at.key("result"));
        self.formulas(data, place, ANY, at.key("data"));
        let (Some(results), Some(result)) = (results, result) else { return };
        if let Some(Expr::String { value }) = result.program().map(|program| program.tree())
            && !results.iter().any(|declared| **declared == *value)
        {
            let cause = Error::new(ErrorCode::UndeclaredResult).with("result", value);
            self.formula_error(result.written(), &cause, at.key("result"));
        }
    }

    fn require_step(&mut self, id: &Id, place: &Place, at: At) {
        if place.root(Root::Steps).is_none_or(|steps| steps.member(id).is_err()) {
            self.unknown("step", id, at);
        }
    }

    fn roll_step(&mut self, step: &mut RollStep, place: &Place, at: At) {
        let RollStep { parts, of, bands, better: _, label: _ } = step;
        self.references(Kind::Bands, bands, at.key("bands"));
        if let Some(first) = of.as_ref().and_then(|path| path.split(['/', '[']).next()) {
            self.require_step(&first.into(), place, at.key("of"));
        }
        for (at, part) in at.key("parts").members(parts) {
            let RollPart { dice, value, field, tags, when, if_empty, id: _, source: _, multiplied: _ } = part;
            self.condition(when, place, at.key("when"));
            self.formulas(dice, place, &[Type::Dice], at.key("dice"));
            self.formulas(if_empty, place, &[Type::Dice], at.key("ifEmpty"));
            self.formulas(value, place, NUMBER, at.key("value"));
            self.formulas(field, place, TEXT, at.key("field"));
            self.computed_tags(tags, place, at.key("tags"));
        }
    }

    fn choice_step(&mut self, id: &Id, step: &mut ChoiceStep, place: &Place, at: At) {
        let ChoiceStep { options, repeat, recommend, random, prefer, changes, prompt: _ } = step;
        let offering = place.with(Root::Picks, Type::Int);
        let mut recommending = place.with(Root::Options, texts());
        let picked = self.with_candidate(Shape::closed().with("id", Type::Text).with("path", Type::Dyn), options);
        let picked = place.with(Root::Picked, picked);
        let options_at = at.key("options");
        let recommended = if matches!(options, StepOptions::Values { .. }) { VALUE } else { TEXT };
        match options {
            StepOptions::Written(options) => {
                for (at, option) in options_at.members(options) {
                    self.option(option, Some(id), &offering, &picked, at);
                }
            }
            StepOptions::Content(Query { of, condition }) => {
                let item = self.query_type(of, options_at.key("content").key("type"));
                let per_item = offering.with(Root::Item, item).without(Root::Own);
                self.condition(condition, &per_item, options_at.key("content").key("where"));
                self.formulas(prefer, &per_item, NUMBER, at.key("prefer"));
            }
            StepOptions::Copies(Query { of, condition }) => {
                self.query_type(of, options_at.key("copies").key("type"));
                let per_copy = self.over_copies(&offering, of);
                self.condition(condition, &per_copy, options_at.key("copies").key("where"));
                self.formulas(prefer, &per_copy, NUMBER, at.key("prefer"));
            }
            StepOptions::Values { values, condition } => {
                let mut value = value_type(values);
                if let MaybeComputed::Computed { formula } = values {
                    let lists = [texts(), Type::list(Type::Decimal)];
                    let list = self.formula(formula, place, &lists, options_at.key("values").key("formula"));
                    value = list.element().unwrap_or(Type::Dyn);
                }
                let per_value = offering.with(Root::Value, value);
                self.condition(condition, &per_value, options_at.key("where"));
                self.formulas(prefer, &per_value, NUMBER, at.key("prefer"));
            }
            StepOptions::Pending { entry, path } => {
                self.choice_path(path, place, options_at.key("pending").key("path"));
                self.formulas(entry, place, TEXT, options_at.key("pending").key("entry"));
                recommending = recommending.with(Root::Choice, CHOICE.clone());
            }
        }
        self.formulas(repeat, place, INT, at.key("repeat"));
        self.formulas(recommend, &recommending, recommended, at.key("recommend"));
        self.condition(random, &recommending, at.key("random"));
        self.changes(changes, &picked, Receiver::Actor, at.key("changes"));
    }

    fn allocate_step(&mut self, step: &mut AllocateStep, place: &Place, at: At) {
        let AllocateStep { fields, budget, limit, cost, values, random, recommend, spend: _, prompt: _ } = step;
        self.query(fields, place, at.key("fields"));
        self.formulas(budget, place, INT, at.key("budget"));
        self.formulas(values, place, INT, at.key("values"));
        self.condition(random, place, at.key("random"));
        let per_field = place.with(Root::Field, Shape::closed().with("id", Type::Text).with("value", Type::Int));
        match recommend {
            Some(RecommendedAmounts::ByField(amounts)) => {
                self.keyed(Kind::Field, amounts, at.key("recommend"), |linker, _, amount, at| {
                    linker.formulas(amount, place, INT, at);
                });
            }
            Some(RecommendedAmounts::ForEachField(amount)) => {
                let mut nullable = per_field.clone();
                nullable.nullable = true;
                self.formulas(amount, &nullable, &[Type::Int, Type::Null], at.key("recommend"));
            }
            None => {}
        }
        self.formulas(limit, &per_field, INT, at.key("limit"));
        self.formulas(cost, &per_field.with(Root::Amount, Type::Int), INT, at.key("cost"));
    }

    fn action_step(&mut self, step: &mut ActionStep, place: &Place, at: At) {
        let ActionStep { action, source, entry, params, participants, situational, hold: _, handed_to: _ } = step;
        // With a source or an entry it may be that content's own action, which is known only when it runs.
        let may_be_own = source.is_some() || entry.is_some();
        if !may_be_own || self.rules.resolve(Kind::Action, self.pack, action).is_some() {
            self.references(Kind::Action, action, at.key("use"));
        }
        if let Some(source) = source {
            self.formula(source, place, TEXT, at.key("source"));
            self.mention(Mention::ContentFormula, at.key("source"));
        }
        self.formulas(entry, place, TEXT, at.key("entry"));
        self.arguments(params, place, at.key("params"));
        self.formulas(participants, place, &[Type::list(Type::Dyn)], at.key("participants"));
        self.keyed(Kind::Situational, situational, at.key("situational"), |linker, _, value, at| {
            linker.formulas(value, place, ANY, at);
        });
    }
}

/// The type of another action's outcome.
pub(super) fn run_type() -> Type {
    Shape::closed().with("result", Type::Text).with("data", Type::Dyn).into()
}

/// The type of one of a choice step's values, as far as it is known before their formula is checked.
fn value_type(values: &MaybeComputed<Vec<Literal>>) -> Type {
    let types = values.written().into_iter().flatten().map(|value| match value {
        Literal::Int(_) => Type::Int,
        Literal::Decimal(_) => Type::Decimal,
        Literal::Text(_) => Type::Text,
        Literal::Bool(_) | Literal::List(_) | Literal::Other(_) => Type::Dyn,
    });
    types.reduce(|all, one| all.join(&one).unwrap_or(Type::Dyn)).unwrap_or(Type::Dyn)
}
