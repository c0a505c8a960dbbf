//! An action's parameters as a form has them, with those that content adds.

use sheaf_engine::action::{ActionInput, DescribedParam};
use sheaf_engine::layout::TextKey;
use sheaf_engine::model::Param;
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Evaluation, Id, Literal, Map};

use super::form::Limits;
use super::{FormField, Slot};
use crate::text::Wording;

#[derive(Default)]
pub(crate) struct Params {
    /// Those that are left for the player to give.
    pub fields: Vec<FormField>,
    /// Those that the rules work out from the rest: "Heat: 4".
    pub worked_out: Vec<String>,
}

impl Params {
    /// `fixed` are those that the place where the action was started gives it.
    pub fn new(sheet: &Evaluation, input: &ActionInput, fixed: &Map<Literal>) -> Self {
        let mut params = Self::default();
        let Ok(description) = sheet.describe_filled(input) else { return params };
        let words = Wording::new(sheet);
        for param in &description.params {
            let (label, roots) = naming(&words, &description.defined_by, param);
            let decl = &param.declaration.decl;
            if param.is_asked() && !fixed.contains_key(&param.name) {
                let limits = Limits {
                    options: param.options.clone().unwrap_or_else(|| sheet.rules().options_for(decl)),
                    default: param.default.clone(),
                    bounds: param.range(),
                };
                let named = (Slot::Param(param.name.clone()), label);
                let value = input.params.get(&param.name).cloned();
                params.fields.push(FormField::within(&words, named, &roots, decl, limits, value));
            } else if param.derived
                && let Some(value) = &param.value
            {
                params.worked_out.push(format!("{label}: {}", words.declared_value(&roots, Some(decl), value)));
            }
        }
        params
    }
}

/// A parameter's label, and the roots of its text.
fn naming(words: &Wording, action: &Id, param: &DescribedParam) -> (String, Vec<TextKey>) {
    let name = &param.name;
    match &param.added_by {
        Some(content) => {
            (words.added_param(content, name, Some(&param.declaration.decl)), words.added_param_keys(content, name))
        }
        None => (words.param(action, name), words.param_keys(action, name)),
    }
}

/// How an action, or the content that adds to it, declares a parameter.
pub fn declaration(sheet: &Evaluation, action: &ActionRef, name: &Id) -> Option<Param> {
    if let Some(own) = sheet.action(action)?.definition.params.get(name) {
        return Some(own.clone());
    }
    let added = sheet.describe(action).ok()?.params.into_iter().find(|param| param.name == *name)?;
    Some(added.declaration)
}

/// The same input, with each number that is out of its range moved to the nearest end.
pub(super) fn within_bounds(sheet: &Evaluation, input: &ActionInput) -> ActionInput {
    let mut moved = input.clone();
    let Ok(description) = sheet.describe_filled(input) else { return moved };
    for param in description.params.iter().filter(|param| param.is_asked()) {
        let value = input.params.get(&param.name).or(param.default.as_ref());
        if let Some(number) = value.and_then(Literal::as_number) {
            moved.params.insert(param.name.clone(), Literal::number(param.range().clamp(number)));
        }
    }
    moved
}
