//! Checks what an action is started with: parameters, participants and situational choices.

use std::sync::Arc;

use super::frame::{Frame, Member, item_and_self};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, FieldIndex, Record, Root, Value};
use crate::model::{Action, Referent, ValueDecl, ValueType, View};
use crate::ruleset::{Kind, field_view};
use crate::sheet::{Activation, Evaluation, OfferedAction, read_view};

impl Frame {
    pub fn of(
        sheet: &Evaluation,
        offered: &OfferedAction,
        given: &Map<Literal>,
        views: &Map<Vec<View>>,
    ) -> Result<Self, Error> {
        let action = &offered.definition;
        let owner = &sheet.active.all[offered.activation];
        let roots = sheet.acting_roots(owner);
        let mut given = given.clone();
        given.extend(sheet.arguments(&offered.fixed, &roots)?);
        Self::new(sheet, &offered.listing.action, action, (owner.clone(), roots), &given, views)
    }

    pub fn new(
        sheet: &Evaluation,
        id: &Id,
        action: &Arc<Action>,
        (owner, owner_roots): (Arc<Activation>, Bindings),
        given: &Map<Literal>,
        views: &Map<Vec<View>>,
    ) -> Result<Self, Error> {
        let mut params = Record::default();
        for (name, decl) in &action.params {
            let Some(mut value) = typed(sheet, name, decl, given.get(name), &owner_roots)? else { continue };
            if decl.kind == ValueType::Id && matches!(decl.of, Some(Referent::Field | Referent::Content(_))) {
                let written = value.to_id()?;
                match referent(sheet, action, decl, &written, &owner_roots)? {
                    Some(found) => value = found,
                    None if decl.condition.is_none() && decl.of != Some(Referent::Field) => {}
                    None => {
                        return Err(Error::new(ErrorCode::InvalidOption).with("param", name).with("option", written));
                    }
                }
            }
            params.set(name.clone(), value);
        }
        let participants = participants(action, views)?;
        let read = |members: &Vec<Member>| members.iter().map(|(_, view)| view.clone()).collect();
        let roles: Record = participants.iter().map(|(role, members)| (role.clone(), read(members))).collect();
        Ok(Self {
            id: id.clone(),
            action: action.clone(),
            owner,
            given_footing: Default::default(),
            owner_roots,
            prefix: String::new(),
            depth: 1,
            params: params.into(),
            situational: Map::default(),
            roles: roles.into(),
            participants,
            tags: Vec::new(),
            steps: Default::default(),
            flags: Default::default(),
            held: Map::default(),
        })
    }
}

/// A parameter's value, else its default. An optional one may have neither.
pub(super) fn typed(
    sheet: &Evaluation,
    name: &Id,
    decl: &ValueDecl,
    given: Option<&Literal>,
    roots: &Bindings,
) -> Result<Option<Value>, Error> {
    let value = match (given.filter(|given| Value::from(*given) != Value::Null), &decl.default) {
        (Some(given), _) => decl.read(given),
        (None, Some(default)) => decl.kind.coerce(default.evaluate(sheet, roots)?),
        (None, None) if decl.optional => return Ok(None),
        (None, None) => return Err(Error::new(ErrorCode::MissingParam).with("param", name)),
    };
    value.map(Some).ok_or_else(|| decl.wrong_type(name))
}

/// The field's view or the item's qualified ID, if the parameter takes it.
fn referent(
    sheet: &Evaluation,
    action: &Action,
    decl: &ValueDecl,
    written: &Id,
    own: &Bindings,
) -> Result<Option<Value>, Error> {
    let rules = sheet.rules();
    let takes = |view: Value| {
        sheet.holds(decl.condition.as_ref(), &own.with(Root::Action, item_and_self(own)).with(Root::Item, view))
    };
    if let Some(Referent::Content(of)) = &decl.of {
        let item = rules.resolve(Kind::Content, &action.pack, written).map(|id| &rules.content[&id]);
        let item = item.filter(|item| item.content_type == *of && takes(rules.item_view(item, &sheet.facts)));
        return Ok(item.map(|item| Value::from(&item.id)));
    }
    let Some((index, _, field)) = rules.find(&rules.fields, &action.pack, written) else { return Ok(None) };
    let work = sheet.worked_out(FieldIndex(index))?;
    let view = field_view(field, &work.tags(field));
    if takes(view.clone().into()) { Ok(Some(view.with("value", work.value.clone()?).into())) } else { Ok(None) }
}

pub(super) fn invalid_participants(role: &Id) -> Error {
    Error::new(ErrorCode::InvalidParticipants).with("role", role)
}

pub(super) fn participants(action: &Action, given: &Map<Vec<View>>) -> Result<Map<Vec<Member>>, Error> {
    if let Some(role) = given.keys().find(|role| !action.participants.contains_key(*role)) {
        return Err(invalid_participants(role));
    }
    let mut roles = Map::default();
    let mut seen = Vec::new();
    for (name, role) in &action.participants {
        let views = given.get(name).map_or(&[][..], Vec::as_slice);
        if views.len() < role.min || role.max.is_some_and(|max| views.len() > max) {
            return Err(invalid_participants(name));
        }
        let mut members = Vec::new();
        for view in views {
            if seen.contains(&&view.id) {
                return Err(Error::new(ErrorCode::DuplicateId).with("id", &view.id));
            }
            seen.push(&view.id);
            let (value, errors) = read_view(view, &role.fields);
            if let Some(error) = errors.into_iter().next() {
                return Err(error.with("role", name).with("id", &view.id));
            }
            members.push((view.clone(), value));
        }
        roles.insert(name.clone(), members);
    }
    Ok(roles)
}

pub(super) fn situational_value(sheet: &Evaluation, id: &Id, given: &Literal) -> Result<Value, Error> {
    let choice = sheet.rules().situational.get(id).ok_or_else(|| unavailable(id))?;
    choice.decl.read(given).ok_or_else(|| choice.decl.wrong_type(id))
}

fn unavailable(id: &Id) -> Error {
    Error::new(ErrorCode::SituationalUnavailable).with("situational", id)
}

pub(super) fn situational(sheet: &Evaluation, given: &Map<Literal>) -> Result<Map<Value>, Error> {
    let read = |(id, given): (&Id, &Literal)| {
        let value = situational_value(sheet, id, given)?;
        let choice = &sheet.rules().situational[id];
        if choice.is_selected(&value) && !sheet.holds(choice.available.as_ref(), &Bindings::default()) {
            return Err(unavailable(id));
        }
        Ok((id.clone(), value))
    };
    given.iter().map(read).collect()
}

impl Evaluation {
    /// What a picker offers for one of an action's parameters. A number or free text has no options.
    pub fn param_options(&self, offered: &OfferedAction, decl: &ValueDecl) -> Vec<Id> {
        let own = self.acting_roots(&self.active.all[offered.activation]);
        let mut options = self.rules().options_for(decl);
        if matches!(decl.of, Some(Referent::Field | Referent::Content(_))) {
            options.retain(|id| matches!(referent(self, &offered.definition, decl, id, &own), Ok(Some(_))));
        }
        options
    }

    /// This character as another's action or link slot reads it.
    pub fn to_view(&self) -> View {
        let values = self.rules().fields.keys().filter_map(|id| Some((id.clone(), self.value(id).ok()?.to_literal())));
        View { id: self.character().id.clone(), values: values.collect() }
    }
}
