//! The editor's form: which parts of a card it asks for, and what typing in them does to the card.

use serde_json::json;
use sheaf_engine::{Json, Literal};

use crate::cards::renaming::follow;
use crate::cards::source::{child, put};
use crate::cards::{Card, Component, Formula, SPELLINGS, Spelling, Verb};
use crate::text::{tr, translate};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    Text,
    /// A number, else text.
    Formula,
    /// Names, with commas between them.
    List,
    Switch,
}

/// One box of the form.
pub struct Slot {
    /// A JSON Pointer into the card.
    pub at: String,
    pub label: String,
    pub hint: String,
    pub input: Input,
    /// Its share of the line.
    pub width: f32,
}

impl Slot {
    /// `key` is that of its label's message, and with `-hint` of its example.
    pub fn new(at: String, key: &str, input: Input, width: f32) -> Self {
        let text = |end: &str| translate(&format!("card-form-{key}{end}"), None).unwrap_or_default();
        Self { at, label: text(""), hint: text("-hint"), input, width }
    }

    pub fn shown(&self, card: &Card) -> String {
        let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
        // An item may be written as only its name.
        let bare = || card.data.pointer(self.at.strip_suffix("/name")?).filter(|entry| entry.is_string());
        match card.data.pointer(&self.at).or_else(bare) {
            None | Some(Json::Null) => String::new(),
            Some(Json::Array(members)) => members.iter().map(text).collect::<Vec<_>>().join(", "),
            Some(other) => text(other),
        }
    }
}

/// The boxes of one entry of a component, line by line.
pub fn slots(component: Component, at: &str) -> Vec<Vec<Slot>> {
    use Input::{Formula, List, Switch, Text};
    let lines: &[&[(&str, &str, Input, f32)]] = match component {
        Component::Rolls => {
            &[&[("name", "roll", Text, 1.0), ("dice", "dice", Formula, 1.2), ("categories", "categories", List, 1.0)]]
        }
        Component::Consumables => {
            &[&[("name", "counter", Text, 1.4), ("max", "uses", Formula, 0.6), ("refill", "refill", List, 1.2)]]
        }
        Component::Modifiers => &[
            &[
                ("name", "modifier", Text, 1.0),
                ("value", "bonus", Formula, 1.2),
                ("appliesTo", "applies-to", List, 1.0),
            ],
            &[("active", "active", Switch, 1.0), ("concentration", "concentration", Switch, 2.2)],
        ],
        Component::Values => &[&[
            ("name", "value-name", Text, 1.0),
            ("value", "value", Formula, 1.2),
            ("categories", "value-categories", List, 1.0),
        ]],
        Component::Inventory => &[&[
            ("name", "item", Text, 1.2),
            ("quantity", "quantity", Formula, 0.6),
            ("description", "item-note", Text, 1.4),
        ]],
        Component::Health => &[&[("max", "health", Formula, 1.0)]],
        Component::Fields => return vec![vec![Slot::new(at.into(), "text", Text, 1.0)]],
        Component::Events => return vec![vec![Slot::new(at.into(), "event", Text, 1.0)]],
    };
    let slot = |(key, label, input, width): &(&str, &str, Input, f32)| Slot::new(child(at, key), label, *input, *width);
    lines.iter().map(|line| line.iter().map(slot).collect()).collect()
}

/// Every kind of effect, with its name.
pub fn effect_kinds() -> Vec<(Spelling, String)> {
    SPELLINGS.into_iter().map(|spelling| (spelling, tr!("card-form-effect", verb = spelling.key()))).collect()
}

fn use_of(name: &str) -> Json {
    json!({ "target": "consumables", "action": "use", "args": { "name": name } })
}

fn append(data: &mut Json, at: &str, member: Json) {
    let held = data.pointer(at).cloned().filter(|held| !held.is_null());
    let members = held.map(|held| held.as_array().cloned().unwrap_or_else(|| vec![held])).unwrap_or_default();
    put(data, at, Some(members.into_iter().chain([member]).collect()));
}

/// The card with one more entry. A card's first roll and its first counter are joined, as is nearly always meant.
pub fn added(card: &Card, component: Component) -> Card {
    let named = |usual: String, count: usize| if count == 0 { usual } else { format!("{usual} {}", count + 1) };
    let at = child("", component.key());
    let title = card.name.trim();
    card.changed(|data| match component {
        Component::Rolls => {
            let mut roll = json!({ "name": named(tr!("card-new-roll"), card.rolls.len()), "dice": "1d20" });
            if let ([], [only]) = (&card.rolls[..], &card.consumables[..]) {
                roll["effects"] = json!([use_of(&only.name)]);
            }
            append(data, &at, roll);
        }
        Component::Consumables => {
            let usual =
                if title.is_empty() { tr!("card-new-counter") } else { tr!("card-new-counter-of", name = title) };
            let name = named(usual, card.consumables.len());
            if let ([only], []) = (&card.rolls[..], &card.consumables[..]) {
                append(data, &child(&only.at, "effects"), use_of(&name));
            }
            append(data, &at, json!({ "name": name, "max": 3 }));
        }
        Component::Modifiers => {
            let name =
                named(if title.is_empty() { tr!("card-new-modifier") } else { title.into() }, card.modifiers.len());
            append(data, &at, json!({ "name": name, "value": 1, "active": true }));
        }
        Component::Values => {
            append(data, &at, json!({ "name": named(tr!("card-new-value"), card.values.len()), "value": 0 }))
        }
        Component::Inventory => {
            append(data, &at, json!({ "name": named(tr!("card-new-item"), card.inventory.len()), "quantity": 1 }))
        }
        Component::Health => put(data, &at, Some(json!({ "max": 10 }))),
        Component::Fields => {
            let mut labels = (card.fields.len()..).map(|count| named(tr!("card-new-field"), count));
            let label = labels.find(|label| card.fields.iter().all(|field| field.label != *label)).unwrap_or_default();
            put(data, &child(&at, &label), Some("".into()));
        }
        Component::Events => append(data, &at, named(tr!("card-new-event"), card.events.len()).into()),
    })
}

/// The card with an effect of a kind in place of the one at `replaces`, else at the end of a list.
pub fn with_kind(card: &Card, effects: &str, replaces: Option<&str>, kind: Spelling) -> Card {
    let own = match kind.verb {
        Verb::Use | Verb::Restore | Verb::Refill => card.consumables.first().map(|own| &own.name),
        Verb::Add | Verb::Remove => card.inventory.first().map(|own| &own.name),
        Verb::Increase | Verb::Decrease | Verb::Set => card.values.first().map(|own| &own.name),
        Verb::On | Verb::Off | Verb::Toggle => card.modifiers.first().map(|own| &own.name),
        _ => None,
    };
    let mut effect = json!({ "target": kind.target, "action": kind.action });
    if let Some((key, name)) = kind.name.zip(own) {
        effect["args"][key] = name.as_str().into();
    }
    if let (None, Some(key)) = (kind.name, kind.amount) {
        effect["args"][key] = "$total".into();
    }
    card.changed(|data| match replaces {
        Some(at) => {
            if let Some(condition) = data.pointer(&child(at, "if")).cloned() {
                effect["if"] = condition;
            }
            put(data, at, Some(effect));
        }
        None => append(data, effects, effect),
    })
}

/// The card once a box holds some text. The card's own effects and formulas follow an entry that is renamed.
pub fn with_typed(card: &Card, slot: &Slot, text: &str) -> Card {
    let value = match slot.input {
        Input::Switch => Some((text == "true").into()),
        // These have no key to leave out, or must keep theirs.
        _ if text.is_empty()
            && ["/name", "/item"].iter().all(|key| !slot.at.ends_with(key))
            && slot.at.matches('/').count() != 2 =>
        {
            None
        }
        Input::Formula if let Some(number) = Formula::new(text).plain() => Some(json!(Literal::number(number))),
        Input::List => Some(text.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()),
        Input::Text | Input::Formula => Some(text.into()),
    };
    let renamed = slot
        .at
        .strip_suffix("/name")
        .and_then(|entry| entry.split('/').nth(1))
        .filter(|_| slot.at.matches('/').count() == 3);
    let before = slot.shown(card);
    card.changed(|data| {
        put(data, &slot.at, value);
        if let Some(target) = renamed {
            follow(data, target, &before, text);
        }
    })
}
