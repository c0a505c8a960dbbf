//! What a run returns, in the shapes the specification gives. Parts that JSON leaves out are Sheaf's own.

use std::ops::Not;

use serde::Serializer;

use super::{By, Outcome, PausedState, RollItem};
use crate::base::{Error, Id, Literal, Map};
use crate::dice::{Dice, DiceSource, DiceSum, Die, Odds, Scaled};
use crate::model::{Amount, Better, Change, ChoicePath, Destination, Op, RollModifierKind, Source, Spend};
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
        /// Whether a roll effect proposed it, so that a step that holds changes back lets it through.
        #[serde(skip)]
        pub(super) records_roll: bool,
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
        pub repeat: Option<Repeat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub summary: Option<Summary>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub draw: Option<Draw>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub choice: Option<AskedChoice>,
        /// For a draw among values: the content that the action runs for, whose text names them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub content: Option<Id>,
        /// Set when the dice are a change's amount, and no roll step's. There are no `items` then.
        #[serde(skip)]
        pub amount: Option<DiceAmount>,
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
        /// The field whose change they are the amount of.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub field: Option<Id>,
    }

    /// How a roll is made more than once.
    pub struct Repeat {
        pub times: usize,
        /// Which total is kept.
        pub keep: Better,
        /// The positions of the items that are rolled again, unless all of them are.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub items: Vec<usize>,
    }

    /// One of the rolls of a roll that is made more than once.
    pub struct WholeRoll {
        /// Before any bounds.
        pub total: Amount,
        pub kept: bool,
        pub items: Vec<RollItem>,
    }

    /// Dice that a change has for its amount.
    pub struct DiceAmount {
        #[serde(serialize_with = "as_text")]
        pub dice: Dice,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
        /// The field of an `adjust`. A change to a state key or a quantity has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub field: Option<Id>,
    }

    pub struct RolledAmount {
        pub faces: Vec<i64>,
        #[serde(flatten)]
        pub amount: DiceAmount,
        pub total: i64,
        /// The same as items, to show as any roll is shown.
        #[serde(skip)]
        pub roll: Roll,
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
        /// For a choice among values: the content that the action runs for, whose text names them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub content: Option<Id>,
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
        Amount(Box<RolledAmount>),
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
        /// The effective total, if its band set gives one.
        pub total: Amount,
        /// The total before that, where the two differ.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub bounded: Option<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band_set: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub band_value: Option<Literal>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub band_bounds: Vec<RollBound>,
        pub summary: Summary,
        /// Every roll in order, if it was made more than once.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub rolls: Vec<WholeRoll>,
        #[serde(skip)]
        pub repeat: Option<Repeat>,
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
        /// Whether it is the band that the roll needs.
        #[serde(skip_serializing_if = "Not::not")]
        pub success: bool,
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

fn as_text<S: Serializer>(dice: &Dice, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(dice)
}

impl Summary {
    /// The band that the roll needs, if its set marks one and it can still hold.
    pub fn success(&self) -> Option<&BandSummary> {
        self.bands.iter().find(|band| band.success)
    }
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
    /// Whether it is a roll step's, and neither a draw nor a change's amount.
    pub fn is_roll(&self) -> bool {
        self.draw.is_none() && self.amount.is_none()
    }

    /// Each die that wants a face, in the order to answer.
    pub fn each_die(&self) -> impl Iterator<Item = Die> {
        self.dice.iter().flat_map(|wanted| std::iter::repeat_n(wanted.die, wanted.count))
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
            item.land(&rolled);
        }
        RollItem::apply_scales(&mut items);
        let total = Amount(items.iter().map(RollItem::amount).sum::<f64>() + 0.0);
        Ok(Self { items, total, ..Self::default() })
    }

    /// Takes back all that a band set has made of it.
    pub(super) fn unclassify(&mut self) {
        self.total = self.bounded.take().unwrap_or(self.total);
        self.band = None;
        self.band_set = None;
        self.band_value = None;
        self.band_bounds.clear();
    }

    /// The face that counts, if the main dice keep exactly one d20.
    pub fn natural(&self) -> Option<i64> {
        let main = self.items.iter().find(|item| item.dice.is_some())?;
        let kept: Vec<i64> = main.faces.iter().filter(|face| face.face.kept).map(|face| face.face.value).collect();
        (main.dice.as_ref()?.die == Die::numbered(20) && kept.len() == 1).then(|| kept[0])
    }
}
