//! Display hints that name nothing or do nothing.

use std::collections::HashSet;

use sheaf_engine::model::{CompanionRole, Format, GroupKind, Hints, ValueDecl, ValueType, Visibility, Widget};
use sheaf_engine::schema::segment;
use sheaf_engine::{Id, Rules};

use super::{Checker, Severity, Spot, suggestion};
use crate::text::tr;

impl Checker<'_> {
    fn hint_spot(&self, section: &str, id: &str, at: &str) -> Spot {
        self.sources.entry(section, id).map_or_else(
            || self.sources.start(),
            |(source, entry)| source.spot(&format!("{entry}{at}"), !at.starts_with("/groups/")),
        )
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
                let spot = |checker: &Self, at: &str| checker.hint_spot("display/fields", id.local(), at);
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
            let state = of.0.state.iter().map(|(key, hints)| {
                (
                    "state",
                    key,
                    hints,
                    of.1.state.iter().chain(of_items()).find(|(name, _)| *name == key).map(|(_, decl)| decl),
                )
            });
            let fields = of.0.fields.iter().map(|(name, hints)| ("fields", name, hints, rules.item_field(id, name)));
            for (section, key, hints, decl) in
                state.chain(fields).filter(|(_, _, hints, _)| hints.pack == self.pack).collect::<Vec<_>>()
            {
                let spot = |checker: &Self, at: &str| {
                    checker.hint_spot("display/types", id.local(), &format!("/{section}{}{at}", segment(key)))
                };
                match decl {
                    Some(decl) => self.value_hints(hints, decl, &spot),
                    None if of.1.computed.contains_key(key) => {}
                    None => {
                        let hint = suggestion(key, of.1.state.keys().chain(of.1.fields.keys()).map(Id::as_str));
                        self.report(
                            Severity::Warning,
                            spot(self, ""),
                            tr!("check-hint-for-nothing", name = key.as_str(), of = id.local()),
                            hint,
                        );
                    }
                }
            }
        }
    }

    fn field_hints(&mut self, rules: &Rules, hints: &Hints, spot: &dyn Fn(&Self, &str) -> Spot) {
        for (position, name) in hints.groups.iter().enumerate() {
            let at = format!("/groups/{position}");
            match rules.display.groups.iter().find(|group| group.id == *name) {
                None => {
                    let hint = suggestion(name, rules.display.groups.iter().map(|group| group.id.as_str()))
                        .or(Some(tr!("check-group-hint")));
                    self.report(
                        Severity::Error,
                        spot(self, &at),
                        tr!("check-no-such", kind = "group", name = name.as_str()),
                        hint,
                    );
                }
                Some(group) if group.kind != GroupKind::Fields => {
                    self.report(Severity::Warning, spot(self, &at), tr!("check-group-kind", name = name.as_str()), None)
                }
                Some(_) if hints.hidden => {
                    self.report(Severity::Warning, spot(self, &at), tr!("check-hidden-hint"), None)
                }
                Some(_) => {}
            }
        }
        for (position, roll) in hints.rolls.iter().enumerate() {
            let Some(action) = rules.actions.get(&roll.action) else { continue };
            for name in roll.params.keys().filter(|name| !action.params.contains_key(*name)) {
                let at = format!("/rolls/{position}/params{}", segment(name));
                let hint = suggestion(name, action.params.keys().map(Id::as_str));
                self.report(
                    Severity::Error,
                    spot(self, &at),
                    tr!("check-no-param", name = name.as_str(), action = roll.action.local()),
                    hint,
                );
            }
        }
    }

    fn value_hints(&mut self, hints: &Hints, decl: &ValueDecl, spot: &dyn Fn(&Self, &str) -> Spot) {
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
            self.report(Severity::Warning, spot(self, "/input/widget"), cause, hint);
        }
        if !decl.kind.is_numeric()
            && hints.format != Format::Plain
            && (decl.kind, &hints.format) != (ValueType::Dice, &Format::Dice)
        {
            self.report(Severity::Warning, spot(self, "/format"), tr!("check-format-type"), None);
        }
    }
}
