//! Fields, content types, state keys and views that are declared as the format doesn't allow.

use sheaf_engine::formula::{Expr, Root, parse};
use sheaf_engine::model::{ContentType, Item, ValueDecl, ValueType};
use sheaf_engine::{Id, Rules};
use sheaf_files::pack_folder::Part;

use super::node::{Holder, Node};
use super::shapes::quoted;
use super::{Checker, Severity, one_of};
use crate::text::tr;

const RESERVED_TYPES: [&str; 6] = ["template", "field", "tag", "string", "integer", "contentType"];

/// What `self` has whatever the item is.
pub(super) const CORE_PROPERTIES: [&str; 6] = ["id", "item", "templates", "equipped", "quantity", "appliedBy"];

/// The state keys of a content type, or of an item and its type.
fn state_keys<'r>(of: Option<&'r ContentType>, item: Option<&'r Item>) -> Vec<(&'r Id, &'r ValueDecl)> {
    item.into_iter().flat_map(|item| &item.state).chain(of.into_iter().flat_map(|of| &of.state)).collect()
}

impl Checker<'_> {
    fn reserved(&mut self, name: &str, node: &Node, reserved: &[&str]) {
        if reserved.contains(&name) {
            let hint = tr!("check-reserved-hint", list = quoted(reserved.iter().copied()));
            self.report(Severity::Error, node.key_spot(), tr!("check-reserved", name = name), Some(hint));
        }
    }

    /// The checks that need nothing but the documents. A reserved name may be why a pack doesn't load.
    pub(super) fn reserved_names(&mut self) {
        let types = self.sources.section("contentTypes");
        for (name, of) in &types {
            self.reserved(name, of, &RESERVED_TYPES);
        }
        let items = self.sources.of(Part::Item).map(Node::top);
        for declarer in types.into_iter().map(|(_, of)| of).chain(items) {
            for (name, node) in declarer.entries("state").into_iter().chain(declarer.entries("computed")) {
                self.reserved(name, &node, &CORE_PROPERTIES);
            }
        }
        for (id, field) in self.sources.section("fields") {
            let first = id.split('.').next().unwrap_or_default();
            let is_a_name = id.contains(['{', '-']) || matches!(parse(id), Ok(Expr::Name { .. }));
            if Root::named(first).is_some() {
                let hint = tr!("check-field-root-hint");
                self.report(Severity::Warning, field.key_spot(), tr!("check-field-root", name = first), Some(hint));
            } else if !is_a_name && field.source.outline.faults.iter().all(|fault| fault.at != field.at) {
                self.report(Severity::Warning, field.key_spot(), tr!("check-field-keyword", name = id), None);
            }
        }
        for action in self.sources.listed_under("actions") {
            for (name, role) in action.entries("participants") {
                self.reserved(name, &role, &["self"]);
            }
        }
    }

    pub(super) fn declarations(&mut self, rules: &Rules) {
        for (name, node) in self.sources.section("contentTypes") {
            if let Some(of) = self.seen(rules, &rules.content_types, name) {
                self.own_values(&node, &state_keys(Some(of), None));
            }
        }
        for (source, item) in self.own_items(rules) {
            let under = item.applies_to.first().and_then(|query| rules.content_types.get(&query.of));
            self.own_values(&Node::top(source), &state_keys(rules.type_of(item).or(under).map(|of| &**of), Some(item)));
        }
        for (_, field) in self.sources.section("fields") {
            let Some(name_from) = field.get("nameFrom") else { continue };
            let named = name_from.json.as_str().unwrap_or_default();
            if self.seen(rules, &rules.fields, named).is_some_and(|named| named.decl.kind != ValueType::String) {
                self.report(Severity::Error, name_from.spot(), tr!("check-name-from-field", name = named), None);
            }
        }
        for (_, field) in self.sources.section("templateFields") {
            if let Some(mark) = field.get("perCopy").filter(|mark| mark.json == true) {
                self.report(Severity::Error, mark.key_spot(), tr!("check-per-copy"), None);
            }
        }
        for declaration in self.sources.with_word("type", "enum") {
            self.open_enum(&declaration);
        }
        self.views(rules);
    }

    /// The `nameFrom` and the computed values of a content type or an item.
    fn own_values(&mut self, declarer: &Node, state: &[(&Id, &ValueDecl)]) {
        if let Some((key, node)) = declarer.text("nameFrom").zip(declarer.get("nameFrom")) {
            let strings = state.iter().filter(|(_, decl)| decl.kind == ValueType::String);
            let strings: Vec<&str> = strings.map(|(key, _)| key.as_str()).collect();
            if !strings.contains(&key) {
                let hint = one_of(key, &strings).unwrap_or_else(|| tr!("check-name-from-hint"));
                self.report(Severity::Error, node.spot(), tr!("check-name-from-state", name = key), Some(hint));
            }
        }
        for (name, node) in declarer.entries("computed") {
            if state.iter().any(|(key, _)| **key == name) {
                self.report(Severity::Error, node.key_spot(), tr!("check-computed-is-state", name = name), None);
            }
        }
    }

    /// Other packs can add values only to an enum that has an address.
    fn open_enum(&mut self, declaration: &Node) {
        let Some(mark) = declaration.get("open").filter(|mark| mark.json == true) else { return };
        let is_allowed = match (declaration.holder(), &declaration.path()[..]) {
            (Holder::Item(_), ["state", _]) | (Holder::Item(_) | Holder::Rules, ["actions", _, "params", _]) => true,
            (Holder::Type(_), [_, _, "fields" | "state", _]) => true,
            // The others under `fields` are views, which follow the field that they read.
            (_, [.., "fields", _] | ["viewFields", ..]) => true,
            _ => false,
        };
        if !is_allowed {
            self.report(Severity::Error, mark.key_spot(), tr!("check-open"), Some(tr!("check-open-hint")));
        }
    }

    /// What link slots, roles and auras read of other characters.
    fn views(&mut self, rules: &Rules) {
        let sets = self.sources.section("viewFields");
        let slots: Vec<Node> = self.sources.section("links").into_iter().map(|(_, slot)| slot).collect();
        let actions = self.sources.listed_under("actions");
        let roles: Vec<Node> =
            actions.iter().flat_map(|own| own.entries("participants")).map(|(_, role)| role).collect();
        let auras = self.sources.listed_under("auras");
        for (readers, reads_own_game) in [(&slots, false), (&roles, true), (&auras, false)] {
            for reader in readers {
                let shared = sets.iter().find(|(name, _)| reader.text("fields") == Some(name));
                let fields = shared.map_or_else(|| reader.entries("fields"), |(_, set)| set.children());
                let is_known = reader.text("pack").is_none_or(|pack| rules.packs.contains_key(pack));
                for (id, field) in fields.iter().filter(|(id, _)| !id.contains('{')) {
                    self.reserved(id, field, &["id"]);
                    let is_below = |other: &str| other.strip_prefix(id).is_some_and(|rest| rest.starts_with('.'));
                    if let Some((other, _)) = fields.iter().find(|(other, _)| is_below(other)) {
                        let cause = tr!("check-view-nested", name = *id, other = *other);
                        self.report(Severity::Error, field.key_spot(), cause, None);
                    }
                    if is_known {
                        self.view_field(rules, id, field, reads_own_game);
                    }
                }
            }
        }
    }

    fn view_field(&mut self, rules: &Rules, id: &str, field: &Node, must_exist: bool) {
        let read = self.seen(rules, &rules.fields, id).map(|read| &read.decl);
        let kind = field.get("type").and_then(|kind| sheaf_engine::Error::read::<ValueType>(kind.json).ok());
        if must_exist && id != "id" && read.map(|read| read.kind) != kind {
            self.report(
                Severity::Error,
                field.key_spot(),
                tr!("check-view-field", name = id),
                Some(tr!("check-view-hint")),
            );
        } else if let Some(mark) = field.get("open").filter(|mark| mark.json == true)
            && read.is_none_or(|read| !read.open)
        {
            self.report(Severity::Error, mark.key_spot(), tr!("check-view-open", name = id), None);
        }
    }
}
