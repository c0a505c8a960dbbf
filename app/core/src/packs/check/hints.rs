//! Display hints that name nothing or do nothing.

use std::collections::HashSet;

use sheaf_engine::model::{CompanionRole, Format, GroupKind, Hints, ValueDecl, ValueType, Visibility, Widget};
use sheaf_engine::schema::segment;
use sheaf_engine::{Id, Rules};

use super::{Checker, Severity, Spot, suggestion};
use crate::text::tr;

/// Finds the key or the value of a part of some hints.
type Place<'p, C> = &'p dyn Fn(&C, &str, bool) -> Spot;

/// A declaration, and any hints of its own.
type Hinted<'r> = (&'r ValueDecl, Option<&'r Hints>);

impl Checker<'_> {
    fn hint_spot(&self, section: &str, id: &str, at: &str, is_key: bool) -> Spot {
        self.sources
            .entry(section, id)
            .map_or_else(|| self.sources.start(), |(source, entry)| source.spot(&format!("{entry}{at}"), is_key))
    }

    pub(super) fn hints(&mut self, rules: &Rules) {
        let display = &rules.display;
        let mut placed = HashSet::new();
        for group in &display.groups {
            let fields = rules.fields_of(group);
            if group.pack == self.pack && group.kind == GroupKind::Fields && fields.is_empty() {
                let cause = tr!("check-empty-group", name = group.id.as_str());
                let hint = tr!("check-empty-group-hint", name = group.id.as_str());
                self.report(Severity::Warning, self.defined("display/groups", &group.id), cause, Some(hint));
            }
            placed.extend(fields.into_iter().map(|(id, _)| id));
        }
        placed.extend(display.fields.values().flat_map(|hints| &hints.with).map(|companion| &companion.field));
        for (id, field) in &rules.fields {
            let hints = display.fields.get(id);
            let is_placed = hints.is_some_and(|hints| {
                hints.hidden || hints.visibility == Some(Visibility::Primary) || !hints.groups.is_empty()
            });
            if self.is_own(id) && !is_placed && !placed.contains(id) {
                self.report(
                    Severity::Warning,
                    self.defined("fields", id.local()),
                    tr!("check-no-group", name = id.local()),
                    Some(tr!("check-no-group-hint")),
                );
            }
            if let Some(hints) = hints.filter(|hints| hints.pack == self.pack) {
                let spot =
                    |checker: &Self, at: &str, is_key| checker.hint_spot("display/fields", id.local(), at, is_key);
                let find = |other: &Id| Some((&rules.fields.get(other)?.decl, display.fields.get(other)));
                self.companions((id, &field.decl, hints), &find, &spot);
                self.field_hints(rules, hints, &spot);
                self.value_hints(hints, &field.decl, &spot);
            }
        }
        for (id, of) in display.types.iter().filter_map(|(id, hints)| Some((id, (hints, rules.content_types.get(id)?))))
        {
            let of_items = || {
                rules
                    .content
                    .values()
                    .filter(|item| item.content_type == *id || item.is_template())
                    .flat_map(|item| &item.state)
            };
            let declared =
                |key: &Id| of.1.state.iter().chain(of_items()).find(|(name, _)| *name == key).map(|(_, decl)| decl);
            let state = of.0.state.iter().map(|(key, hints)| ("state", key, hints, declared(key)));
            let fields = of.0.fields.iter().map(|(name, hints)| ("fields", name, hints, rules.item_field(id, name)));
            for (section, key, hints, decl) in
                state.chain(fields).filter(|(_, _, hints, _)| hints.pack == self.pack).collect::<Vec<_>>()
            {
                let spot = |checker: &Self, at: &str, is_key| {
                    checker.hint_spot("display/types", id.local(), &format!("/{section}{}{at}", segment(key)), is_key)
                };
                match decl {
                    Some(decl) => {
                        self.value_hints(hints, decl, &spot);
                        self.companions(
                            (key, decl, hints),
                            &|other| Some((declared(other)?, of.0.state.get(other))),
                            &spot,
                        );
                    }
                    None if of.1.computed.contains_key(key) => {}
                    None => {
                        let hint = suggestion(key, of.1.state.keys().chain(of.1.fields.keys()).map(Id::as_str));
                        self.report(
                            Severity::Warning,
                            spot(self, "", true),
                            tr!("check-hint-for-nothing", name = key.as_str(), of = id.local()),
                            hint,
                        );
                    }
                }
            }
        }
    }

    fn field_hints(&mut self, rules: &Rules, hints: &Hints, spot: Place<Self>) {
        for (position, name) in hints.groups.iter().enumerate() {
            let at = format!("/groups/{position}");
            match rules.display.groups.iter().find(|group| group.id == *name) {
                None => {
                    let hint = suggestion(name, rules.display.groups.iter().map(|group| group.id.as_str()))
                        .or(Some(tr!("check-group-hint")));
                    self.report(
                        Severity::Error,
                        spot(self, &at, false),
                        tr!("check-no-such", kind = "group", name = name.as_str()),
                        hint,
                    );
                }
                Some(group) if group.kind != GroupKind::Fields => self.report(
                    Severity::Warning,
                    spot(self, &at, false),
                    tr!("check-group-kind", name = name.as_str()),
                    None,
                ),
                Some(_) if hints.hidden => {
                    self.report(Severity::Warning, spot(self, &at, false), tr!("check-hidden-hint"), None)
                }
                Some(_) => {}
            }
        }
        for (position, roll) in hints.rolls.iter().enumerate() {
            let of_roll = |checker: &Self, at: &str, is_key| spot(checker, &format!("/rolls/{position}{at}"), is_key);
            self.written_params(rules, &roll.action, &roll.params, &of_roll);
        }
    }

    /// `find` looks a companion up.
    fn companions<'r>(
        &mut self,
        (id, decl, hints): (&Id, &ValueDecl, &Hints),
        find: &dyn Fn(&Id) -> Option<Hinted<'r>>,
        spot: Place<Self>,
    ) {
        for (position, companion) in hints.with.iter().enumerate() {
            let name = companion.field.local();
            let cause = match find(&companion.field) {
                None => tr!("check-no-such", kind = "other", name = name),
                _ if companion.field == *id => tr!("check-companion-itself"),
                _ if hints.with[..position].iter().any(|earlier| earlier.role == companion.role) => {
                    tr!("check-companion-role")
                }
                Some((_, Some(its))) if its.hidden => tr!("check-companion-hidden", name = name),
                Some((_, Some(its))) if !its.with.is_empty() => tr!("check-companion-chain", name = name),
                Some((its, _))
                    if companion.role != CompanionRole::Detail
                        && !(decl.kind.is_numeric() && its.kind.is_numeric()) =>
                {
                    tr!("check-companion-number")
                }
                Some(_) => continue,
            };
            self.report(Severity::Error, spot(self, &format!("/with/{position}"), true), cause, None);
        }
    }

    fn value_hints(&mut self, hints: &Hints, decl: &ValueDecl, spot: Place<Self>) {
        let has_max = decl.max.is_some()
            || hints.input.max.is_some()
            || hints.with.iter().any(|companion| companion.role == CompanionRole::Max);
        let widget = match hints.input.widget {
            Some(widget) if !widget.suits(decl.kind) => Some((tr!("check-widget-type"), None)),
            Some(Widget::Dots | Widget::Track) if !has_max => {
                Some((tr!("check-widget-max"), Some(tr!("check-widget-max-hint"))))
            }
            _ => None,
        };
        if let Some((cause, hint)) = widget {
            self.report(Severity::Warning, spot(self, "/input/widget", true), cause, hint);
        }
        if !decl.kind.is_numeric()
            && hints.format != Format::Plain
            && (decl.kind, &hints.format) != (ValueType::Dice, &Format::Dice)
        {
            self.report(Severity::Warning, spot(self, "/format", true), tr!("check-format-type"), None);
        }
    }
}
