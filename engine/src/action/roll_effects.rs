//! The effects that reach a roll, and what they do once its dice are down: tallies and bounds.

use std::cell::Cell;
use std::sync::Arc;

use super::additions::reaches;
use super::frame::{At, Frame, item_and_self};
use super::{Included, Influence, RollBound, Tally};
use crate::base::{Error, Id, Literal, Map};
use crate::formula::{Bindings, Formula, Root, Value};
use crate::model::*;
use crate::sheet::{Evaluation, Instance, counted, recommended};

/// What of a roll an effect acts on.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Facet {
    /// Its items, its dice or its total.
    Itself,
    /// A tally, by its name without a pack.
    Tally(Id),
    BandValue,
}

/// One effect of one source. It is the same on the given sheet and on every proposed one.
#[derive(Debug, Clone)]
pub(super) struct EffectKey {
    effect: Arc<Effect>,
    source: Source,
    entry: Option<Id>,
    pick: Option<ChoicePath>,
}

impl PartialEq for EffectKey {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.effect, &other.effect)
            && (&self.source, &self.entry, &self.pick) == (&other.source, &other.entry, &other.pick)
    }
}

/// An effect that reaches the roll and whose condition holds.
pub(super) struct Reaching {
    pub instance: Instance,
    pub key: EffectKey,
    pub roots: Bindings,
    /// Its value, or for a modifier the number that it stacks by.
    pub value: Value,
    pub facet: Facet,
    pub parts: Vec<Id>,
    /// Whether it has made a difference to the roll.
    pub changed: Cell<bool>,
}

impl Reaching {
    fn bound(&self) -> RollBound {
        RollBound {
            source: self.instance.source.clone(),
            op: self.instance.op(),
            value: Amount(self.value.magnitude()),
        }
    }

    pub fn included(&self, what: Influence) -> Included {
        Included { source: self.instance.source.clone(), effect: self.instance.effect.id.clone(), what }
    }
}

/// Which effects a roll step takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gathering {
    All,
    /// Tallies and bounds, for a roll that is only classified again.
    Scores,
}

/// The character's effects in instance order, then those of the selected situational choices.
pub(super) fn gather(frame: &Frame, at: &At, gathering: Gathering) -> Result<Vec<Reaching>, Error> {
    if at.tags.is_empty() {
        return Ok(Vec::new());
    }
    let sheet = at.sheet;
    let selected = sheet.rules().situational.iter().filter(|(id, choice)| {
        choice.is_selected(&frame.situational.get(*id).cloned().unwrap_or_else(|| choice.default_value()))
    });
    let situational: Vec<Instance> = selected
        .flat_map(|(id, choice)| choice.effects.iter().map(|effect| Instance::of_situational(id, effect)))
        .collect();
    let roll = Value::from(item_and_self(&at.own).with("tags", &at.tags[..]));
    let mut reaching = Vec::new();
    for instance in sheet.effects.all.iter().chain(&situational) {
        let Target::Rolls { rolls, from, tally, band, parts } = &instance.effect.target else { continue };
        let is_score = tally.is_some() || matches!(instance.op(), Op::AtLeast | Op::AtMost);
        if gathering == Gathering::Scores && !is_score || !reaches(instance, rolls, *from, frame, at) {
            continue;
        }
        let roots = frame.effect_roots(instance, at).with(Root::Roll, roll.clone());
        let value = match value_if_it_holds(sheet, instance, &roots) {
            Ok(Some(value)) => value,
            Err(error) if !frame.is_apps_own => return Err(error),
            Ok(None) | Err(_) => continue,
        };
        let facet = match (tally, band) {
            (Some(tally), _) => Facet::Tally(tally.local().into()),
            (None, Some(BandPart::Value)) => Facet::BandValue,
            (None, None) => Facet::Itself,
        };
        let key = EffectKey {
            effect: instance.effect.clone(),
            source: instance.source.clone(),
            entry: instance.entry().cloned(),
            pick: sheet.active.all[instance.activation].path.clone(),
        };
        let changed = Cell::new(false);
        reaching.push(Reaching { instance: instance.clone(), key, roots, value, facet, parts: parts.clone(), changed });
    }
    Ok(reaching)
}

fn value_if_it_holds(sheet: &Evaluation, instance: &Instance, roots: &Bindings) -> Result<Option<Value>, Error> {
    if !sheet.effect_holds(instance, roots)? {
        return Ok(None);
    }
    let size = match &instance.effect.operation {
        Operation::RollModifier(modifier) => modifier.size(),
        other => other.formula(),
    };
    Ok(Some(size.map(|size| size.evaluate(sheet, roots)).transpose()?.unwrap_or_default()))
}

/// The effects with one operation on one facet.
pub(super) fn those<'e>(effects: &'e [Reaching], facet: &Facet, op: Op) -> Vec<&'e Reaching> {
    effects.iter().filter(|effect| effect.facet == *facet && effect.instance.op() == op).collect()
}

/// Those of some like effects that stacking keeps.
pub(super) fn stacked<'e>(sheet: &Evaluation, effects: &[&'e Reaching]) -> Vec<&'e Reaching> {
    let keyed: Vec<_> = effects.iter().map(|effect| (effect.instance.stack_key(), effect.value.magnitude())).collect();
    let counts = counted(&sheet.rules().settings, &keyed, |_, suggested| suggested);
    effects.iter().zip(counts).filter(|(_, counts)| *counts).map(|(effect, _)| *effect).collect()
}

/// An `atLeast` or `atMost` that stacking keeps.
#[derive(Debug, Clone)]
struct Limit {
    effect: EffectKey,
    facet: Facet,
    bound: RollBound,
}

/// A roll's tallies and bounds, which a step that classifies it again goes on from.
#[derive(Debug, Clone, Default)]
pub(super) struct Scores {
    limits: Vec<Limit>,
    /// The value of every tally that the action can see.
    pub tallies: Map<i64>,
    /// The tallies that the step's log entry lists.
    pub logged: Vec<Tally>,
}

impl Scores {
    /// `earlier` is given for a step that classifies a roll again. What counts is noted in `included`.
    pub fn new(
        frame: &Frame,
        at: &At,
        effects: &[Reaching],
        earlier: Option<&Self>,
        included: &mut Vec<Included>,
    ) -> Self {
        let rules = at.sheet.rules();
        let names: Vec<Id> =
            rules.visible(&rules.tallies, &frame.action.pack).iter().map(|(id, _)| id.local().into()).collect();
        let mut scores =
            Self { tallies: earlier.map(|earlier| earlier.tallies.clone()).unwrap_or_default(), ..Self::default() };
        for facet in [Facet::Itself, Facet::BandValue].into_iter().chain(names.iter().cloned().map(Facet::Tally)) {
            for op in [Op::AtLeast, Op::AtMost] {
                for effect in stacked(at.sheet, &those(effects, &facet, op)) {
                    let mut bound = effect.bound();
                    if facet == Facet::BandValue {
                        bound.value.0 = bound.value.0.trunc();
                    }
                    scores.limits.push(Limit { effect: effect.key.clone(), facet: facet.clone(), bound });
                }
            }
        }
        // The earlier total has taken its bounds already.
        let lasts = |limit: &&Limit| limit.facet != Facet::Itself && effects.iter().all(|own| own.key != limit.effect);
        scores.limits.extend(earlier.into_iter().flat_map(|earlier| &earlier.limits).filter(lasts).cloned());
        for Limit { bound, .. } in scores.strongest(&Facet::Itself) {
            let what = Influence::Total(bound.op, Literal::number(bound.value.0));
            included.push(Included { source: bound.source.clone(), effect: None, what });
        }
        for (id, ()) in rules.visible(&rules.tallies, &frame.action.pack) {
            let tally = scores.count(id, effects, at, included);
            let is_reached = !tally.sources.is_empty()
                || effects.iter().any(|effect| effect.facet == Facet::Tally(tally.name.clone()));
            let is_logged = if earlier.is_some() { is_reached } else { tally.value != 0 };
            scores.tallies.insert(tally.name.clone(), tally.value);
            if is_logged {
                scores.logged.push(tally);
            }
        }
        scores
    }

    fn count(&self, id: &Id, effects: &[Reaching], at: &At, included: &mut Vec<Included>) -> Tally {
        let name = Id::from(id.local());
        let facet = Facet::Tally(name.clone());
        let mut sum = self.tallies.get(&name).copied().unwrap_or(0) as f64;
        let mut sources = Vec::new();
        for effect in stacked(at.sheet, &those(effects, &facet, Op::Add)) {
            let amount = effect.value.magnitude();
            sum += amount;
            sources.push(effect.bound());
            effect.changed.set(amount != 0.0);
            included.push(effect.included(Influence::Tally(id.clone(), Op::Add, amount)));
        }
        let (value, bounds) = self.bound(&facet, sum);
        self.mark(&facet, &bounds, effects);
        for bound in bounds {
            let what = Influence::Tally(id.clone(), bound.op, bound.value.0);
            included.push(Included { source: bound.source.clone(), effect: None, what });
            sources.push(bound);
        }
        Tally { name, value: value as i64, sources }
    }

    /// The highest floor, then the lowest ceiling.
    fn strongest(&self, facet: &Facet) -> Vec<&Limit> {
        let best = |(op, policy)| {
            let like: Vec<&Limit> =
                self.limits.iter().filter(|limit| limit.facet == *facet && limit.bound.op == op).collect();
            like.get(recommended(policy, like.iter().map(|limit| limit.bound.value.0))).copied()
        };
        [(Op::AtLeast, Recommend::Highest), (Op::AtMost, Recommend::Lowest)].into_iter().filter_map(best).collect()
    }

    /// A number within a facet's bounds, with the bounds that changed it.
    pub fn bound(&self, facet: &Facet, mut number: f64) -> (f64, Vec<RollBound>) {
        let mut changing = Vec::new();
        for Limit { bound, .. } in self.strongest(facet) {
            let next = if bound.op == Op::AtLeast { number.max(bound.value.0) } else { number.min(bound.value.0) };
            if next != number {
                changing.push(bound.clone());
            }
            number = next;
        }
        (number, changing)
    }

    /// Notes on the step's own effects that their bounds made a difference.
    pub fn mark(&self, facet: &Facet, changing: &[RollBound], effects: &[Reaching]) {
        for limit in self.strongest(facet).into_iter().filter(|limit| changing.contains(&limit.bound)) {
            if let Some(effect) = effects.iter().find(|effect| effect.key == limit.effect) {
                effect.changed.set(true);
            }
        }
    }
}

impl RollModifier {
    /// The one number that says how strong it is.
    fn size(&self) -> Option<&Formula> {
        [&self.factor, &self.steps, &self.below, &self.value, &self.at, &self.count].into_iter().flatten().next()
    }
}
