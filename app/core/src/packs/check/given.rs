//! The parameters that one part of a pack gives to an action.

use sheaf_engine::formula::{Bindings, Formula, Record, Root};
use sheaf_engine::model::{Action, Field, MaybeComputed, Referent, ValueDecl, ValueType};
use sheaf_engine::schema::segment;
use sheaf_engine::{Id, Literal, Map, Rules};

use super::node::{Holder, Node};
use super::{Checker, Severity, Spot, one_of, suggestion};
use crate::text::{plain_number, tr, translate};

/// Whether a parameter's `where` rules a field out. With computed tags, only a sheet can tell.
fn rules_out(rules: &Rules, condition: &Formula, field: &Field) -> bool {
    let tags: Option<Vec<Id>> = field.tags.iter().map(|tag| MaybeComputed::written(tag).cloned()).collect();
    tags.is_some_and(|tags| {
        let kind = serde_json::json!(field.decl.kind);
        let view = Record::default().with("id", &field.id).with("type", kind.as_str().unwrap_or_default());
        condition.holds(rules, &Bindings::of(Root::Item, view.with("tags", &tags[..]))) == Ok(false)
    })
}

impl Checker<'_> {
    pub(super) fn given_params(&mut self, rules: &Rules) {
        let added = self.sources.with_word("op", "params").into_iter().flat_map(|effect| effect.entries("value"));
        let added_derived: Vec<&str> = added.filter(|(_, decl)| decl.has("formula")).map(|(name, _)| name).collect();
        for giver in self.sources.with_key("use") {
            // With a `source` or an `entry`, the action may be the content's own.
            let action = giver.text("use").and_then(|id| self.seen(rules, &rules.actions, id));
            let Some(action) = action.filter(|_| !giver.has("source") && !giver.has("entry")) else { continue };
            let is_a_listing = matches!(giver.path()[..], [.., "actions", _]);
            for (name, given) in giver.entries("params") {
                match action.params.get(name) {
                    Some(decl) if decl.formula.is_some() => self.derived(name, given.key_spot()),
                    None if is_a_listing && added_derived.contains(&name) => self.derived(name, given.key_spot()),
                    // A listing may fix a parameter that an effect adds.
                    None if !is_a_listing => self.undeclared(Severity::Warning, action, name, given.key_spot()),
                    _ => {}
                }
            }
        }
        for offer in self.sources.listed_under("followUps").iter().filter(|offer| offer.holder() == Holder::Rules) {
            let Some(action) = offer.text("action").and_then(|id| self.seen(rules, &rules.actions, id)) else {
                continue;
            };
            for (name, given) in offer.entries("params") {
                if action.params.get(name).is_some_and(|decl| decl.formula.is_some()) {
                    self.derived(name, given.key_spot());
                }
            }
        }
        for start in rules.creation.iter().filter(|start| start.pack == self.pack).collect::<Vec<_>>() {
            if let Some((source, at)) = self.sources.entry("creation", start.id.local()) {
                let spot = |_: &Self, within: &str, is_key| source.spot(&format!("{at}{within}"), is_key);
                self.written_params(rules, &start.action, &start.params, &spot);
            }
        }
    }

    fn derived(&mut self, name: &str, spot: Spot) {
        self.report(
            Severity::Error,
            spot,
            tr!("check-derived-param", name = name),
            Some(tr!("check-derived-param-hint")),
        );
    }

    fn undeclared(&mut self, severity: Severity, action: &Action, name: &str, spot: Spot) {
        let hint = suggestion(name, action.params.keys().map(Id::as_str));
        self.report(severity, spot, tr!("check-no-param", name = name, action = action.id.local()), hint);
    }

    /// The parameters of a follow-up's `create`, for the action of the start that it names.
    pub(super) fn start_params(&mut self, action: &Action, create: &Node) {
        for (name, given) in create.entries("params") {
            match action.params.get(name) {
                Some(decl) if decl.formula.is_some() => self.derived(name, given.key_spot()),
                Some(_) => {}
                None => self.undeclared(Severity::Error, action, name, given.key_spot()),
            }
        }
    }

    /// Checks parameters that are given as plain values. `spot` finds the key or the value of a part below their giver.
    pub(super) fn written_params(
        &mut self,
        rules: &Rules,
        action: &Id,
        params: &Map<Literal>,
        spot: &dyn Fn(&Self, &str, bool) -> Spot,
    ) {
        let Some(action) = rules.actions.get(action) else { return };
        for (name, value) in params {
            let at = format!("/params{}", segment(name));
            match action.params.get(name) {
                None => self.undeclared(Severity::Error, action, name, spot(self, &at, true)),
                Some(decl) if decl.formula.is_some() => self.derived(name, spot(self, &at, true)),
                Some(decl) => {
                    if let Some((cause, hint)) = self.misfit(rules, name, decl, value) {
                        self.report(Severity::Error, spot(self, &at, false), cause, hint);
                    }
                }
            }
        }
    }

    /// Why a parameter doesn't take a value, and a hint.
    fn misfit(&self, rules: &Rules, name: &str, decl: &ValueDecl, value: &Literal) -> Option<(String, Option<String>)> {
        let word = value.to_string();
        let among =
            |taken: Vec<&str>| Some((tr!("check-not-taken", name = name, value = &word), one_of(&word, &taken)));
        if decl.read(value).is_none() {
            if decl.kind == ValueType::Enum {
                return among(decl.values.iter().map(Id::as_str).collect());
            }
            let kind = translate(&format!("type-{}", serde_json::json!(decl.kind).as_str()?), None)?;
            return Some((tr!("error-wrong-type", target = format!("`{name}`"), expected = kind), None));
        }
        if let Some(number) = value.as_number() {
            let bound = |formula: &Option<Formula>| formula.as_ref()?.written().as_number();
            let target = format!("`{name}`");
            if let Some(min) = bound(&decl.min).filter(|min| number < *min) {
                return Some((tr!("error-out-of-range-min", target = target, min = plain_number(min)), None));
            }
            let max = bound(&decl.max).filter(|max| number > *max)?;
            return Some((tr!("error-out-of-range-max", target = target, max = plain_number(max)), None));
        }
        let written = value.as_text()?;
        let taken: Vec<&Id> = match decl.of.as_ref()? {
            Referent::Field => {
                let is_taken =
                    |field: &Field| decl.condition.as_ref().is_none_or(|test| !rules_out(rules, test, field));
                if self.seen(rules, &rules.fields, written).is_some_and(|field| is_taken(field)) {
                    return None;
                }
                rules.fields.values().filter(|field| is_taken(field)).map(|field| &field.id).collect()
            }
            Referent::Content(of) => {
                if self.seen(rules, &rules.content, written).is_some_and(|item| item.content_type == *of) {
                    return None;
                }
                rules.items_of(of).map(|item| &item.id).collect()
            }
            _ => return None,
        };
        let local = written.rsplit(':').next().unwrap_or(written);
        let hint = one_of(local, &taken.into_iter().map(Id::local).collect::<Vec<_>>());
        Some((tr!("check-not-taken", name = name, value = local), hint))
    }
}
