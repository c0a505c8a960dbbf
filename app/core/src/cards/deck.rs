//! A character's cards together, and the numbers that they come to.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use sheaf_engine::dice::Dice;
use sheaf_engine::{Evaluation, Id, Json, tag_matches};

use super::formula::Names;
use super::pack::{CategoryTags, FieldNames};
use super::*;
use crate::text::{list, tr};

/// How many values may lead from one to the next.
const LONGEST_CHAIN: usize = 24;

/// Cheap to clone, so that effects are tried on a copy.
#[derive(Clone)]
pub struct Deck {
    pub cards: Vec<Rc<Card>>,
    /// The character that its pack computes. Effects on the pack's side replace it.
    pub sheet: Rc<Evaluation>,
    /// The pack's pool that stands in for a health card.
    pub pool: Option<Id>,
    /// What its effects have done to the pack's fields, with any dice that they met there.
    pub moved: Vec<sheaf_engine::Adjustment>,
    /// Without these, its effects are only being tried.
    pub dice: Option<crate::dice::SharedDice>,
    pub(super) field_names: Rc<OnceCell<FieldNames>>,
    pub(super) category_tags: Rc<RefCell<CategoryTags>>,
    /// By folded name.
    known: RefCell<HashMap<String, Result<Amount, String>>>,
    working_on: RefCell<Vec<String>>,
}

/// A consumable as it stands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Supply {
    pub left: f64,
    pub max: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Vitals {
    pub current: f64,
    pub max: f64,
    pub temp: f64,
}

pub(super) fn shares_a_category(wanted: &[String], own: &[String]) -> bool {
    wanted.iter().any(|wanted| own.iter().any(|own| tag_matches(&folded(wanted), &folded(own))))
}

impl Deck {
    pub fn new(sources: &[impl AsRef<str>], sheet: Rc<Evaluation>, pool: Option<Id>) -> Self {
        Self {
            cards: sources.iter().map(|source| Card::read(source.as_ref()).into()).collect(),
            sheet,
            pool,
            moved: Vec::new(),
            dice: None,
            field_names: Rc::default(),
            category_tags: Rc::default(),
            known: RefCell::default(),
            working_on: RefCell::default(),
        }
    }

    pub fn sources(&self) -> Vec<String> {
        self.cards.iter().map(|card| card.source.clone()).collect()
    }

    /// Every entry of one component, each with its card's position.
    pub fn all<'a, T: 'a>(&'a self, of: fn(&Card) -> &Vec<T>) -> impl Iterator<Item = (usize, &'a T)> {
        self.cards.iter().enumerate().flat_map(move |(position, card)| of(card).iter().map(move |own| (position, own)))
    }

    pub(super) fn distinct_modifiers(&self) -> impl Iterator<Item = (usize, &Modifier)> {
        self.all(|card| &card.modifiers).filter(|(card, own)| !self.cards[*card].is_twin(own))
    }

    pub(super) fn titles(&self, cards: impl Iterator<Item = usize>) -> String {
        list(cards.map(|card| self.cards[card].title()))
    }

    /// Changes one part of a card.
    pub fn put(&mut self, card: usize, at: &str, value: impl Into<Json>) {
        self.change(card, |data| source::put(data, at, Some(value.into())));
    }

    pub(super) fn change(&mut self, card: usize, change: impl FnOnce(&mut Json)) {
        for (card, change) in self.cards.get_mut(card).into_iter().zip([change]) {
            *card = card.changed(change).into();
        }
        self.forget();
    }

    pub(super) fn forget(&mut self) {
        self.known.take();
    }

    /// A value with the modifiers that add to it.
    pub fn value(&self, value: &Value) -> Result<f64, String> {
        let base = value.value.number(self, None)?;
        Ok(self.bonuses(value)?.iter().fold(base, |sum, (_, bonus)| sum + *bonus as f64))
    }

    pub fn bonuses(&self, value: &Value) -> Result<Vec<(&str, i64)>, String> {
        let mut bonuses = Vec::new();
        for (_, modifier) in self.all(|card| &card.modifiers) {
            if modifier.active && shares_a_category(&modifier.applies_to, &value.categories) {
                bonuses.extend(
                    self.adds(modifier)?.filter(|dice| dice.flat != 0).map(|dice| (&*modifier.name, dice.flat)),
                );
            }
        }
        Ok(bonuses)
    }

    /// What a modifier adds, unless it gives advantage or disadvantage.
    pub fn adds(&self, modifier: &Modifier) -> Result<Option<Dice>, String> {
        let Bonus::Adds(formula) = &modifier.bonus else { return Ok(None) };
        formula
            .dice(self)
            .map(Some)
            .map_err(|problem| tr!("card-modifier-mistake", name = &modifier.name, problem = problem))
    }

    pub fn supply(&self, consumable: &Consumable) -> Result<Supply, String> {
        let max = consumable.max.number(self, None)?.max(0.0);
        Ok(Supply { left: (max - consumable.used).clamp(0.0, max), max })
    }

    pub fn vitals(&self, health: &Health) -> Result<Vitals, String> {
        let max = health.max.number(self, None)?.max(0.0);
        Ok(Vitals { current: health.current.unwrap_or(max).min(max), max, temp: health.temp.max(0.0) })
    }

    /// For each card, a message for every name on it that another entry of the same kind has too.
    pub fn clashes(&self) -> Vec<Vec<String>> {
        let kinds: [(_, Vec<(usize, &String)>); 3] = [
            ("values", self.all(|card| &card.values).map(|(card, own)| (card, &own.name)).collect()),
            ("modifiers", self.distinct_modifiers().map(|(card, own)| (card, &own.name)).collect()),
            ("consumables", self.all(|card| &card.consumables).map(|(card, own)| (card, &own.name)).collect()),
        ];
        let mut clashes = vec![Vec::new(); self.cards.len()];
        for (kind, names) in kinds {
            let mut holders: HashMap<String, Vec<usize>> = HashMap::new();
            for (card, name) in &names {
                holders.entry(folded(name)).or_default().push(*card);
            }
            for (card, name) in names {
                let cards = &holders[&folded(name)];
                let clash = (cards.len() > 1).then(|| self.clash(kind, name, cards.iter().copied()));
                let own: &mut Vec<String> = &mut clashes[card];
                own.extend(clash.filter(|clash| !own.contains(clash)));
            }
        }
        clashes
    }

    pub(super) fn clash(&self, kind: &str, name: &str, cards: impl Iterator<Item = usize>) -> String {
        tr!("card-clash", kind = kind, name = name, cards = self.titles(cards.take(4)))
    }

    fn work_out(&self, name: &str) -> Result<Amount, String> {
        let found: Vec<_> = self.all(|card| &card.values).filter(|(_, value)| is_same(&value.name, name)).collect();
        match found[..] {
            [] => self.field_amount(name),
            [(_, value)] => self.value(value).map(Amount::from),
            _ => Err(self.clash("values", name, found.iter().map(|(card, _)| *card))),
        }
    }
}

impl Names for Deck {
    fn amount(&self, name: &str) -> Result<Amount, String> {
        if let Some(known) = self.known.borrow().get(&folded(name)) {
            return known.clone();
        }
        let chain = self.working_on.borrow().clone();
        if let Some(start) = chain.iter().position(|other| is_same(other, name)) {
            return Err(tr!("card-loop", names = format!("{} → {name}", chain[start..].join(" → "))));
        }
        if chain.len() >= LONGEST_CHAIN {
            return Err(tr!("card-chain-too-long", max = LONGEST_CHAIN));
        }
        self.working_on.borrow_mut().push(name.into());
        let amount = self.work_out(name);
        self.working_on.borrow_mut().pop();
        self.known.borrow_mut().insert(folded(name), amount.clone());
        amount
    }
}
