//! Items' fields against their types, and formulas that depend on themselves.

use std::collections::HashSet;

use sheaf_engine::formula::Expr;
use sheaf_engine::model::{Character, Item, Referent, ValueDecl, ValueType};
use sheaf_engine::schema::{Role, segment};
use sheaf_engine::{Context, Error, Evaluation, Id, Rules};
use sheaf_files::pack_folder::Part;

use super::node::Node;
use super::source::Source;
use super::{Checker, Severity, one_of, suggestion};
use crate::packs::Game;
use crate::text::{error_as_written, tr};

/// The fields that a field's formula names.
fn reads(rules: &Rules, field: &Id) -> Vec<Id> {
    fn gather(node: &Expr, names: &mut Vec<String>) {
        names.extend(if let Expr::Name { path } = node { Some(path.join(".")) } else { None });
        for child in node.children() {
            gather(child, names);
        }
    }
    let Some(program) = rules.fields.get(field).and_then(|field| field.formula.as_ref()?.program()) else {
        return Vec::new();
    };
    let mut names = Vec::new();
    gather(program.tree(), &mut names);
    names.iter().filter_map(|name| rules.resolve_name(program.pack()?, name)).collect()
}

/// How an item's type declares a field. A template has the fields of the types that it goes on.
fn declaration<'r>(rules: &'r Rules, item: &Item, name: &str) -> Option<&'r ValueDecl> {
    let mut types = item.applies_to.iter().map(|query| &query.of).chain([&item.content_type]);
    types.find_map(|of| rules.item_field(of, name))
}

impl<'a> Checker<'a> {
    /// Each document that defines or overrides an item, with that item as it is loaded.
    pub(super) fn own_items<'r>(&self, rules: &'r Rules) -> Vec<(&'a Source, &'r Item)> {
        let loaded = |source: &'a Source| {
            let id = source.json["override"]
                .as_str()
                .map(Id::from)
                .or(source.json["id"].as_str().map(|id| Id::qualify(&self.pack, id)));
            Some((source, &**rules.content.get(&id?)?))
        };
        self.sources.of(Part::Item).filter_map(loaded).collect()
    }

    /// What loading leaves unchecked of items' fields: all of a template's, and what the values name.
    pub(super) fn items(&mut self, rules: &Rules) {
        for (source, item) in self.own_items(rules) {
            let fields = Node::top(source).entries("fields");
            for (name, value) in fields.iter().filter(|(_, value)| !value.json.is_null() && !value.has("formula")) {
                // Values for the other types are formulas, whose types loading has checked.
                let is_refused = |decl: &ValueDecl| {
                    !matches!(decl.kind, ValueType::Integer | ValueType::Decimal | ValueType::Boolean | ValueType::Dice)
                        && decl.read(&value.json.clone().into()).is_none()
                };
                match declaration(rules, item, name).filter(|decl| !is_refused(decl)) {
                    Some(decl) => self.named_by(rules, decl, value),
                    None if item.is_template() => self.refused_field(rules, item, name, value),
                    None => {}
                }
            }
        }
    }

    fn named_by(&mut self, rules: &Rules, decl: &ValueDecl, value: &Node) {
        self.tag_values(rules, decl, value);
        let Some(Referent::Content(of)) = &decl.of else { return };
        for member in value.members() {
            let named = member.json.as_str().and_then(|id| self.seen(rules, &rules.content, id));
            if let Some(item) = named.filter(|item| item.content_type != *of) {
                let cause = tr!("check-item-type", name = item.id.local(), of = of.local());
                self.report(Severity::Error, member.spot(), cause, None);
            }
        }
    }

    /// Says what is wrong with an item field that loading has refused.
    pub(super) fn field_error(&mut self, rules: &Rules, error: &Error, source: &Source) {
        let (Some(item), Some(name)) = (error.text("item").and_then(|id| rules.content.get(id)), error.text("field"))
        else {
            return self.report(Severity::Error, source.spot("", true), error_as_written(error), None);
        };
        match Node::at(source, &format!("/fields{}", segment(name))) {
            Some(value) => self.refused_field(rules, item, name, &value),
            None => {
                let cause = tr!("check-item-required", name = name, of = item.content_type.local());
                self.report(Severity::Error, source.spot("/fields", true), cause, None);
            }
        }
    }

    fn refused_field(&mut self, rules: &Rules, item: &Item, name: &str, value: &Node) {
        let Some(decl) = declaration(rules, item, name) else {
            let of = item.applies_to.first().map_or(&item.content_type, |query| &query.of);
            let declared = rules.content_types.get(of).into_iter().flat_map(|of| of.fields.keys());
            let hint = suggestion(name, declared.chain(rules.template_fields.keys()).map(Id::as_str))
                .unwrap_or_else(|| tr!("check-item-field-hint", of = of.local()));
            let cause = tr!("check-item-field", name = name, of = of.local());
            return self.report(Severity::Error, value.key_spot(), cause, Some(hint));
        };
        let options = rules.options_for(decl);
        let taken: Vec<&str> = options.iter().map(Id::local).collect();
        let is_outside = |member: &Node| member.json.as_str().is_some_and(|id| !taken.contains(&Id::from(id).local()));
        let is_a_choice = decl.kind == ValueType::Enum || decl.condition.is_some();
        let has_shape = value.json.is_array() == decl.kind.has_members();
        match value.members().into_iter().find(is_outside).filter(|_| is_a_choice && has_shape) {
            Some(member) => {
                let word = member.json.as_str().unwrap_or_default();
                let cause = tr!("check-not-taken", name = name, value = word);
                self.report(Severity::Error, member.spot(), cause, one_of(word, &taken));
            }
            None => {
                let hint = match decl.kind {
                    ValueType::List if has_shape && decl.of == Some(Referent::Integer) => tr!("check-integers-hint"),
                    ValueType::List if has_shape && decl.unique => tr!("check-unique-hint"),
                    ValueType::Set | ValueType::List => tr!("check-expected", kind = "list"),
                    ValueType::String | ValueType::Enum | ValueType::Id => tr!("check-expected", kind = "text"),
                    _ => tr!("check-expected", kind = "formula"),
                };
                self.report(Severity::Error, value.spot(), tr!("check-item-value", name = name), Some(hint));
            }
        }
    }

    /// The rules mustn't give every character more copies of a type than it may have.
    pub(super) fn standard_copies(&mut self, game: &Game) {
        let blank = Character::blank("", game.pins());
        let Ok(sheet) = Evaluation::new(&game.ruleset, blank.into(), &Context::default()) else { return };
        for limit in sheet.copy_limits() {
            let of = sheet.rules().content_types.get(&limit.content_type);
            let max = of.and_then(|of| of.copies.as_ref()?.max.as_ref()?.written().as_number());
            if let Some(max) = max.filter(|max| limit.count as f64 > *max) {
                let name = limit.content_type.local();
                let queries = self.sources.with_word("type", name);
                let query = queries.iter().find(|query| query.at.starts_with("/standardCopies/"));
                let spot = query.map_or_else(|| self.defined("contentTypes", name), Node::spot);
                let cause = tr!("check-standard-copies", of = name, count = limit.count, max = max);
                self.report(Severity::Error, spot, cause, None);
            }
        }
    }

    /// A decimal keeps six places, so a longer one isn't the number that it seems.
    pub(super) fn long_decimals(&mut self) {
        for (source, word) in self.sources.words().filter(|(_, word)| word.role == Role::Formula) {
            let is_long = |token: &&str| {
                let places = token.split_once('.').map(|(_, places)| places.trim_end_matches('0').len());
                places.is_some_and(|places| places > 6) && token.parse::<f64>().is_ok()
            };
            for number in
                word.text.split(|letter: char| !letter.is_alphanumeric() && !"._'\"".contains(letter)).filter(is_long)
            {
                let spot = source.text.spot_of(&source.whole(&word.at), number);
                self.report(Severity::Warning, spot, tr!("check-long-decimal", number = number), None);
            }
        }
    }

    pub(super) fn loops(&mut self, rules: &Rules) {
        let mut done = HashSet::new();
        for start in rules.fields.keys() {
            // Depth first, without recursion: a chain of fields may be long.
            let mut path: Vec<(Id, Vec<Id>)> =
                done.insert(start.clone()).then(|| (start.clone(), reads(rules, start))).into_iter().collect();
            while let Some((_, waiting)) = path.last_mut() {
                let Some(next) = waiting.pop() else {
                    path.pop();
                    continue;
                };
                if done.insert(next.clone()) {
                    path.push((next.clone(), reads(rules, &next)));
                } else if let Some(first) = path.iter().position(|(id, _)| *id == next).filter(|_| self.is_own(&next)) {
                    let round: Vec<&str> =
                        path[first..].iter().map(|(id, _)| id.local()).chain([next.local()]).collect();
                    let cause = tr!("check-loop", name = next.local(), path = round.join(" → "));
                    self.report(
                        Severity::Error,
                        self.defined("fields", next.local()),
                        cause,
                        Some(tr!("check-loop-hint")),
                    );
                }
            }
        }
    }
}
