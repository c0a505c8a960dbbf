//! Bringing a note's cards in again: what has changed in the note is taken, and what has changed in play stays.

use sheaf_engine::{Json, JsonObject};

use super::card_edit::add_pictures;
use crate::cards::{Card, Verb, folded, is_same, source};
use crate::store::{NoteBlock, OwnData, Portrait};

/// The keys that play changes, besides plain values.
const COUNTERS: [&str; 6] = ["used", "active", "current", "temp", "quantity", "switches"];

/// The blocks of one character's notes, with the pictures that they name.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Import {
    pub(crate) blocks: Vec<NoteBlock>,
    pub(crate) pictures: Vec<(String, Portrait)>,
}

#[derive(Default)]
pub(crate) struct Brought {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Each card that was left as it is because its block can't be read any more, with the reason.
    pub unread: Vec<(String, String)>,
}

/// A card, with what it is known again by.
struct Known {
    card: Card,
    name: String,
    /// Its data without what changes in play.
    essence: Json,
    /// The names that only one card of a character may have.
    unique: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    None,
    /// Enough between two blocks of one note, or a block and the card that it gave.
    Some,
    /// Enough for any two cards.
    Close,
    Same,
}

fn without_counters(data: &mut Json) {
    match data {
        Json::Array(members) => {
            for member in members {
                without_counters(member);
            }
        }
        Json::Object(keys) => {
            keys.retain(|key, _| !COUNTERS.contains(&key.as_str()));
            for member in keys.values_mut() {
                without_counters(member);
            }
        }
        _ => {}
    }
}

impl Known {
    fn read(text: &str) -> Self {
        let card = Card::read(text);
        let mut essence = if card.data.is_null() { text.into() } else { card.data.clone() };
        for value in card.values.iter().filter(|own| own.value.plain().is_some()) {
            source::put(&mut essence, &format!("{}/value", value.at), None);
        }
        without_counters(&mut essence);
        let values = card.values.iter().map(|own| format!("value {}", folded(&own.name)));
        let modifiers = card.modifiers.iter().map(|own| format!("modifier {}", folded(&own.name)));
        let consumables = card.consumables.iter().map(|own| format!("consumable {}", folded(&own.name)));
        let health = card.health.iter().map(|_| "health".into());
        let unique = values.chain(modifiers).chain(consumables).chain(health).collect();
        Self { name: folded(&card.title()), card, essence, unique }
    }

    fn likeness(&self, other: &Self) -> Likeness {
        let would_clash = self.unique.iter().any(|name| other.unique.contains(name));
        let shares_a_roll =
            || self.card.rolls.iter().any(|own| other.card.rolls.iter().any(|roll| is_same(&own.name, &roll.name)));
        if self.essence == other.essence {
            Likeness::Same
        } else if self.name == other.name && (would_clash || !self.card.name.is_empty() && shares_a_roll()) {
            Likeness::Close
        } else if self.name == other.name || would_clash {
            Likeness::Some
        } else {
            Likeness::None
        }
    }
}

/// For each on the left, the position of its match on the right. The best matches are made first, and none twice.
fn pairs(left: usize, right: usize, likeness: impl Fn(usize, usize) -> Likeness) -> Vec<Option<usize>> {
    let mut matches = vec![None; left];
    let mut is_taken = vec![false; right];
    for wanted in [Likeness::Same, Likeness::Close, Likeness::Some] {
        for (one, found) in matches.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
            *found = (0..right).find(|&other| !is_taken[other] && likeness(one, other) == wanted);
            if let Some(other) = *found {
                is_taken[other] = true;
            }
        }
    }
    matches
}

fn read_all<'a>(texts: impl IntoIterator<Item = &'a String>) -> Vec<Known> {
    texts.into_iter().map(|text| Known::read(text)).collect()
}

/// For each card that a character holds, the position of the block that it came from.
fn origins(held: &[Known], blocks: &[Known]) -> Vec<Option<usize>> {
    pairs(held.len(), blocks.len(), |card, block| held[card].likeness(&blocks[block]))
}

/// A card that is removed leaves nothing of its text in the file.
pub(super) fn forget_block_of(card: usize, own: &mut OwnData) {
    let mut blocks = own.note_blocks();
    let earlier = read_all(blocks.iter().map(|block| &block.card));
    if let Some(&Some(position)) = origins(&read_all(&own.cards()), &earlier).get(card) {
        blocks.remove(position);
        own.set_note_blocks(&blocks);
    }
}

/// The entries of a list by their names, if each has its own.
fn by_name(list: &Json) -> Option<JsonObject> {
    let members = list.as_array()?;
    let named = |member: &Json| Some((folded(member["name"].as_str().or(member.as_str())?), member.clone()));
    members.iter().map(named).collect::<Option<JsonObject>>().filter(|all| all.len() == members.len())
}

/// One part of a card with the changes of both sides since `earlier`, or the note's where both have changed it. Null
/// stands for a part that isn't there. With no earlier block to go by, only counters are taken to have changed in play.
fn merged(key: &str, earlier: Option<&Json>, held: &Json, noted: &Json) -> Json {
    let is_counter = earlier.is_none() && COUNTERS.contains(&key) && !held.is_null();
    if held == noted || earlier == Some(noted) || is_counter {
        return held.clone();
    }
    let members = |earlier: Option<&Json>, held: &JsonObject, noted: &JsonObject| -> JsonObject {
        let mut all = JsonObject::new();
        for name in noted.keys().chain(held.keys().filter(|name| !noted.contains_key(*name))) {
            let [held, noted] = [held, noted].map(|side| side.get(name).unwrap_or(&Json::Null));
            let is_gained = earlier.is_none() && key == "inventory" && noted.is_null();
            let value = if is_gained { held.clone() } else { merged(name, earlier.map(|own| &own[name]), held, noted) };
            if !value.is_null() {
                all.insert(name.clone(), value);
            }
        }
        all
    };
    if let Some((held, noted)) = held.as_object().zip(noted.as_object()) {
        return members(earlier, held, noted).into();
    }
    let Some((held, noted)) = by_name(held).zip(by_name(noted)) else { return noted.clone() };
    let earlier = earlier.map(|list| Json::from(by_name(list).unwrap_or_default()));
    members(earlier.as_ref(), &held, &noted).into_values().collect()
}

/// The text of a card after its block has been read again. `all` are the character's cards.
fn updated(held: &Card, earlier: Option<&Card>, noted: &Card, all: &[Known]) -> String {
    if earlier.is_some_and(|earlier| earlier.source == noted.source) {
        return held.source.clone();
    }
    if held.data.is_null() {
        return noted.source.clone();
    }
    let mut data = merged("", earlier.map(|earlier| &earlier.data), &held.data, &noted.data);
    if earlier.is_none() {
        // A value that an effect changes is a counter too.
        let actions = all.iter().flat_map(|own| own.card.effects()).filter_map(|effect| effect.action.as_ref().ok());
        for action in actions.filter(|action| matches!(action.verb, Verb::Increase | Verb::Decrease | Verb::Set)) {
            let at = |card: &Card| Some(card.values.iter().find(|own| is_same(&own.name, &action.name))?.at.clone());
            if let Some((from, to)) = at(held).zip(at(noted)) {
                let value = held.data.pointer(&format!("{from}/value")).cloned();
                source::put(&mut data, &format!("{to}/value"), value);
            }
        }
    }
    if data == held.data { held.source.clone() } else { source::rewritten(&noted.source, &noted.data, &data) }
}

impl Import {
    pub(crate) fn bring_into(self, own: &mut OwnData) -> Brought {
        let mut cards = own.cards();
        let mut blocks = own.note_blocks();
        let held = read_all(&cards);
        let earlier = read_all(blocks.iter().map(|block| &block.card));
        let noted = read_all(self.blocks.iter().map(|block| &block.card));
        let origins = origins(&held, &earlier);
        let is_same_note = |block: usize, origin: usize| self.blocks[block].note == blocks[origin].note;
        let matches = pairs(noted.len(), held.len(), |block, card| {
            let direct = noted[block].likeness(&held[card]);
            match origins[card].filter(|&origin| is_same_note(block, origin)) {
                // A block that can't be read has no name. It goes with a card of its note that nothing else matches.
                Some(_) if noted[block].card.data.is_null() && direct == Likeness::None => Likeness::Some,
                Some(_) if held[card].card.data.is_null() && direct == Likeness::None => Likeness::Some,
                Some(origin) if direct != Likeness::Same => noted[block].likeness(&earlier[origin]),
                _ if direct >= Likeness::Close => direct,
                _ => Likeness::None,
            }
        });
        let mut brought = Brought::default();
        for ((block, noted), found) in self.blocks.into_iter().zip(&noted).zip(matches) {
            let Some(position) = found else {
                brought.added += 1;
                cards.push(block.card.clone());
                blocks.push(block);
                continue;
            };
            let card = &held[position].card;
            if noted.card.data.is_null() && !card.data.is_null() {
                let problem = noted.card.problems.first().map(|problem| problem.with_line());
                brought.unread.push((card.title(), problem.unwrap_or_default()));
                continue;
            }
            let origin = origins[position];
            cards[position] = updated(card, origin.map(|origin| &earlier[origin].card), &noted.card, &held);
            if cards[position] == card.source {
                brought.known += 1;
            } else {
                brought.updated += 1;
            }
            match origin {
                Some(origin) => blocks[origin].update(block),
                None => blocks.push(block),
            }
        }
        own.set_cards(&cards);
        own.set_note_blocks(&blocks);
        add_pictures(own, self.pictures);
        brought
    }
}
