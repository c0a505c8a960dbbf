//! Numbers and text that a player changes. Each knows where its change goes, whether to a pack's field or to a card.

use std::rc::Rc;

use sheaf_engine::layout::Shown;
use sheaf_engine::model::{Aim, Change};
use sheaf_engine::{Id, Literal};

use super::ValueView;
use crate::cards::Verb;
use crate::document::CardEdit;
use crate::document::Edit;
use crate::text::tr;
use crate::typed::NumberRule;

/// What using a control asks for.
#[derive(Clone)]
pub enum Click {
    Edit(Box<Edit>),
    /// An action of the card at this position.
    Card(usize, crate::cards::Action),
}

impl Click {
    pub(super) fn edit(edit: impl Into<Edit>) -> Self {
        Self::Edit(Box::new(edit.into()))
    }
}

pub struct NumberInput {
    /// What a screen reader calls it.
    pub name: String,
    pub rule: NumberRule,
    pub(super) target: NumberTarget,
}

/// Where a number is kept. `card` is a card's position, and `name` that of the entry on it.
pub(super) enum NumberTarget {
    /// The uses that a row has left, of which the file holds how many are spent.
    Uses {
        spent: Rc<Shown>,
        max: i64,
    },
    Quantity {
        entry: Id,
    },
    CardValue {
        card: usize,
        name: String,
    },
    CardSupply {
        card: usize,
        name: String,
    },
    CardItem {
        card: usize,
        name: String,
    },
}

impl NumberInput {
    /// What makes the number `wanted`, if anything can.
    pub fn set(&self, wanted: f64) -> Option<Click> {
        let change = wanted - self.rule.current;
        let act = |card: usize, verb: Verb, name: &str, amount: f64| Some(Click::Card(card, verb.of(name, amount)));
        match &self.target {
            NumberTarget::Uses { spent, max } => {
                let left = wanted as i64;
                let is_a_flag = matches!(spent.value, Ok(Some(Literal::Bool(_))));
                let value = if is_a_flag { Literal::Bool(left == 0) } else { Literal::Int(max - left) };
                Edit::set(spent, value).map(Click::edit)
            }
            NumberTarget::Quantity { entry } => {
                let aim = Aim::Entry { entry: entry.clone() };
                Some(Click::edit(Change::SetQuantity { aim, value: Literal::number(wanted) }))
            }
            NumberTarget::CardValue { card, name } => act(*card, Verb::Set, name, wanted),
            NumberTarget::CardSupply { card, name } => {
                act(*card, if change < 0.0 { Verb::Use } else { Verb::Restore }, name, change.abs())
            }
            NumberTarget::CardItem { card, name } => {
                act(*card, if change < 0.0 { Verb::Remove } else { Verb::Add }, name, change.abs())
            }
        }
    }
}

/// How many are left of a limited supply: a row's uses, or a card's consumable.
pub struct Counter {
    pub input: NumberInput,
    pub max: f64,
    /// Whether there are few enough to click as pips.
    pub has_pips: bool,
}

impl Counter {
    pub fn left(&self) -> f64 {
        self.input.rule.current
    }

    /// "2 of 3 left".
    pub fn phrase(&self) -> String {
        tr!("uses-left", left = self.left(), max = self.max)
    }
}

/// Text under a label: a pack's string field, or a card's field.
pub struct TextField {
    pub label: String,
    pub body: TextBody,
}

pub enum TextBody {
    Input(TextInput),
    Fixed(String),
    List(Vec<String>),
}

pub struct TextInput {
    pub text: String,
    pub(super) target: TextTarget,
}

pub(super) enum TextTarget {
    Field(Rc<Shown>),
    /// A card's position, and a JSON Pointer into the card.
    Card(usize, String),
}

impl TextInput {
    pub fn set(&self, text: String) -> Option<Edit> {
        match &self.target {
            TextTarget::Field(shown) => Edit::set(shown, text.as_str().into()),
            TextTarget::Card(card, at) => Some(CardEdit::Set(*card, at.clone(), text.into()).into()),
        }
    }
}

impl TextField {
    /// Its text, or the entries of its list with `separator` between them.
    pub fn text(&self, separator: &str) -> String {
        match &self.body {
            TextBody::Input(TextInput { text, .. }) | TextBody::Fixed(text) => text.clone(),
            TextBody::List(entries) => entries.join(separator),
        }
    }
}

impl ValueView {
    pub fn text_field(&self) -> TextField {
        let body = match &self.shown.input {
            Some(input) => TextBody::Input(TextInput {
                text: input.saved.as_ref().map(Literal::to_string).unwrap_or_default(),
                target: TextTarget::Field(self.shown.clone()),
            }),
            None => TextBody::Fixed(self.text.clone()),
        };
        TextField { label: self.label.clone(), body }
    }
}
