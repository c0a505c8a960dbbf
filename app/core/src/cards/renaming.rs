//! Giving a card's entries other names, along with whatever refers to them.

use sheaf_engine::Json;

use super::source::{child, put};
use super::{Card, Component, Deck, is_same};
use crate::text::tr;

/// A copy whose entries have names of their own, so that it works beside its original.
pub(crate) fn duplicated(card: &Card, deck: &Deck) -> Card {
    fn names(card: &Card) -> Vec<(Component, &String, &String)> {
        let values = card.values.iter().map(|own| (Component::Values, &own.at, &own.name));
        let modifiers = card.modifiers.iter().map(|own| (Component::Modifiers, &own.at, &own.name));
        let consumables = card.consumables.iter().map(|own| (Component::Consumables, &own.at, &own.name));
        let items = card.inventory.iter().map(|own| (Component::Inventory, &own.at, &own.name));
        values.chain(modifiers).chain(consumables).chain(items).collect()
    }
    let taken: Vec<_> = deck.cards.iter().flat_map(|card| names(card)).collect();
    card.changed(|data| {
        put(data, "/name", Some(tr!("library-copy-name", name = card.title()).into()).filter(|_| data.is_object()));
        for (component, at, name) in names(card) {
            let mut numbered = (2..).map(|number| format!("{name} {number}"));
            let new = numbered.find(|new| taken.iter().all(|(.., other)| !is_same(other, new))).unwrap_or_default();
            put(data, &child(at, "name"), Some(new.as_str().into()));
            follow(data, component.key(), name, &new);
        }
    })
}

/// Changes whatever refers to an entry of a component by its name.
pub(crate) fn follow(data: &mut Json, component: &str, from: &str, to: &str) {
    let rename = |name: &mut Json| {
        if name.as_str().is_some_and(|name| is_same(name, from)) {
            *name = to.into();
        }
    };
    if data["target"].as_str().is_some_and(|own| is_same(own, component)) {
        for at in &["/args/name", "/args/item"] {
            if let Some(name) = data.pointer_mut(at) {
                rename(name);
            }
        }
    }
    if component == Component::Modifiers.key() {
        for name in data.get_mut(component).and_then(Json::as_array_mut).into_iter().flatten() {
            rename(name);
        }
    }
    match data {
        Json::Array(members) => {
            for member in members.iter_mut() {
                follow(member, component, from, to);
            }
        }
        Json::Object(keys) => {
            for value in keys.values_mut() {
                follow(value, component, from, to);
            }
        }
        Json::String(text) if component == Component::Values.key() => {
            let renamed = |part: &str| match part.split_once("}}") {
                Some((name, rest)) if is_same(name, from) => format!("{to}}}}}{rest}"),
                _ => part.into(),
            };
            *text = text.split("{{").map(renamed).collect::<Vec<_>>().join("{{");
        }
        _ => {}
    }
}
