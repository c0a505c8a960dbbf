//! A card as types. An `at` is a JSON Pointer to where something is written in the card.

use sheaf_engine::Json;

use super::{CardError, Formula};

#[derive(Debug, Clone, Default)]
pub struct Card {
    /// The card's YAML, which is what is saved.
    pub source: String,
    /// The data is null if the text isn't a YAML mapping.
    pub data: Json,
    pub name: String,
    /// The card's `type`, which is only a label.
    pub label: String,
    /// The description is Markdown.
    pub description: String,
    pub picture: Option<String>,
    /// The most columns that the rolls may have, if they are laid out in a grid.
    pub grid: Option<usize>,
    /// The components that the card has, in the order that they are written.
    pub components: Vec<Component>,
    pub fields: Vec<Field>,
    pub values: Vec<Value>,
    pub rolls: Vec<Roll>,
    /// The card's modifiers come first, and then those of its items.
    pub modifiers: Vec<Modifier>,
    pub consumables: Vec<Consumable>,
    pub inventory: Vec<Item>,
    pub health: Option<Health>,
    pub events: Vec<String>,
    /// The card's `on` entries, each with its event.
    pub reactions: Vec<(String, Effect)>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Component {
    Fields,
    Values,
    Rolls,
    Modifiers,
    Consumables,
    Inventory,
    Health,
    Events,
}

impl Component {
    pub const ALL: [Self; 8] = [
        Self::Rolls,
        Self::Consumables,
        Self::Modifiers,
        Self::Values,
        Self::Inventory,
        Self::Health,
        Self::Fields,
        Self::Events,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Fields => "fields",
            Self::Values => "values",
            Self::Rolls => "rolls",
            Self::Modifiers => "modifiers",
            Self::Consumables => "consumables",
            Self::Inventory => "inventory",
            Self::Health => "health",
            Self::Events => "events",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// The line counts from 1 in the card's text.
    pub line: Option<usize>,
    pub text: String,
    /// A warning leaves everything working.
    pub is_warning: bool,
}

#[derive(Debug, Clone)]
pub struct Field {
    pub at: String,
    pub label: String,
    pub lines: Vec<String>,
    pub is_list: bool,
}

#[derive(Debug, Clone)]
pub struct Value {
    pub at: String,
    pub name: String,
    pub value: Formula,
    pub categories: Vec<String>,
    pub description: String,
    pub min: Option<Formula>,
    pub max: Option<Formula>,
    pub hidden: bool,
}

#[derive(Debug, Clone)]
pub struct Roll {
    pub at: String,
    pub name: String,
    pub dice: Option<Formula>,
    pub categories: Vec<String>,
    pub modifiers: Vec<String>,
    pub effects: Vec<Effect>,
    pub description: String,
    pub button: Option<String>,
    pub value: Option<Formula>,
    pub rolls: Vec<Roll>,
}

#[derive(Debug, Clone)]
pub struct Modifier {
    pub at: String,
    pub name: String,
    pub bonus: Bonus,
    pub active: bool,
    pub applies_to: Vec<String>,
    pub description: String,
    pub shows_when_off: bool,
    pub concentration: bool,
    /// The position of the item whose switches turn it on, if it is an item's.
    pub item: Option<usize>,
}

#[derive(Debug, Clone)]
pub enum Bonus {
    Adds(Formula),
    Advantage,
    Disadvantage,
}

#[derive(Debug, Clone)]
pub struct Consumable {
    pub at: String,
    pub name: String,
    pub max: Formula,
    pub used: f64,
    pub description: String,
    pub refill: Vec<String>,
    /// How much the consumable gains and loses, by event.
    pub gain: Vec<(String, Formula)>,
    pub lose: Vec<(String, Formula)>,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub at: String,
    pub name: String,
    /// An item without one is a single thing, and shows no count.
    pub quantity: Option<f64>,
    pub description: String,
    pub switches: Vec<Switch>,
}

#[derive(Debug, Clone)]
pub struct Switch {
    pub at: String,
    pub label: String,
    pub on: bool,
}

#[derive(Debug, Clone)]
pub struct Health {
    pub max: Formula,
    pub current: Option<f64>,
    pub temp: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    /// An action that is written wrongly refuses its roll.
    pub action: Result<Action, CardError>,
    pub condition: Option<Formula>,
    pub card: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Action {
    pub verb: Verb,
    /// The name of the entry or event that is acted on, which is empty for health.
    pub name: String,
    pub amount: Formula,
    /// The description of an item that the action makes.
    pub description: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Use,
    Restore,
    Refill,
    Remove,
    Add,
    Damage,
    Heal,
    Temp,
    Recover,
    Increase,
    Decrease,
    Set,
    On,
    Off,
    Toggle,
    Emit,
}

/// How a verb is written.
#[derive(Debug, Clone, Copy)]
pub struct Spelling {
    pub verb: Verb,
    pub target: &'static str,
    pub action: &'static str,
    /// The arguments that hold its name and its amount.
    pub name: Option<&'static str>,
    pub amount: Option<&'static str>,
}

pub const SPELLINGS: [Spelling; 16] = {
    const fn of(verb: Verb, target: &'static str, action: &'static str, keys: [&'static str; 2]) -> Spelling {
        const fn given(key: &'static str) -> Option<&'static str> {
            if key.is_empty() { None } else { Some(key) }
        }
        Spelling { verb, target, action, name: given(keys[0]), amount: given(keys[1]) }
    }
    [
        of(Verb::Use, "consumables", "use", ["name", "amount"]),
        of(Verb::Restore, "consumables", "restore", ["name", "amount"]),
        of(Verb::Refill, "consumables", "refill", ["name", ""]),
        of(Verb::Remove, "inventory", "remove", ["item", "quantity"]),
        of(Verb::Add, "inventory", "add", ["item", "quantity"]),
        of(Verb::Damage, "health", "damage", ["", "amount"]),
        of(Verb::Heal, "health", "heal", ["", "amount"]),
        of(Verb::Temp, "health", "temp", ["", "amount"]),
        of(Verb::Recover, "health", "restore", ["", ""]),
        of(Verb::Increase, "values", "increase", ["name", "amount"]),
        of(Verb::Decrease, "values", "decrease", ["name", "amount"]),
        of(Verb::Set, "values", "set", ["name", "value"]),
        of(Verb::On, "modifiers", "on", ["name", ""]),
        of(Verb::Off, "modifiers", "off", ["name", ""]),
        of(Verb::Toggle, "modifiers", "toggle", ["name", ""]),
        of(Verb::Emit, "event", "emit", ["name", ""]),
    ]
};

impl Spelling {
    pub fn find(target: &str, action: &str) -> Option<Self> {
        SPELLINGS.into_iter().find(|known| super::is_same(known.target, target) && super::is_same(known.action, action))
    }

    /// What the verb's messages are keyed by.
    pub fn key(&self) -> String {
        format!("{}-{}", self.target, self.action)
    }
}

impl Verb {
    pub fn spelling(self) -> Spelling {
        SPELLINGS[self as usize]
    }

    pub fn of(self, name: &str, amount: f64) -> Action {
        Action { verb: self, name: name.into(), amount: Formula::new(&amount.to_string()), description: String::new() }
    }
}

impl Card {
    /// Whether a modifier only repeats the name of an earlier one of its item, and so is no rival to it.
    pub fn is_twin(&self, modifier: &Modifier) -> bool {
        let mut earlier = self.modifiers.iter().take_while(|other| other.at != modifier.at);
        modifier.item.is_some() && earlier.any(|other| other.item == modifier.item && other.name == modifier.name)
    }

    pub fn has(&self, component: Component) -> bool {
        self.components.contains(&component)
    }

    /// The effects of its rolls and of its `on` entries.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let rolls = self.rolls.iter().flat_map(|roll| std::iter::once(roll).chain(&roll.rolls));
        rolls.flat_map(|roll| &roll.effects).chain(self.reactions.iter().map(|(_, effect)| effect))
    }

    /// The events that it reacts to.
    pub fn awaited(&self) -> impl Iterator<Item = &String> {
        let of_supplies = self.consumables.iter().flat_map(|supply| {
            supply.refill.iter().chain(supply.gain.iter().chain(&supply.lose).map(|(event, _)| event))
        });
        of_supplies.chain(self.reactions.iter().map(|(event, _)| event))
    }
}
