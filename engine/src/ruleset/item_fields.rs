//! Which values an item field takes: those that items write, and a copy's own.

use serde::Serialize;

use super::Rules;
use super::inherit::ItemDocument;
use super::location::At;
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Bindings, Formula, Value};
use crate::model::{Item, Referent, ValueDecl, ValueType};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reason {
    Missing,
    Undeclared,
    WrongType,
    NotAllowed,
}

/// Whether a value is of the right kind to be linked. Text for a number is a formula.
pub(super) fn has_shape(decl: &ValueDecl, written: &Literal) -> bool {
    match written {
        Literal::Other(_) => false,
        Literal::List(_) => decl.kind.has_members(),
        Literal::Text(_) => !decl.kind.has_members(),
        Literal::Bool(_) | Literal::Int(_) | Literal::Decimal(_) => decl.kind.takes_formulas(),
    }
}

/// What is wrong with the fields that a document gives its item. A template's are left to the pack's build.
pub(super) fn faults(rules: &Rules, document: &ItemDocument, conditions_work: bool) -> Vec<Error> {
    let written = &document.item;
    let Some(item) = rules.content.get(written.overrides.as_ref().unwrap_or(&written.id)) else { return Vec::new() };
    let Some(of) = rules.type_of(item) else { return Vec::new() };
    let fault = |name: &Id, reason: Reason| {
        let error = Error::new(ErrorCode::InvalidItemField).with("item", &item.id).with("field", name);
        let place = document.location.written(At::Root.key("fields").key(name));
        error.with("reason", reason).with("pack", document.pack).at(place)
    };
    let judge = |name: &Id, value: Option<&Literal>| {
        let Some(decl) = of.fields.get(name).or_else(|| rules.template_fields.get(name)) else {
            return Some(Reason::Undeclared);
        };
        match value.filter(|value| has_shape(decl, value)) {
            Some(_) if decl.kind.takes_formulas() => None,
            Some(value) if decl.read(value).is_some() => {
                (conditions_work && outsider(rules, decl, value).is_some()).then_some(Reason::NotAllowed)
            }
            _ => Some(Reason::WrongType),
        }
    };
    let mut errors = Vec::new();
    for (name, value) in &written.fields {
        if let Some(reason) = judge(name, value.as_ref().map(Formula::written)) {
            errors.push(fault(name, reason));
        }
    }
    for (name, decl) in &of.fields {
        if decl.required && decl.default.is_none() && written.overrides.is_none() && !item.fields.contains_key(name) {
            errors.push(fault(name, Reason::Missing));
        }
    }
    errors
}

/// The first member that a declaration's `where` refuses. Hiding an item doesn't put those that name it at fault.
fn outsider(rules: &Rules, decl: &ValueDecl, value: &Literal) -> Option<Id> {
    let query = decl.takes.as_ref()?;
    let options = rules.candidate_set(query);
    let would_be_offered = |id: &Id| {
        rules.content.get(id).is_some_and(|item| item.hidden && rules.matches(query, item, rules, &Bindings::default()))
    };
    named(value).find(|id| !options.contains(id) && !would_be_offered(id))
}

fn named(value: &Literal) -> impl Iterator<Item = Id> {
    value.members().iter().filter_map(Literal::as_id).filter(|id| !id.is_empty())
}

fn invalid_option(target: &str, option: &Id) -> Error {
    Error::new(ErrorCode::InvalidOption).with("target", target).with("option", option)
}

/// A set is read in order and without repeats. Any other value stays as it is.
pub(super) fn normalized(decl: &ValueDecl, value: Value) -> Value {
    if decl.kind != ValueType::Set || value.members().len() < 2 {
        return value;
    }
    let members: std::collections::BTreeSet<Id> = value.members().iter().filter_map(|own| own.to_id().ok()).collect();
    members.iter().map(Value::from).collect()
}

/// A template that is kept on content without a copy may give only fields, tags and computed values.
pub(super) fn templates_without_copies(rules: &Rules, document: &ItemDocument) -> Vec<Error> {
    let keeper = &document.item;
    let mut errors = Vec::new();
    for (at, kept) in At::Root.key("keepsTemplates").members(&keeper.keeps_templates) {
        let Some(template) = rules.content.get(&kept.template).filter(|_| kept.content.is_some()) else { continue };
        let keys = keys_that_need_a_copy(template);
        if !keys.is_empty() {
            let error = Error::new(ErrorCode::TemplateWithoutCopy)
                .with("item", keeper.overrides.as_ref().unwrap_or(&keeper.id))
                .with("template", &template.id)
                .with("keys", keys)
                .with("pack", document.pack);
            errors.push(document.location.place(error, at.key("template")));
        }
    }
    errors
}

fn keys_that_need_a_copy(template: &Item) -> Vec<&'static str> {
    let lacks = [
        ("state", template.state.is_empty()),
        ("effects", template.effects.is_empty()),
        ("actions", template.actions.is_empty()),
        ("followUps", template.follow_ups.is_empty()),
        ("choices", template.choices.is_empty()),
        ("grants", template.grants.is_empty()),
        ("immuneTo", template.immune_to.is_empty()),
        ("auras", template.auras.is_empty()),
        ("prerequisites", template.prerequisites.is_empty()),
        ("standardCopies", template.standard_copies.is_empty()),
        ("keepsTemplates", template.keeps_templates.is_empty()),
        ("nameFrom", template.name_from.is_none()),
        ("reapply", template.reapply.is_none()),
    ];
    lacks.into_iter().filter(|(_, is_absent)| !is_absent).map(|(key, _)| key).collect()
}

impl Rules {
    /// Refuses a new copy of content that is held only through grants and picks.
    pub fn require_addable(&self, item: &Id) -> Result<(), Error> {
        if self.content.get(item).is_some_and(|item| item.is_grant_only()) {
            return Err(Error::new(ErrorCode::NotAddable).with("item", item));
        }
        Ok(())
    }

    /// Refuses a new value for an item field or a state key, if it names something outside the declaration's `where`.
    pub fn check_where(&self, decl: &ValueDecl, target: &str, value: &Literal) -> Result<(), Error> {
        let Some(query) = &decl.takes else { return Ok(()) };
        let options = self.candidate_set(query);
        named(value).find(|id| !options.contains(id)).map_or(Ok(()), |id| Err(invalid_option(target, &id)))
    }

    /// How an item's type declares a field that each copy may have its own value of.
    pub fn per_copy_field(&self, item: &Item, name: &str) -> Result<&ValueDecl, Error> {
        let decl = self.type_of(item).and_then(|of| of.fields.get(name)).filter(|decl| decl.per_copy);
        decl.ok_or_else(|| Error::new(ErrorCode::NotPerCopy).with("field", name))
    }

    /// A copy's own value of an item field, as formulas read it.
    pub fn read_own_field(&self, item: &Item, name: &str, given: &Literal) -> Result<Value, Error> {
        let decl = self.per_copy_field(item, name)?;
        let value = decl.read(given).ok_or_else(|| decl.wrong_type(name))?;
        let exists = |id: &Id| match &decl.of {
            Some(Referent::Content(of)) => self.content.get(id).is_some_and(|item| item.content_type == *of),
            Some(Referent::Field) => self.fields.contains_key(id),
            Some(Referent::Tag) => self.tags.contains(id),
            Some(Referent::ContentType | Referent::String | Referent::Integer) | None => true,
        };
        if let Some(id) = named(given).find(|id| !exists(id)) {
            return Err(Error::new(ErrorCode::UnknownId).with("id", id));
        }
        outsider(self, decl, given).map_or_else(|| Ok(normalized(decl, value)), |id| Err(invalid_option(name, &id)))
    }
}
