//! How formulas see a field or an item: the records bound as `item`.

use std::sync::Arc;

use super::Rules;
use super::rules::find_near;
use crate::base::{Id, text};
use crate::formula::{Bindings, Formula, Host, Record, Root, Value};
use crate::model::{Field, Item, ValueDecl};

/// A field as queries see it.
pub(crate) fn field_view(field: &Field, tags: &[Id]) -> Record {
    let kind = serde_json::json!(field.decl.kind);
    Record::default().with("id", &field.id).with("type", kind.as_str().unwrap_or_default()).with("tags", tags)
}

impl Rules {
    /// An item's ID, type, tags and fields, as they are for a character at its defaults.
    pub fn plain_view(&self, item: &Item) -> Record {
        let literal = |(name, formula): (&Id, &Option<Formula>)| {
            Some((name.clone(), Value::from(formula.as_ref().filter(|formula| formula.program().is_none())?.written())))
        };
        // A template's fields depend on the item under it, unless they are plain values.
        let written: Record = item.fields.iter().filter(|_| item.is_template()).filter_map(literal).collect();
        self.item_view(item, self).to_record().overlaid(&written)
    }

    /// An item without templates. `host` gives the input fields that its formulas may read.
    pub(crate) fn item_view(&self, item: &Item, host: &dyn Host) -> Value {
        self.fixed_view(item).cloned().unwrap_or_else(|| self.build_view(item, host))
    }

    /// [`Rules::item_view`] bound as `item`.
    pub(crate) fn item_roots(&self, item: &Item, host: &dyn Host) -> Bindings {
        self.prepared(item).roots.clone().unwrap_or_else(|| Bindings::of(Root::Item, self.build_view(item, host)))
    }

    /// [`Rules::item_view`] if that is the same for every character.
    pub(super) fn fixed_view(&self, item: &Item) -> Option<&Value> {
        if !self.takes_shortcuts() {
            return None;
        }
        let cell = self.caches.item_views.get(find_near(&self.content, &item.id, item.position)?.0)?;
        let same_for_all = || self.item_formulas(item).all(|(_, _, formula)| formula.reads_only_item());
        cell.get_or_init(|| same_for_all().then(|| self.build_view(item, self))).as_ref()
    }

    /// Each field's value as the item writes it, else as its declaration does.
    fn item_formulas<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = (&'a Id, &'a ValueDecl, &'a Formula)> {
        let own = self.type_of(item).map(|of| &of.fields);
        let shared =
            self.template_fields.iter().filter(move |(name, _)| own.is_none_or(|own| !own.contains_key(*name)));
        own.into_iter().flatten().chain(shared).filter_map(|(name, decl)| {
            Some((name, decl, item.fields.get(name).map_or(decl.default.as_ref(), Option::as_ref)?))
        })
    }

    fn build_view(&self, item: &Item, host: &dyn Host) -> Value {
        let view = Record::default()
            .with("id", &item.id)
            .with("type", Value::Text(text::shared(item.content_type.local())))
            .with("tags", &item.tags[..]);
        fill(view, self.item_formulas(item).collect(), host, &Bindings::default()).into()
    }

    /// An item with templates laid over it. Each comes with the fields it must leave alone.
    pub(crate) fn templated_view<'a>(
        &self,
        item: &Item,
        templates: impl Iterator<Item = (&'a Arc<Item>, &'a [Id])>,
        host: &dyn Host,
    ) -> Value {
        let base = self.item_view(item, host);
        let mut tags = item.tags.clone();
        templates.fold(base.clone(), |prior, (template, left_alone)| {
            tags.retain(|tag| !template.remove_tags.contains(tag));
            for tag in &template.tags {
                if !tags.contains(tag) {
                    tags.push(tag.clone());
                }
            }
            let mut view = prior.to_record().with("tags", &tags[..]);
            let mut formulas = Vec::new();
            for (name, formula) in template.fields.iter().filter(|(name, _)| !left_alone.contains(name)) {
                match formula {
                    Some(formula) => {
                        formulas.extend(self.item_field(&item.content_type, name).map(|decl| (name, decl, formula)))
                    }
                    None => view.remove(name),
                }
            }
            fill(view, formulas, host, &Bindings::of(Root::Base, base.clone()).with(Root::Prior, prior)).into()
        })
    }
}

/// Evaluates fields into a view. One may read another through `item`, so those that fail are tried
/// again for as long as others succeed; what still fails stays absent.
fn fill(mut view: Record, mut waiting: Vec<(&Id, &ValueDecl, &Formula)>, host: &dyn Host, roots: &Bindings) -> Record {
    loop {
        let before = waiting.len();
        waiting.retain(|&(name, decl, formula)| {
            let item = formula.reads(&[Root::Item]).then(|| view.clone().into());
            let value = formula
                .evaluate(host, &roots.with_some(Root::Item, item))
                .ok()
                .and_then(|value| decl.kind.coerce(value));
            value.map(|value| view.set(name.clone(), value)).is_none()
        });
        if waiting.is_empty() || waiting.len() == before {
            return view;
        }
    }
}
