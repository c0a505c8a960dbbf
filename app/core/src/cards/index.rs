//! Finds a deck's values and modifiers by name or category, without going through every card.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::{Card, folded};

/// Where a value or a modifier is. Places sort in the order of the sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub card: usize,
    /// The position among the card's values, or among its modifiers.
    pub entry: usize,
}

/// Every key is folded.
#[derive(Default)]
pub(super) struct Index {
    values: HashMap<String, Vec<Place>>,
    modifiers: HashMap<String, Vec<Place>>,
    modifiers_by_category: HashMap<String, Vec<Place>>,
}

impl Index {
    pub fn of(cards: &[Rc<Card>]) -> Self {
        let mut index = Self::default();
        for (position, card) in cards.iter().enumerate() {
            for (entry, value) in card.values.iter().enumerate() {
                index.values.entry(folded(&value.name)).or_default().push(Place { card: position, entry });
            }
            for (entry, modifier) in card.modifiers.iter().enumerate() {
                let place = Place { card: position, entry };
                index.modifiers.entry(folded(&modifier.name)).or_default().push(place);
                for category in &modifier.applies_to {
                    index.modifiers_by_category.entry(folded(category)).or_default().push(place);
                }
            }
        }
        index
    }

    pub fn values_named(&self, name: &str) -> &[Place] {
        self.values.get(&folded(name)).map_or(&[], Vec::as_slice)
    }

    pub fn modifiers_named(&self, name: &str) -> &[Place] {
        self.modifiers.get(&folded(name)).map_or(&[], Vec::as_slice)
    }

    /// The modifiers that apply to any of some categories. One for `attack` applies to `attack.melee` too.
    pub fn modifiers_for(&self, categories: &[String]) -> BTreeSet<Place> {
        let mut places = BTreeSet::new();
        for category in categories {
            let category = folded(category);
            let broader = category.match_indices('.').map(|(dot, _)| &category[..dot]);
            for key in broader.chain([category.as_str()]) {
                places.extend(self.modifiers_by_category.get(key).into_iter().flatten());
            }
        }
        places
    }
}
