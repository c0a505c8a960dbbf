//! What a run returns, in the shapes the specification gives. Parts that JSON leaves out are Sheaf's own.

use std::ops::Not;

use serde::{Serialize, Serializer};

use super::{By, Outcome, PausedState};
use crate::base::{Error, Id, Json, Literal, Map};
use crate::dice::{Dice, DiceSource, DiceSum, Die, Face, Odds, Scaled, Term, scale};
use crate::model::{Amount, Change, ChoicePath, Destination, Op, RollModifierKind, Source, Spend};
use crate::sheet::{Slot, outputs};

outputs! {
    #[serde(tag = "status")]
    pub enum Run {
        Finished(Finished),
        Paused(Box<Paused>),
    }

    pub struct Finished {
        pub outcome: Outcome,
        pub proposed_changes: Vec<Proposal>,
        pub log: Vec<LogEntry>,
        /// What participants would have been handed, had there been any.
        #[serde(skip)]
        pub unsent: Vec<Handoff>,
    }

    pub struct Paused {
        pub needs: Need,
        pub state: PausedState,
        pub log: Vec<LogEntry>,
        /// The changes so far.
        #[serde(skip)]
        pub proposed_changes: Vec<Proposal>,
        #[serde(skip)]
        pub unsent: Vec<Handoff>,
    }

    /// A change, and whose character it is for.
    #[derive(PartialEq)]
    pub struct Proposal {
        pub to: Destination,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub character: Option<String>,
        pub step: Id,
        pub change: Change,
    }

    /// What a pause is waiting for.
    pub struct Need {
        pub step: Id,
        /// The action that defines the step.
        pub action: Id,
        #[serde(flatten)]
        pub kind: NeedKind,
    }

    #[serde(tag = "kind")]
    pub enum NeedKind {
        Dice(Box<DiceNeed>),
        Choice(ChoiceNeed),
        Allocate { allocate: Allocation },
        Handoff { participant: Participant, run: Handoff },
    }

    #[derive(Default)]
    pub struct DiceNeed {
        pub dice: Vec<DiceWanted>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub items: Vec<RollItem>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub summary: Option<Summary>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub draw: Option<Draw>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub choice: Option<AskedChoice>,
        #[serde(skip)]
        pub tags: Vec<Id>,
        #[serde(skip)]
        pub included: Vec<Included>,
        /// Whether its size is a number of dice: it counts successes, or says what to roll with no dice.
        #[serde(skip)]
        pub is_pool: bool,
        /// Only [`Evaluation::odds`](crate::Evaluation::odds) works the odds out.
        #[serde(skip)]
        pub(super) odds: Option<Odds>,
    }

    pub struct DiceWanted {
        pub count: usize,
        #[serde(flatten)]
        pub die: Die,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
    }

    /// A random pick: the first face names the first ID.
    pub struct Draw {
        pub among: Vec<Id>,
    }

    pub struct ChoiceNeed {
        pub options: Vec<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub recommended: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub choice: Option<AskedChoice>,
    }

    /// The pending choice that a step is asking.
    pub struct AskedChoice {
        pub path: ChoicePath,
        pub owner: Id,
        pub id: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub slot: Option<Slot>,
        pub min: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub max: Option<i64>,
        pub picked: usize,
    }

    /// A budget to spend on fields, or values to hand out among them.
    pub struct Allocation {
        pub fields: Vec<AllocatedField>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub budget: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub spend: Option<Spend>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub values: Vec<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub recommended: Option<Map<i64>>,
    }

    pub struct AllocatedField {
        pub id: Id,
        pub value: i64,
        pub input: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub limit: Option<i64>,
        /// What each amount costs, from 0.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub costs: Vec<i64>,
    }

    pub struct Participant {
        pub role: Id,
        pub id: String,
    }

    /// An action for another character to run.
    pub struct Handoff {
        pub action: Id,
        pub params: Map<Literal>,
        #[serde(skip_serializing_if = "Map::is_empty")]
        pub participants: Map<Vec<String>>,
        /// The action that hands it over, and the role that it goes to.
        #[serde(skip)]
        pub to: (Id, Id),
    }

    /// One checkpoint, and how it was settled.
    pub struct LogEntry {
        pub step: Id,
        pub action: Id,
        pub by: By,
        #[serde(flatten)]
        pub kind: Logged,
    }

    #[serde(tag = "kind")]
    pub enum Logged {
        #[serde(rename = "dice")]
        Roll(Box<Roll>),
        #[serde(rename = "dice")]
        Draw { faces: Vec<i64>, draw: Draw },
        Choice(Picked),
        Allocate { amounts: Map<i64> },
        Handoff { participant: Participant, outcome: Outcome },
    }

    pub struct Picked {
        pub option: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub index: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub choice: Option<ChoicePath>,
    }

    #[derive(Default)]
    pub struct Roll {
        /// The earlier roll that this classifies again.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub of: Option<Id>,
        /// The faces that were supplied.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub faces: Vec<i64>,
        pub items: Vec<RollItem>,
        pub total: Amount,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band_set: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band_value: Option<Literal>,
        pub summary: Summary,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub bounds: Vec<RollBound>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub tallies: Vec<Tally>,
        #[serde(skip)]
        pub unbounded: f64,
        /// Whether an empty pool rolled its other dice.
        #[serde(skip)]
        pub empty: bool,
        #[serde(skip)]
        pub included: Vec<Included>,
    }

    /// An effect on a roll's total, or on one of its tallies.
    #[derive(PartialEq)]
    pub struct RollBound {
        pub source: Source,
        pub op: Op,
        pub value: Amount,
    }

    pub struct Tally {
        pub name: Id,
        pub value: i64,
        pub sources: Vec<RollBound>,
    }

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

    /// An effect that counts on a roll.
    #[derive(PartialEq)]
    pub struct Included {
        pub source: Source,
        /// The ID of a roll modifier or tally effect, if it has one.
        pub effect: Option<Id>,
        pub what: Influence,
    }

    #[derive(PartialEq)]
    pub enum Influence {
        Adds(Dice),
        AddsScaled(Scaled),
        /// A roll modifier with its count, factor or face, if it has one.
        Modifies(RollModifierKind, Option<f64>),
        Total(Op, Literal),
        Tally(Id, Op, f64),
    }

    /// What a roll is against, as far as is known before it.
    #[derive(Default)]
    pub struct Summary {
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band_set: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub bands: Vec<BandSummary>,
        pub flags: Map<Literal>,
    }

    pub struct BandSummary {
        pub band: Id,
        pub when: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub tests: Option<Vec<RollTest>>,
    }

    pub struct RollTest {
        pub of: String,
        pub compare: Comparison,
        pub value: Amount,
    }

    #[derive(Copy, PartialEq, Eq)]
    pub enum Comparison { Lt, Le, Gt, Ge, Eq }
}

/// The option that ends a repeated choice.
pub const DONE: &str = "#done";

fn kind_and_dice<S: Serializer>(dice: &Option<Term>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut keys = serde_json::json!(dice).as_object().cloned().unwrap_or_default();
    keys.retain(|key, value| !(key == "sign" && *value == 1 || value.as_array().is_some_and(Vec::is_empty)));
    keys.shift_insert(0, "kind".into(), Json::from(if dice.is_some() { "dice" } else { "flat" }));
    keys.serialize(serializer)
}

impl Run {
    pub fn log(&self) -> &[LogEntry] {
        match self {
            Self::Finished(finished) => &finished.log,
            Self::Paused(paused) => &paused.log,
        }
    }
}

impl LogEntry {
    pub fn roll(&self) -> Option<&Roll> {
        match &self.kind {
            Logged::Roll(roll) => Some(roll),
            _ => None,
        }
    }
}

impl Proposal {
    pub fn is_for_actor(&self) -> bool {
        self.to == Destination::Actor
    }
}

impl DiceNeed {
    /// Each die that wants a face, in the order to answer.
    pub fn each_die(&self) -> impl Iterator<Item = Die> {
        self.dice.iter().flat_map(|wanted| std::iter::repeat_n(wanted.die, wanted.count))
    }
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

impl Roll {
    /// Throws dice that belong to no action.
    pub fn throw(dice: &DiceSum, faces: &mut dyn DiceSource, source: &Source) -> Result<Self, Error> {
        let mut items = Vec::new();
        for part in dice.parts() {
            items.extend(RollItem::of_scaled(part, items.len(), source, &[]));
        }
        for item in &mut items {
            let Some(term) = &item.dice else { continue };
            let rolled = term.roll(faces)?;
            item.value = Some(Amount(rolled.value as f64 * term.sign as f64));
            item.faces = rolled.faces.iter().map(|&face| ItemFace { face, source: None, set: false }).collect();
        }
        RollItem::apply_scales(&mut items);
        let total = Amount(items.iter().map(RollItem::amount).sum::<f64>() + 0.0);
        Ok(Self { items, total, ..Self::default() })
    }

    /// The face that counts, if the main dice keep exactly one d20.
    pub fn natural(&self) -> Option<i64> {
        let main = self.items.iter().find(|item| item.dice.is_some())?;
        let kept: Vec<i64> = main.faces.iter().filter(|face| face.face.kept).map(|face| face.face.value).collect();
        (main.dice.as_ref()?.die == Die::numbered(20) && kept.len() == 1).then(|| kept[0])
    }
}
