//! The player's own cards, with their numbers worked out.

use std::rc::Rc;

use sheaf_engine::model::Format;
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Id, Map};

use crate::cards::{Card, Component, Deck, Problem, Roll, RollAt, Supply, Verb, Vitals, folded};
use crate::features::roll::RollRequest;
use crate::store::{OwnData, Portrait};
use crate::text::{Wording, format_number, plain_number, tr};

/// Each list is in step with the card's own.
pub struct OwnCardView {
    pub position: usize,
    /// What links to it lead to.
    pub anchor: Id,
    pub card: Rc<Card>,
    pub title: String,
    pub picture: Option<Portrait>,
    pub problems: Vec<Problem>,
    /// Each value's number, and how it comes about.
    pub values: Vec<Result<(f64, String), String>>,
    pub rolls: Vec<OwnRollView>,
    pub bonuses: Vec<String>,
    pub supplies: Vec<Result<Supply, String>>,
    pub vitals: Option<Result<Vitals, String>>,
    /// The events that it waits for and that nothing fires, which get buttons too.
    pub unfired: Vec<String>,
    /// The pack's fields to choose from, while it changes health and the character has none.
    pub pools: Vec<(Id, String)>,
}

pub struct OwnRollView {
    pub request: RollRequest,
    pub description: String,
    pub button: Option<String>,
    pub value: Option<Result<String, String>>,
    pub inner: Vec<OwnRollView>,
}

/// The events that running a pack's action fires: its name, and its ID as words.
pub fn events_of(words: &Wording, action: &Id) -> [String; 2] {
    [words.action(action), action.rsplit([':', '#']).next().unwrap_or(action).replace('-', " ")]
}

fn roll_view(deck: &Deck, at: RollAt, roll: &Roll, path: &str) -> OwnRollView {
    let inner =
        |(inner, own)| roll_view(deck, RollAt { inner: Some(inner), ..at }, own, &format!("{path}{}: ", roll.name));
    // On a card of many rolls, such as a list of skills, a roll's name is enough.
    let is_enough = at.inner.is_some() || deck.cards[at.card].grid.is_some() || deck.cards[at.card].name == roll.name;
    let title = if is_enough {
        format!("{path}{}", roll.name)
    } else {
        format!("{}: {}", deck.cards[at.card].title(), roll.name)
    };
    let id = format!("{}{}", Deck::anchor(at.card), roll.at);
    OwnRollView {
        request: RollRequest {
            action: ActionRef::new(id.into()),
            params: Map::default(),
            title,
            label: roll.name.clone(),
            card: Some(at),
            by: None,
        },
        description: roll.description.clone(),
        button: roll.button.clone(),
        value: roll.value.as_ref().map(|value| value.number(deck, None).map(plain_number).map_err(String::from)),
        inner: roll.rolls.iter().enumerate().map(inner).collect(),
    }
}

/// Every event that something on the sheet fires, folded.
fn fired(deck: &Deck) -> Vec<String> {
    let words = Wording::new(&deck.sheet);
    let emitted = deck.cards.iter().flat_map(|card| card.effects()).filter_map(|effect| effect.action.as_ref().ok());
    let emitted = emitted.filter(|action| action.verb == Verb::Emit).map(|action| action.name.clone());
    let of_pack = deck.sheet.actions().iter().flat_map(|offered| events_of(&words, &offered.listing.action));
    deck.all(|card| &card.events)
        .map(|(_, event)| event.clone())
        .chain(emitted)
        .chain(of_pack)
        .map(|event| folded(&event))
        .collect()
}

fn pools(deck: &Deck) -> Vec<(Id, String)> {
    let inputs = deck.sheet.rules().fields.values().filter(|field| field.input && field.decl.kind.is_numeric());
    inputs.map(|field| (field.id.clone(), Wording::new(&deck.sheet).field(&field.id))).collect()
}

pub(super) fn own_cards(deck: &Deck, own: &OwnData) -> Vec<OwnCardView> {
    let mut fired =
        if deck.cards.iter().any(|card| card.awaited().next().is_some()) { fired(deck) } else { Vec::new() };
    let lacks_health = deck.pool.is_none() && !deck.cards.iter().any(|card| card.has(Component::Health));
    let view = |(position, (card, clashes)): (usize, (&Rc<Card>, Vec<String>))| {
        let value = |value| {
            let total = deck.value(value)?;
            let bonuses = deck
                .bonuses(value)?
                .into_iter()
                .map(|(name, by)| format!("{name} ({})", format_number(by as f64, &Format::Signed)));
            let bonuses = Some(crate::text::list(bonuses))
                .filter(|list| !list.is_empty())
                .map(|list| tr!("roll-includes", list = list));
            let formula = value.value.plain().is_none().then(|| value.value.text.clone());
            Ok((total, formula.into_iter().chain(bonuses).collect::<Vec<_>>().join(" · ")))
        };
        let is_new = |event: &&String| {
            !fired.contains(&folded(event)) && {
                fired.push(folded(event));
                true
            }
        };
        let mut actions = card.effects().filter_map(|effect| effect.action.as_ref().ok());
        let wants_pool = lacks_health && actions.any(|action| action.verb.spelling().target == Component::Health.key());
        let clashes = clashes.into_iter().map(|text| Problem { line: None, text, is_warning: false });
        let roll = |(roll, own)| roll_view(deck, RollAt { card: position, roll, inner: None }, own, "");
        OwnCardView {
            position,
            anchor: Deck::anchor(position),
            card: card.clone(),
            title: card.title(),
            picture: own
                .pictures
                .iter()
                .find(|(name, _)| Some(name) == card.picture.as_ref())
                .map(|(_, picture)| picture.clone()),
            problems: card.problems.iter().cloned().chain(clashes).collect(),
            values: card.values.iter().map(value).collect(),
            rolls: card.rolls.iter().enumerate().map(roll).collect(),
            bonuses: card
                .modifiers
                .iter()
                .map(|own| deck.bonus_text(own).unwrap_or_else(|| plain_number(0.0)))
                .collect(),
            supplies: card.consumables.iter().map(|own| deck.supply(own).map_err(String::from)).collect(),
            vitals: card.health.as_ref().map(|own| deck.vitals(own).map_err(String::from)),
            unfired: card.awaited().filter(is_new).cloned().collect(),
            pools: if wants_pool { pools(deck) } else { Vec::new() },
        }
    };
    deck.cards.iter().zip(deck.clashes()).enumerate().map(view).collect()
}

impl OwnCardView {
    pub fn every_roll(&self) -> impl Iterator<Item = &OwnRollView> {
        self.rolls.iter().flat_map(|roll| std::iter::once(roll).chain(&roll.inner))
    }
}

impl Problem {
    pub fn with_line(&self) -> String {
        self.line.map_or_else(|| self.text.clone(), |line| tr!("card-at-line", line = line, problem = &self.text))
    }
}
