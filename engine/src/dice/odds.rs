//! The chances of a roll: counted exactly where that is quick, else estimated from a fixed sample.

use std::collections::BTreeMap;

use super::{Dice, DiceSource, Die, Faces, ModifierKind, RolledTerm, Term};
use crate::base::{ErrorCode, Id, Map};

/// The most outcomes that are counted one by one.
const MOST_OUTCOMES: usize = 20_000;
/// The most pairs of values that are added up in one step.
const MOST_PAIRS: usize = 400_000;
/// At this size, an estimated chance is within 1.6 points 19 times in 20.
const SAMPLES: usize = 4000;
/// Huge pools get fewer samples, so that at most this many dice are thrown.
const MOST_SAMPLED_DICE: usize = 400_000;

/// Chances from 0 to 1.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Odds {
    pub totals: BTreeMap<i64, f64>,
    pub bands: Map<f64>,
    pub exact: bool,
}

/// Dice to roll, some of whose first faces may be settled.
#[derive(Clone, Copy)]
pub(crate) struct Throw<'a> {
    pub term: &'a Term,
    pub given: &'a [i64],
}

/// How much of a roll its result depends on. The less, the more outcomes count as one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    Sum,
    /// Each term's value.
    Values,
    Faces,
    Order,
}

type Outcomes = Vec<(RolledTerm, f64)>;
type Spread = BTreeMap<i64, f64>;

impl Odds {
    pub fn mean(&self) -> f64 {
        self.totals.iter().map(|(&total, chance)| total as f64 * chance).sum()
    }
}

impl Dice {
    /// `None` if the dice can't be rolled.
    pub fn odds(&self) -> Option<Odds> {
        let throws: Vec<_> = self.terms.iter().map(|term| Throw { term, given: &[] }).collect();
        odds(&throws, Detail::Sum, |terms| Some((self.total(terms.iter().map(|term| term.value)), None)))
    }
}

/// `judge` gives an outcome's total and band.
pub(crate) fn odds(
    throws: &[Throw],
    detail: Detail,
    judge: impl Fn(&[&RolledTerm]) -> Option<(i64, Option<Id>)>,
) -> Option<Odds> {
    let counted = counted(throws, detail);
    let mut odds = Odds { exact: counted.is_some(), ..Odds::default() };
    let mut weigh = |terms: &[&RolledTerm], chance: f64| {
        let (total, band) = judge(terms)?;
        *odds.totals.entry(total).or_default() += chance;
        if let Some(band) = band {
            *odds.bands.entry(band).or_default() += chance;
        }
        Some(())
    };
    match counted {
        Some(lists) => {
            for mut number in 0..lists.iter().map(Vec::len).product() {
                let mut terms = Vec::new();
                let mut chance = 1.0;
                for list in &lists {
                    let (term, own) = &list[number % list.len()];
                    number /= list.len();
                    chance *= own;
                    terms.push(term);
                }
                weigh(&terms, chance)?;
            }
        }
        None => {
            let dice = throws.iter().fold(1usize, |dice, throw| dice.saturating_add(throw.term.count));
            let samples = (MOST_SAMPLED_DICE / dice).clamp(1, SAMPLES);
            let mut state = 0;
            for _ in 0..samples {
                let roll =
                    |throw: &Throw| throw.term.roll(&mut Sampler { given: throw.given.iter(), state: &mut state }).ok();
                let terms: Vec<RolledTerm> = throws.iter().map(roll).collect::<Option<_>>()?;
                weigh(&terms.iter().collect::<Vec<_>>(), 1.0 / samples as f64)?;
            }
        }
    }
    Some(odds)
}

/// Each term's outcomes, if all their combinations are few enough.
fn counted(throws: &[Throw], detail: Detail) -> Option<Vec<Outcomes>> {
    let bare = |spread: Spread| {
        spread.into_iter().map(|(value, chance)| (RolledTerm { faces: Vec::new(), value }, chance)).collect()
    };
    let lists: Vec<Outcomes> = match detail {
        Detail::Faces | Detail::Order => throws.iter().map(|throw| outcomes(throw, detail)).collect::<Option<_>>()?,
        Detail::Values => throws.iter().map(|throw| spread(throw).map(bare)).collect::<Option<_>>()?,
        Detail::Sum => {
            // The first term stands for the whole sum, and the others for nothing.
            let nothing = Spread::from([(0, 1.0)]);
            let sign = throws.first()?.term.sign;
            let sum = throws
                .iter()
                .try_fold(nothing.clone(), |sum, throw| added(&sum, &spread(throw)?, throw.term.sign * sign))?;
            std::iter::once(sum).chain(std::iter::repeat_n(nothing, throws.len() - 1)).map(bare).collect()
        }
    };
    let size = lists.iter().try_fold(1usize, |size, list| size.checked_mul(list.len()))?;
    (size <= MOST_OUTCOMES).then_some(lists)
}

fn added(left: &Spread, right: &Spread, sign: i64) -> Option<Spread> {
    let mut sum = Spread::new();
    (left.len() * right.len() <= MOST_PAIRS).then_some(())?;
    for (left, left_chance) in left {
        for (right, right_chance) in right {
            *sum.entry(left.checked_add(right * sign)?).or_default() += left_chance * right_chance;
        }
    }
    Some(sum)
}

/// A term's values. Dice that don't depend on each other are added one at a time, so large pools stay exact.
fn spread(throw: &Throw) -> Option<Spread> {
    let term = throw.term;
    if (2..=100).contains(&term.count)
        && throw.given.is_empty()
        && term.modifiers.iter().all(|each| each.count.is_none() && !each.kind.keeps_or_drops())
    {
        let one = spread(&Throw { term: &Term { count: 1, ..term.clone() }, given: &[] })?;
        return (one.len() * term.count <= 1000)
            .then(|| (1..term.count).try_fold(one.clone(), |sum, _| added(&sum, &one, 1)))?;
    }
    let mut spread = Spread::new();
    for (rolled, chance) in outcomes(throw, Detail::Faces)? {
        *spread.entry(rolled.value).or_default() += chance;
    }
    Some(spread)
}

/// Every way that a term can land. Unless order matters, its first faces are taken in rising order only.
fn outcomes(throw: &Throw, detail: Detail) -> Option<Outcomes> {
    let term = throw.term;
    let faces = throw.term.die.faces();
    let endless = [ModifierKind::Reroll, ModifierKind::Explode, ModifierKind::ExplodeCompound];
    let sides = faces.end().abs_diff(*faces.start()) as usize + 1;
    if sides > MOST_OUTCOMES || term.count > 100 || endless.into_iter().any(|kind| term.modifier(kind).is_some()) {
        return None;
    }
    let mut found = Vec::new();
    let mut waiting = vec![(throw.given.to_vec(), 1.0)];
    while let Some((thrown, chance)) = waiting.pop() {
        match (thrown.len() >= term.count).then(|| term.roll(&mut thrown.iter().copied().collect::<Faces>())) {
            Some(Ok(rolled)) => found.push((rolled, chance)),
            Some(Err(error)) if error.code != ErrorCode::FacesRequired => return None,
            _ => {
                let free = &thrown[throw.given.len()..];
                let is_sorted = detail < Detail::Order && thrown.len() < term.count;
                for face in faces.clone().filter(|face| !is_sorted || free.last().is_none_or(|last| face >= last)) {
                    // How many more orderings the sorted faces stand for with this one among them.
                    let like = free.iter().filter(|&&other| other == face).count();
                    let orderings = if is_sorted { (free.len() + 1) as f64 / (like + 1) as f64 } else { 1.0 };
                    waiting.push(([&thrown[..], &[face]].concat(), chance * orderings / sides as f64));
                }
            }
        }
        (found.len() + waiting.len() <= MOST_OUTCOMES).then_some(())?;
    }
    Some(found)
}

/// SplitMix64 from a fixed start, so that an estimate holds still between looks.
struct Sampler<'a> {
    given: std::slice::Iter<'a, i64>,
    state: &'a mut u64,
}

impl DiceSource for Sampler<'_> {
    fn face(&mut self, die: Die) -> Option<i64> {
        *self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)]
            .into_iter()
            .fold(*self.state, |bits, (shift, factor): (u32, u64)| (bits ^ (bits >> shift)).wrapping_mul(factor));
        let faces = die.faces();
        self.given
            .next()
            .copied()
            .or(faces.start().checked_add_unsigned(mixed % (faces.end().abs_diff(*faces.start()) + 1)))
    }
}
