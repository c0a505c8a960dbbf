//! The items that a roll adds up.

use std::ops::Not;

use serde::{Serialize, Serializer};

use crate::base::{Id, Json};
use crate::dice::{Dice, DiceSum, Face, RolledTerm, Scaled, Term, scale};
use crate::model::{Amount, Source};
use crate::sheet::outputs;

outputs! {
    /// Dice or a number in a roll, with one source.
    pub struct RollItem {
        /// `None` for a number.
        #[serde(flatten, serialize_with = "kind_and_dice")]
        pub dice: Option<Term>,
        /// The amount with its sign. Dice have none until they are rolled.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<Amount>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub faces: Vec<ItemFace>,
        pub source: Source,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
        /// What stacking took off a field's value.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub dropped: Vec<Dropped>,
        #[serde(skip_serializing_if = "Clone::clone")]
        pub multiplied: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub factor: Option<Amount>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub replaces: Vec<RollItem>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub stepped_from: Option<i64>,
        #[serde(skip)]
        pub scale: Option<Scale>,
    }

    /// Marks the items of one [`Scaled`] value. Their values add up to its result.
    #[derive(Copy, PartialEq)]
    pub struct Scale {
        /// The position of the first of them in the roll.
        pub first: usize,
        /// The number that is added to their dice before multiplying.
        pub flat: i64,
        pub factor: f64,
    }

    pub struct ItemFace {
        #[serde(flatten)]
        pub face: Face,
        /// The effect that added this die to the pool.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub source: Option<Source>,
        /// Given by an effect, not rolled.
        #[serde(skip_serializing_if = "Not::not")]
        pub set: bool,
    }

    pub struct Dropped {
        pub source: Source,
        pub value: Amount,
    }
}

fn kind_and_dice<S: Serializer>(dice: &Option<Term>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut keys = serde_json::json!(dice).as_object().cloned().unwrap_or_default();
    keys.retain(|key, value| !(key == "sign" && *value == 1 || value.as_array().is_some_and(Vec::is_empty)));
    keys.shift_insert(0, "kind".into(), Json::from(if dice.is_some() { "dice" } else { "flat" }));
    keys.serialize(serializer)
}

impl RollItem {
    pub(super) fn new(dice: Option<Term>, value: Option<f64>, source: &Source, tags: &[Id], multiplied: bool) -> Self {
        Self {
            dice,
            value: value.map(Amount),
            faces: Vec::new(),
            source: source.clone(),
            tags: tags.into(),
            dropped: Vec::new(),
            multiplied,
            factor: None,
            replaces: Vec::new(),
            stepped_from: None,
            scale: None,
        }
    }

    /// Takes its faces and its value from its dice as they have landed.
    pub(super) fn land(&mut self, rolled: &RolledTerm) {
        let sign = self.dice.as_ref().map_or(1, |term| term.sign);
        self.value = Some(Amount(rolled.value as f64 * sign as f64));
        self.faces = rolled.faces.iter().map(|&face| ItemFace { face, source: None, set: false }).collect();
    }

    /// The items of some dice that are to stand at position `first` of a roll.
    pub(super) fn of_scaled(scaled: &Scaled, first: usize, source: &Source, tags: &[Id]) -> Vec<Self> {
        let dice = scaled.dice.terms.iter().map(|term| Self::new(Some(term.clone()), None, source, tags, true));
        let mut items: Vec<Self> = dice.collect();
        if !scaled.is_plain() {
            for item in &mut items {
                item.scale = Some(Scale { first, flat: scaled.dice.flat, factor: scaled.factor });
            }
        } else if scaled.dice.flat != 0 {
            items.push(Self::new(None, Some(scaled.dice.flat as f64), source, tags, true));
        }
        items
    }

    /// Multiplies the values of items that have landed. Each scaled value is rounded once, as a whole.
    pub(super) fn apply_scales(items: &mut [Self]) {
        for group in items.chunk_by_mut(|left, right| left.scale == right.scale) {
            let Some(Scale { flat, factor, .. }) = group[0].scale else { continue };
            let mut unscaled = flat as f64;
            let mut given = 0.0;
            for item in group {
                unscaled += item.amount();
                let so_far = scale(unscaled, factor);
                item.value = Some(Amount(so_far - given));
                given = so_far;
            }
        }
    }

    /// All of a roll's dice and numbers: those of [`RollItem::merged`], then any that are multiplied.
    pub fn sum(items: &[Self]) -> DiceSum {
        let plain = Self::merged(items);
        let has_scaled = items.iter().any(|item| item.scale.is_some());
        let mut sum = if has_scaled && plain == Dice::default() { DiceSum::default() } else { plain.into() };
        for group in items.chunk_by(|left, right| left.scale == right.scale) {
            if let Some(Scale { flat, factor, .. }) = group[0].scale {
                let terms = group.iter().filter_map(|item| item.dice.clone()).collect();
                sum = sum.plus(Scaled { dice: Dice { terms, flat }, factor }.into());
            }
        }
        sum
    }

    pub fn amount(&self) -> f64 {
        self.value.unwrap_or_default().0
    }

    /// A roll's plain dice in order, like ones together, then its numbers as one.
    pub fn merged(items: &[Self]) -> Dice {
        let mut terms: Vec<Term> = Vec::new();
        let plain = items.iter().filter(|item| item.scale.is_none());
        for term in plain.filter_map(|item| item.dice.as_ref()).filter(|term| term.count > 0) {
            let is_like = |other: &&mut Term| {
                (other.die, other.sign) == (term.die, term.sign)
                    && other.modifiers.is_empty()
                    && term.modifiers.is_empty()
            };
            match terms.iter_mut().find(is_like) {
                Some(like) => like.count += term.count,
                None => terms.push(term.clone()),
            }
        }
        Dice { terms, flat: items.iter().filter(|item| item.dice.is_none()).map(Self::amount).sum::<f64>() as i64 }
    }
}
