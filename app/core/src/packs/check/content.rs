//! Items' fields against their types, and formulas that depend on themselves.

use std::collections::HashSet;

use sheaf_engine::formula::Expr;
use sheaf_engine::model::{Item, ValueType};
use sheaf_engine::schema::segment;
use sheaf_engine::{Id, Literal, Rules};
use sheaf_files::pack_folder::Part;

use super::shapes::quoted;
use super::source::Source;
use super::{Checker, Severity, suggestion};
use crate::text::tr;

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

    pub(super) fn items(&mut self, rules: &Rules) {
        for (source, item) in self.own_items(rules) {
            let of = item.applies_to.first().map_or(&item.content_type, |query| &query.of);
            let Some(declared) = rules.content_types.get(of).map(|of| &of.fields) else { continue };
            let mut has_strays = false;
            for (name, value) in
                source.json["fields"].as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
            {
                let at = format!("/fields{}", segment(name));
                let others = item.applies_to.iter().find_map(|query| rules.item_field(&query.of, name));
                let Some(decl) = rules.item_field(of, name).or(others) else {
                    let known = || declared.keys().chain(rules.template_fields.keys()).map(Id::as_str);
                    let hint =
                        suggestion(name, known()).unwrap_or_else(|| tr!("check-item-field-hint", of = of.local()));
                    self.report(
                        Severity::Error,
                        source.spot(&at, true),
                        tr!("check-item-field", name = name, of = of.local()),
                        Some(hint),
                    );
                    has_strays = true;
                    continue;
                };
                // The others are formulas, whose types loading has checked.
                let is_plain =
                    matches!(decl.kind, ValueType::String | ValueType::Enum | ValueType::Id | ValueType::Set);
                if is_plain && decl.read(&Literal::from(value.clone())).is_none() {
                    let known = || decl.values.iter().map(Id::as_str);
                    let (cause, hint) = match (decl.kind, value.as_str()) {
                        (ValueType::Enum, Some(word)) => (
                            tr!("check-unknown-word", word = word),
                            suggestion(word, known()).or(Some(tr!("check-known", list = quoted(known())))),
                        ),
                        (kind, _) => {
                            (tr!("check-expected", kind = if kind == ValueType::Set { "list" } else { "text" }), None)
                        }
                    };
                    self.report(Severity::Error, source.spot(&at, false), cause, hint);
                }
            }
            let required = declared.iter().filter(|(name, decl)| decl.required && !item.fields.contains_key(*name));
            for (name, _) in required.filter(|_| !item.is_template() && !has_strays) {
                self.report(
                    Severity::Error,
                    source.spot("/fields", true),
                    tr!("check-item-required", name = name.as_str(), of = of.local()),
                    None,
                );
            }
        }
    }

    /// Tags on rolls needn't be declared, so only one that is a slip away from another is remarked on.
    pub(super) fn roll_tags(&mut self, rules: &Rules) {
        let listed_under = |key: &'static str| {
            self.sources.all.iter().flat_map(move |source| {
                source
                    .outline
                    .words
                    .iter()
                    .filter(move |word| word.at.rsplit('/').nth(1) == Some(key))
                    .map(move |word| (source, word))
            })
        };
        let known: HashSet<&str> =
            listed_under("tags").map(|(_, word)| word.text.as_str()).chain(rules.tags.iter().map(Id::as_str)).collect();
        let is_known = |tag: &str| {
            tag.contains(['{', '.'])
                || rules.packs.len() > 1
                || known.iter().any(|declared| sheaf_engine::tag_matches(tag, declared))
        };
        for (source, word) in listed_under("rolls").filter(|(_, word)| !is_known(&word.text)).collect::<Vec<_>>() {
            if let Some(hint) = suggestion(&word.text, known.iter().copied()) {
                self.report(
                    Severity::Warning,
                    source.spot_of(word),
                    tr!("check-roll-tag", tag = &word.text),
                    Some(hint),
                );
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
