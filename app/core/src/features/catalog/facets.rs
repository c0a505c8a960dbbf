//! Filters for a long list, from the fields that its items have.

use sheaf_engine::formula::Record;
use sheaf_engine::model::{Referent, ValueType};
use sheaf_engine::{Id, Literal};

use super::Offering;
use crate::text::{Wording, tr};

/// A list this short is read at a glance.
const SHORT: usize = 12;
/// A field with more values than this, such as a price, doesn't sort items into kinds.
const MOST_VALUES: usize = 36;

pub struct Facet {
    pub label: String,
    /// Each value's name, and the positions of the offerings that have it, in order.
    pub values: Vec<(String, Vec<usize>)>,
}

/// `None` where it would tell too few of the offerings apart.
fn facet(label: String, held: Vec<Vec<Literal>>, order: &[Id], name: impl Fn(&Literal) -> String) -> Option<Facet> {
    let mut values: Vec<(&Literal, Vec<usize>)> = Vec::new();
    for (position, value) in
        held.iter().enumerate().flat_map(|(position, own)| own.iter().map(move |value| (position, value)))
    {
        match values.iter().position(|(known, _)| *known == value) {
            Some(known) => values[known].1.push(position),
            None if values.len() == MOST_VALUES => return None,
            None => values.push((value, vec![position])),
        }
    }
    let is_common = held.iter().filter(|own| !own.is_empty()).count() * 3 >= held.len();
    values.retain(|(_, holders)| holders.len() < held.len());
    let mut named: Vec<_> = values.into_iter().map(|(value, holders)| (value, name(value), holders)).collect();
    let rank = |value: &Literal| {
        value
            .as_number()
            .or_else(|| order.iter().position(|id| Literal::from(id) == *value).map(|at| at as f64))
            .unwrap_or(0.0)
    };
    named.sort_by(|left, right| rank(left.0).total_cmp(&rank(right.0)).then_with(|| left.1.cmp(&right.1)));
    (is_common && !named.is_empty())
        .then(|| Facet { label, values: named.into_iter().map(|(_, name, holders)| (name, holders)).collect() })
}

pub(super) fn facets(words: &Wording, offerings: &[Offering]) -> Vec<Facet> {
    let rules = words.rules();
    let items: Option<Vec<_>> = offerings.iter().map(|offering| offering.item(words.sheet())).collect();
    let Some(items) = items
        .filter(|items| items.len() > SHORT && items.iter().all(|item| item.content_type == items[0].content_type))
    else {
        return Vec::new();
    };
    let (of, views): (_, Vec<Record>) =
        (&items[0].content_type, items.iter().map(|item| rules.plain_view(item)).collect());
    let held = |name: &str| {
        views
            .iter()
            .map(|view| view.get(name).map(|value| value.to_literal().members().to_vec()).unwrap_or_default())
            .collect()
    };
    let fields = words.item_fields(of).into_iter().filter(|field| {
        !matches!(field.decl.kind, ValueType::String | ValueType::Dice) && field.decl.of != Some(Referent::Integer)
    });
    let by_field = fields.filter_map(|field| {
        let name = |value: &Literal| words.item_value(of, &field, value);
        facet(field.label.clone(), held(field.name), &field.decl.values, name)
    });
    let bases =
        items.iter().map(|item| item.applies_to.iter().map(|query| Literal::from(&query.of)).collect()).collect();
    let named = |value: &Literal| words.declared_value(&[], None, value);
    let by_base = facet(tr!("catalog-applies-to"), bases, &[], named);
    by_base.into_iter().chain(by_field).chain(facet(tr!("tags"), held("tags"), &[], named)).collect()
}
