//! Which of a character's homebrew items are referred to, by another item or by the character.

use std::collections::HashSet;

use sheaf_engine::formula::{self, Expr};
use sheaf_engine::model::{Character, ChoiceTree, HOMEBREW};
use sheaf_engine::schema::{self, Document, Role};
use sheaf_engine::{Json, Literal, Map};

/// The local IDs of everything in the homebrew that something refers to.
#[derive(Debug, Default)]
pub struct References(HashSet<String>);

impl References {
    /// The references in an item's names, values and formulas, as the format's schema tells them apart.
    pub fn of_item(item: &Json) -> Self {
        let mut references = Self::default();
        for word in schema::outline(Document::Item, item).words {
            // A value is a formula or plain text, as its declaration decides, so it is read both ways.
            if word.role != Role::Formula {
                references.add(&word.text);
            }
            if matches!(word.role, Role::Formula | Role::Value)
                && let Ok(formula) = formula::parse(&word.text)
            {
                references.add_formula(&formula);
            }
        }
        references
    }

    /// The references in what a character holds, has picked and has stored. Its homebrew section isn't looked at.
    pub fn of_character(character: &Character) -> Self {
        let mut references = Self::default();
        references.add_values(&character.values);
        references.add_choices(&character.choices);
        for entry in character.entries() {
            references.add(&entry.item);
            for template in entry.templates.iter() {
                references.add(template);
            }
            references.add_values(&entry.state);
            references.add_choices(&entry.choices);
        }
        for applied in character.applied.iter() {
            references.add(&applied.source);
            references.add_values(&applied.state);
        }
        for follow_up in character.follow_ups.iter() {
            references.add(&follow_up.follow_up);
            references.add_values(&follow_up.params);
            if let Some(source) = follow_up.source.as_ref().and_then(|source| source.id.as_ref()) {
                references.add(source);
            }
        }
        references
    }

    pub fn contains(&self, local_id: &str) -> bool {
        self.0.contains(local_id)
    }

    /// Adds a reference, unless it is to another pack. One to a part of an item, such as `wand#zap`, is to the item.
    pub fn add(&mut self, reference: &str) {
        let (pack, local) = reference.split_once(':').unwrap_or((HOMEBREW, reference));
        if pack == HOMEBREW {
            self.0.insert(local.split_once('#').map_or(local, |(item, _)| item).into());
        }
    }

    fn add_formula(&mut self, formula: &Expr) {
        match formula {
            Expr::Ref { id } => self.add(id),
            // Some functions take an item's ID as text.
            Expr::String { value } => self.add(value),
            _ => {}
        }
        for child in formula.children() {
            self.add_formula(child);
        }
    }

    fn add_value(&mut self, value: &Literal) {
        match value {
            Literal::Text(text) => self.add(text),
            Literal::List(members) => {
                for member in members.iter() {
                    self.add_value(member);
                }
            }
            _ => {}
        }
    }

    fn add_values(&mut self, values: &Map<Literal>) {
        for (key, value) in values {
            self.add(key);
            self.add_value(value);
        }
    }

    fn add_choices(&mut self, choices: &ChoiceTree) {
        for (choice, picks) in choices {
            self.add(choice);
            for pick in picks {
                self.add_value(&pick.option);
                self.add_values(&pick.state);
                self.add_choices(&pick.choices);
            }
        }
    }
}
