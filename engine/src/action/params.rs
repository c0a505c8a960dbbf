//! An action's parameters: which it has, with those that content adds, and the values that they take.

use super::additions::{carrier_name, is_aimed_at};
use super::frame::{Owner, item_and_self};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, FieldIndex, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::{Kind, TagTarget, field_view};
use crate::sheet::Evaluation;

/// Where a parameter or a bound is written, and so what its formulas see.
#[derive(Clone)]
pub(super) struct Origin<'a> {
    pub pack: &'a Id,
    pub roots: Bindings,
    /// The content that adds it, unless it is the action's own.
    pub added_by: Option<Id>,
}

pub(super) struct Declared<'a> {
    pub param: &'a Param,
    pub origin: Origin<'a>,
    pub added_bounds: Vec<(&'a Range, Origin<'a>)>,
}

/// Every parameter of one run, in order.
pub(super) struct Parameters<'a> {
    sheet: &'a Evaluation,
    id: &'a Id,
    action: &'a Action,
    owner: &'a Owner,
    situational: &'a Map<Value>,
    pub all: Map<Declared<'a>>,
}

impl<'a> Parameters<'a> {
    /// The action's own.
    pub fn new(
        sheet: &'a Evaluation,
        id: &'a Id,
        action: &'a Action,
        owner: &'a Owner,
        situational: &'a Map<Value>,
    ) -> Self {
        let mut parameters = Self { sheet, id, action, owner, situational, all: Map::default() };
        parameters.all = action.params.iter().map(|(name, param)| (name.clone(), parameters.own(param))).collect();
        parameters
    }

    /// A parameter as one of the action's own.
    pub fn own(&self, param: &'a Param) -> Declared<'a> {
        Declared { param, origin: self.origin(&self.action.pack, &self.owner.roots, None), added_bounds: Vec::new() }
    }

    fn origin(&self, pack: &'a Id, own: &Bindings, added_by: Option<Id>) -> Origin<'a> {
        let roots = own
            .with(Root::Action, item_and_self(&self.owner.roots))
            .with(Root::Situational, self.sheet.rules().situational_root(pack, self.situational));
        Origin { pack, roots, added_by }
    }

    /// Takes in what content adds to an action with these tags. Of two declarations of one name, the first counts.
    pub fn add_from_content(&mut self, tags: &[Id]) {
        let sheet = self.sheet;
        let mut bounds = Vec::new();
        for instance in &sheet.effects.all {
            let effect = &*instance.effect;
            let (Target::Actions { actions, from }, Operation::Params(added)) = (&effect.target, &effect.operation)
            else {
                continue;
            };
            let target = TagTarget { pack: &effect.pack, tags: actions };
            if effect.holder == Holder::Choice
                || !is_aimed_at(instance, *from, &self.owner.activation)
                || !target.reaches(sheet.rules(), &self.action.pack, tags)
            {
                continue;
            }
            let added_by = match instance.source.id.as_ref().and_then(|id| sheet.rules().content.get(id)) {
                Some(item) if effect.holder == Holder::Type => type_text_root(&item.content_type),
                _ => carrier_name(instance),
            };
            let origin = self.origin(&effect.pack, &sheet.acting_effect_roots(instance), Some(added_by));
            if !sheet.effect_holds(instance, &origin.roots).unwrap_or(false) {
                continue;
            }
            for (name, entry) in &added.entries {
                match entry {
                    AddedParam::Bounds(range) => bounds.push((name, range, origin.clone())),
                    AddedParam::Declared(param) => {
                        let declared = Declared { param, origin: origin.clone(), added_bounds: Vec::new() };
                        self.all.entry(name.clone()).or_insert(declared);
                    }
                }
            }
        }
        for (name, range, origin) in bounds {
            if let Some(declared) = self.all.get_mut(name) {
                declared.added_bounds.push((range, origin));
            }
        }
    }

    /// The `params` root. `roles` is the `participants` root.
    pub fn values(&self, given: &Map<Literal>, roles: &Value) -> Result<Value, Error> {
        let mut values = Record::default();
        for (name, declared) in &self.all {
            if let Some(value) =
                self.take(name, declared, given.get(name)).map_err(|error| self.name(error, declared))?
            {
                values.set(name.clone(), value);
            }
        }
        for (name, declared) in &self.all {
            if let Some(value) = self.derive(declared, &values, roles)? {
                values.set(name.clone(), value);
            }
        }
        let values = Value::from(values);
        for (name, declared) in &self.all {
            if let Some(number) = values.get(name).and_then(|value| value.to_number().ok()) {
                self.check_bounds(name, declared, number, &values).map_err(|error| self.name(error, declared))?;
            }
        }
        Ok(values)
    }

    /// Adds to an error what an app needs to find the parameter's label.
    fn name(&self, error: Error, declared: &Declared) -> Error {
        let activation = &self.owner.activation;
        error
            .with("action", self.id)
            .with("entry", &activation.source.entry)
            .with("source", activation.bringer())
            .with("addedBy", &declared.origin.added_by)
    }

    /// A parameter's given value, else its default. An optional or derived one may have neither.
    pub fn take(&self, name: &Id, declared: &Declared, given: Option<&Literal>) -> Result<Option<Value>, Error> {
        let Declared { param, origin, .. } = declared;
        let value = match (read_given(name, param, given)?, &param.default) {
            (Some(value), _) => value,
            (None, Some(default)) => {
                let value = param.kind.coerce(default.evaluate(self.sheet, &origin.roots)?);
                let value = value.ok_or_else(|| param.wrong_type(name))?;
                // An empty default is how a pack says that nothing is named.
                if param.of != Some(Referent::Field) && value == Value::from("") {
                    return Ok(Some(value));
                }
                value
            }
            (None, None) => return Ok(None),
        };
        let checked = |written: &Value| {
            let refusal =
                || Error::new(ErrorCode::InvalidOption).with("param", name).with("option", written.to_literal());
            self.referent(declared, &written.to_id()?)?.ok_or_else(refusal)
        };
        match (&value, &param.of) {
            (_, None | Some(Referent::String | Referent::ContentType)) => Ok(Some(value)),
            (Value::Text(_), _) => checked(&value).map(Some),
            (Value::List(members), _) => {
                let id = |member| checked(member).map(|found| found.get("id").unwrap_or(&found).clone());
                members.iter().map(id).collect::<Result<Value, Error>>().map(Some)
            }
            _ => Ok(Some(value)),
        }
    }

    /// A derived parameter's value, given those so far.
    pub fn derive(&self, declared: &Declared, so_far: &Record, roles: &Value) -> Result<Option<Value>, Error> {
        let Some(formula) = &declared.param.formula else { return Ok(None) };
        let roots = declared.origin.roots.with(Root::Params, so_far.clone()).with(Root::Participants, roles.clone());
        let value = formula.evaluate(self.sheet, &roots)?;
        declared.param.kind.coerce(value).map(Some).ok_or_else(Error::mismatch)
    }

    fn check_bounds(&self, name: &Id, declared: &Declared, number: f64, values: &Value) -> Result<(), Error> {
        let bounds = |min: &Option<Formula>, max: &Option<Formula>, origin: &Origin| {
            let bound = |formula: &Option<Formula>| {
                formula.as_ref().map(|formula| self.bound(formula, origin, values)).transpose()
            };
            Ok::<_, Error>(Bounds { min: bound(min)?, max: bound(max)? })
        };
        check_range(name, number, bounds(&declared.param.min, &declared.param.max, &declared.origin)?)?;
        for (Range { min, max }, origin) in &declared.added_bounds {
            check_range(name, number, bounds(min, max, origin)?)
                .map_err(|error| error.with("boundBy", &origin.added_by))?;
        }
        Ok(())
    }

    pub fn bound(&self, formula: &Formula, origin: &Origin, values: &Value) -> Result<f64, Error> {
        formula.evaluate(self.sheet, &origin.roots.with(Root::Params, values.clone()))?.to_number()
    }

    /// What formulas see for an ID, if the parameter takes it: a field's view, an item's qualified ID, or a tag.
    fn referent(&self, Declared { param, origin, .. }: &Declared, written: &Id) -> Result<Option<Value>, Error> {
        let sheet = self.sheet;
        let rules = sheet.rules();
        let takes = |view: Value| sheet.holds(param.condition.as_ref(), &origin.roots.with(Root::Item, view));
        match &param.of {
            Some(Referent::Content(of)) => {
                let item = rules.resolve(Kind::Content, origin.pack, written).and_then(|id| rules.content.get(&id));
                let item = item.filter(|item| item.content_type == *of && takes(rules.item_view(item, &sheet.facts)));
                Ok(item.map(|item| Value::from(&item.id)))
            }
            Some(Referent::Field) => {
                let Some((index, _, field)) = rules.find(&rules.fields, origin.pack, written) else { return Ok(None) };
                let work = sheet.worked_out(FieldIndex(index))?;
                let view = field_view(field, &work.tags(field));
                if takes(view.clone().into()) {
                    Ok(Some(view.with("value", work.value.clone()?).into()))
                } else {
                    Ok(None)
                }
            }
            _ => Ok(param.members.as_ref().is_none_or(|members| members.takes(written)).then(|| written.into())),
        }
    }

    /// What a picker offers for a parameter. A number or free text has no options.
    pub fn options(&self, declared: &Declared) -> Vec<Id> {
        let mut options = self.sheet.rules().options_for(declared.param);
        if matches!(declared.param.of, Some(Referent::Field | Referent::Content(_))) {
            options.retain(|id| matches!(self.referent(declared, id), Ok(Some(_))));
        }
        options
    }
}

/// A given value as its parameter's type. Only a parameter that needs none may lack one.
fn read_given(name: &Id, param: &Param, given: Option<&Literal>) -> Result<Option<Value>, Error> {
    match given.filter(|given| Value::from(*given) != Value::Null) {
        Some(_) if param.is_derived() => {
            Err(Error::new(ErrorCode::InvalidParam).with("param", name).with("reason", "derived"))
        }
        Some(given) => param.read(given).map(Some).ok_or_else(|| param.wrong_type(name)),
        None if param.is_required_param() => Err(Error::new(ErrorCode::MissingParam).with("param", name)),
        None => Ok(None),
    }
}

fn check_range(name: &Id, number: f64, Bounds { min, max }: Bounds) -> Result<(), Error> {
    if min.is_some_and(|min| number < min) || max.is_some_and(|max| number > max) {
        let error = Error::new(ErrorCode::OutOfRange).with("target", name);
        return Err(error.with("min", min.map(Literal::number)).with("max", max.map(Literal::number)));
    }
    Ok(())
}

/// Checks what can be checked of a handoff's parameters. A bound that is a formula reads the other character.
pub(super) fn check_handed_over(id: &Id, action: &Action, given: &Map<Literal>) -> Result<(), Error> {
    let written = |bound: &Option<Formula>| bound.as_ref()?.written().as_number();
    let name_action = |error: Error| error.with("action", id);
    for (name, param) in &action.params {
        read_given(name, param, given.get(name)).map_err(name_action)?;
    }
    for (name, param) in &action.params {
        if let Some(number) = given.get(name).and_then(Literal::as_number) {
            check_range(name, number, Bounds { min: written(&param.min), max: written(&param.max) })
                .map_err(name_action)?;
        }
    }
    Ok(())
}
