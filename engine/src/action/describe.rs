//! What starting an action takes, so that an app can build its form.

use std::ops::Not;

use super::ActionInput;
use super::arguments::{participants, roles_root, situational};
use super::frame::Owner;
use super::params::{Declared, Origin, Parameters};
use super::runner::unknown_action;
use crate::base::{Error, Id, Literal, Map};
use crate::formula::{Formula, Record, Root, Value};
use crate::model::{Amount, Bounds, Param, Referent, Results, ValueDecl, ValueType};
use crate::sheet::{ActionRef, Evaluation, OfferedAction, outputs};

outputs! {
    pub struct ActionDescription {
        pub action: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub entry: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub source: Option<Id>,
        /// The action that its text keys are built from.
        pub defined_by: Id,
        pub tags: Vec<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub results: Option<Results>,
        /// Its own, then those that content adds.
        pub params: Vec<DescribedParam>,
        pub participants: Vec<DescribedRole>,
    }

    pub struct DescribedParam {
        pub name: Id,
        /// The content whose text names it: an item, `<pack>:types.<type>` or `<pack>:rules`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub added_by: Option<Id>,
        #[serde(rename = "type")]
        pub kind: ValueType,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub of: Option<Referent>,
        pub required: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub default: Option<Literal>,
        /// Whether the content that offers the action gives its value.
        #[serde(skip_serializing_if = "Not::not")]
        pub fixed: bool,
        /// Whether the run works its value out.
        #[serde(skip_serializing_if = "Not::not")]
        pub derived: bool,
        /// A fixed parameter's value. [`Evaluation::describe_filled`] also gives a derived one's.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<Literal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub min: Option<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub max: Option<Amount>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub added_bounds: Vec<AddedBound>,
        /// An enum's values.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub values: Vec<Id>,
        /// Every item, field or tag that it takes, if it names any of those.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub options: Option<Vec<Id>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub label: Option<Id>,
        /// As its pack declares it.
        #[serde(skip)]
        pub declaration: Param,
        /// The pack that declares it, whose text has its `label`.
        #[serde(skip)]
        pub pack: Id,
    }

    /// Bounds that some content puts on a parameter.
    pub struct AddedBound {
        pub added_by: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub min: Option<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub max: Option<Amount>,
    }

    pub struct DescribedRole {
        pub role: Id,
        pub min: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub max: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pack: Option<Id>,
    }
}

impl DescribedParam {
    /// Whether the app gives its value.
    pub fn is_asked(&self) -> bool {
        !self.fixed && !self.derived
    }

    /// The range that its own bounds and the added ones leave.
    pub fn range(&self) -> Bounds {
        let mins = self.added_bounds.iter().map(|added| added.min).chain([self.min]);
        let maxes = self.added_bounds.iter().map(|added| added.max).chain([self.max]);
        Bounds {
            min: mins.flatten().map(|bound| bound.0).reduce(f64::max),
            max: maxes.flatten().map(|bound| bound.0).reduce(f64::min),
        }
    }
}

impl Evaluation {
    /// `describeAction`. Bounds that depend on other parameters are left out.
    pub fn describe(&self, action: &ActionRef) -> Result<ActionDescription, Error> {
        self.description(action, None)
    }

    /// The same for a form that is being filled in. Derived parameters have their values, and bounds follow the
    /// parameters and situational choices so far. Whatever depends on a missing or unfit value is left out.
    pub fn describe_filled(&self, input: &ActionInput) -> Result<ActionDescription, Error> {
        self.description(&input.action, Some(input))
    }

    fn description(&self, wanted: &ActionRef, input: Option<&ActionInput>) -> Result<ActionDescription, Error> {
        let offered = self.action(wanted).ok_or_else(|| unknown_action(wanted))?;
        let action = &*offered.definition;
        let owner = Owner::of(self, offered);
        let situational = input.and_then(|input| situational(self, &input.situational).ok()).unwrap_or_default();
        let mut parameters = Parameters::new(self, &offered.listing.action, action, &owner, &situational);
        parameters.add_from_content(&offered.tags);
        let mut fixed = Map::default();
        for (name, formula) in &offered.fixed {
            fixed.extend(
                self.arguments(&Map::from_iter([(name.clone(), formula.clone())]), &owner.roots).unwrap_or_default(),
            );
        }
        let values = input.map(|input| {
            let roles = roles_root(&participants(action, &input.participants).unwrap_or_default());
            values_so_far(&parameters, |name| fixed.get(name).or(input.params.get(name)), &roles)
        });
        let mut params = Vec::new();
        for (name, declared) in &parameters.all {
            let mut param = self.describe_param(name, declared, &parameters, values.as_ref());
            if offered.fixed.contains_key(name) {
                param.fixed = true;
                param.required = false;
                param.value = fixed.get(name).cloned();
            }
            params.push(param);
        }
        let roles = action.participants.iter();
        Ok(ActionDescription {
            action: offered.listing.action.clone(),
            entry: offered.listing.entry.clone(),
            source: offered.listing.source.clone(),
            defined_by: offered.listing.action.clone(),
            tags: offered.tags.clone(),
            results: match &action.results {
                Some(Results::Bands { bands }) => Some(Results::Bands { bands: bands.local().into() }),
                listed => listed.clone(),
            },
            params,
            participants: roles
                .map(|(name, role)| DescribedRole {
                    role: name.clone(),
                    min: role.min,
                    max: role.max,
                    pack: role.pack.clone(),
                })
                .collect(),
        })
    }

    fn describe_param(
        &self,
        name: &Id,
        declared: &Declared,
        all: &Parameters,
        values: Option<&Value>,
    ) -> DescribedParam {
        let Declared { param, origin, added_bounds } = declared;
        let bound = |formula: &Option<Formula>, origin: &Origin| {
            let formula = formula.as_ref().filter(|formula| values.is_some() || !formula.reads(&[Root::Params]))?;
            all.bound(formula, origin, values.unwrap_or(&Value::Null)).ok().map(Amount)
        };
        let added_bounds = added_bounds.iter().map(|(range, origin)| AddedBound {
            added_by: origin.added_by.clone().unwrap_or_default(),
            min: bound(&range.min, origin),
            max: bound(&range.max, origin),
        });
        let has_options = matches!(param.of, Some(Referent::Field | Referent::Tag | Referent::Content(_)));
        DescribedParam {
            name: name.clone(),
            added_by: origin.added_by.clone(),
            kind: param.kind,
            of: param.of.clone(),
            required: param.is_required_param(),
            default: param.default_for(self, &origin.roots).map(|default| default.to_literal()),
            fixed: false,
            derived: param.is_derived(),
            value: values.filter(|_| param.is_derived()).and_then(|values| values.get(name)).map(Value::to_literal),
            min: bound(&param.min, origin),
            max: bound(&param.max, origin),
            added_bounds: added_bounds.collect(),
            values: param.values.clone(),
            options: has_options.then(|| all.options(declared)),
            label: param.label.clone(),
            declaration: Param::clone(param),
            pack: origin.pack.clone(),
        }
    }

    /// What a picker offers for one of an action's parameters. A number or free text has no options.
    pub fn param_options(&self, offered: &OfferedAction, decl: &ValueDecl) -> Vec<Id> {
        let owner = Owner::of(self, offered);
        let situational = Map::default();
        let param = Param { decl: decl.clone(), formula: None };
        let parameters = Parameters::new(self, &offered.listing.action, &offered.definition, &owner, &situational);
        parameters.options(&parameters.own(&param))
    }
}

/// The `params` root, without the values that can't be had yet.
fn values_so_far<'a>(parameters: &Parameters, given: impl Fn(&Id) -> Option<&'a Literal>, roles: &Value) -> Value {
    let mut values = Record::default();
    for (name, declared) in &parameters.all {
        if let Ok(Some(value)) = parameters.take(name, declared, given(name)) {
            values.set(name.clone(), value);
        }
    }
    for (name, declared) in &parameters.all {
        if let Ok(Some(value)) = parameters.derive(declared, &values, roles) {
            values.set(name.clone(), value);
        }
    }
    values.into()
}
