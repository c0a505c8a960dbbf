//! Roll modifiers, and the app's adjustments, in the order that they apply.

use super::build::{Builder, Keeps, Piece};
use super::roll_effects::{Reaching, stacked};
use super::*;
use crate::base::{ErrorCode, Id, limits};
use crate::dice::{Compare, Modifier, ModifierKind, Sides, Term};
use crate::formula::Value;
use crate::model::{
    AdvantageRule, Better, Extra, Operation, RollModifier, RollModifierKind as Kind, Source, SourceKind,
    any_tag_matches,
};

const DIE_SIZES: [i64; 5] = [4, 6, 8, 10, 12];

/// On a roll with this tag, advantage keeps the die that gives the band set's highest `value`.
const RANKED: &str = "sheaf-ranked";

type Counted<'a> = (&'a Reaching, &'a RollModifier);

fn app_source(adjustment: &RollAdjustment) -> Source {
    Source { id: adjustment.id.clone(), ..Source::new(SourceKind::App, &Id::default()) }
}

/// Whether a modifier reaches a piece: any part's, or those that its target names.
fn reaches_part(effect: &Reaching, piece: &Piece) -> bool {
    piece.part.is_some() && (effect.parts.is_empty() || any_tag_matches(&effect.parts, &piece.item.tags))
}

fn of_kind<'e>(effects: &[&'e Reaching], kind: Kind) -> Vec<Counted<'e>> {
    let modifier = |&effect: &&'e Reaching| match &effect.instance.effect.operation {
        Operation::RollModifier(modifier) if modifier.kind == kind => Some((effect, &**modifier)),
        _ => None,
    };
    effects.iter().filter_map(modifier).collect()
}

/// The sources of advantage, or those of disadvantage.
struct Side<'e> {
    effects: Vec<Counted<'e>>,
    /// Whether the app is one more.
    has_app: bool,
}

impl Side<'_> {
    /// Takes every source away if anything forbids them.
    fn unless(self, forbidding: &[Counted]) -> Self {
        if forbidding.is_empty() || self.count() == 0 {
            return self;
        }
        mark(forbidding);
        Self { effects: Vec::new(), has_app: false }
    }

    fn count(&self) -> i64 {
        self.effects.len() as i64 + i64::from(self.has_app)
    }
}

/// What advantage and disadvantage come to together.
struct Swing<'e> {
    /// How many more dice or rolls there are.
    extras: usize,
    is_advantage: bool,
    /// The sources of the kind that applies.
    effects: Vec<Counted<'e>>,
}

impl<'e> Swing<'e> {
    fn of(rule: AdvantageRule, up: Side<'e>, down: Side<'e>) -> Result<Option<Self>, Error> {
        let extras = match rule {
            AdvantageRule::Cancel => up.count().signum() - down.count().signum(),
            AdvantageRule::Stack if up.count() > 0 && down.count() > 0 => {
                return Err(ErrorCode::ConflictingRollModifiers.into());
            }
            AdvantageRule::Net | AdvantageRule::Stack => up.count() - down.count(),
        };
        let effects = if extras > 0 { up.effects } else { down.effects };
        Ok((extras != 0).then_some(Self { extras: extras.unsigned_abs() as usize, is_advantage: extras > 0, effects }))
    }

    /// Which end it keeps, given the end that is better.
    fn keep(&self, better: Better) -> Better {
        if self.is_advantage == (better == Better::High) { Better::High } else { Better::Low }
    }

    fn repeat(&self, better: Better, items: Vec<usize>) -> Repeat {
        Repeat { times: self.extras + 1, keep: self.keep(better), items }
    }
}

/// Notes that some modifiers have made a difference.
fn mark(effects: &[Counted]) {
    for (effect, _) in effects {
        effect.changed.set(true);
    }
}

impl Builder<'_> {
    pub fn modify(&mut self, effects: &[&Reaching], adjustments: &[&RollAdjustment]) -> Result<(), Error> {
        for adjustment in adjustments {
            // It counts as the same kind of thing as the roll's first part, such as slashing damage.
            let tags = self.built.pieces.first().map(|piece| piece.item.tags.clone()).unwrap_or_default();
            let source = app_source(adjustment);
            match &adjustment.change {
                RollChange::Add(dice) => self.add(&dice.clone().into(), &source, &tags, true)?,
                RollChange::AddScaled(scaled) => {
                    let items = RollItem::of_scaled(scaled, self.built.pieces.len(), &source, &tags);
                    self.built.pieces.extend(items.into_iter().map(|item| Piece::new(item, None)));
                    self.include(&source, Influence::AddsScaled(scaled.clone()));
                }
                _ => {}
            }
        }
        let steps = self.counted(effects, Kind::StepDie);
        self.step_dice(&steps);
        let pools = self.counted_pools(effects);
        self.fill_pools(&pools, adjustments)?;
        self.give_advantage(effects, adjustments)?;
        self.multiply(effects, adjustments)?;
        for kind in [Kind::Reroll, Kind::MinimumFace, Kind::Explode] {
            for (effect, modifier) in self.counted(effects, kind) {
                self.add_modifier(effect, modifier)?;
            }
        }
        for (effect, modifier) in self.counted(effects, Kind::SetFaces) {
            self.give_faces(effect, modifier)?;
        }
        self.dice().try_for_each(|(term, _)| limits::DICE_PER_ITEM.check(term.count))
    }

    fn counted<'e>(&mut self, effects: &[&'e Reaching], kind: Kind) -> Vec<Counted<'e>> {
        let like: Vec<&Reaching> = of_kind(effects, kind).into_iter().map(|(effect, _)| effect).collect();
        let kept = stacked(self.at.sheet, &like);
        for effect in &kept {
            self.built.included.push(effect.included(Influence::Modifies(kind, effect.value.to_number().ok())));
        }
        of_kind(&kept, kind)
    }

    /// Each dice item, and whether it may be multiplied.
    fn dice(&mut self) -> impl Iterator<Item = (&mut Term, bool)> {
        self.built.pieces.iter_mut().filter_map(|piece| Some((piece.item.dice.as_mut()?, piece.item.multiplied)))
    }

    fn step_dice(&mut self, effects: &[Counted]) {
        for piece in &mut self.built.pieces {
            let steps: f64 = effects
                .iter()
                .filter(|(effect, _)| reaches_part(effect, piece))
                .map(|(effect, _)| effect.value.magnitude())
                .sum();
            let Some(die) = piece.item.dice.as_mut().map(|term| &mut term.die).filter(|die| !die.zero) else {
                continue;
            };
            let Some(from) = DIE_SIZES.iter().position(|&size| die.sides == Sides::Numbered(size)) else { continue };
            let to = (from as f64 + steps).clamp(0.0, DIE_SIZES.len() as f64 - 1.0) as usize;
            die.sides = Sides::Numbered(DIE_SIZES[to]);
            piece.item.stepped_from = (to != from).then_some(DIE_SIZES[from]);
            for (effect, _) in effects.iter().filter(|(effect, _)| to != from && reaches_part(effect, piece)) {
                effect.changed.set(effect.value.magnitude() != 0.0);
            }
        }
    }

    /// The position of the first dice item of a part that passes a test.
    fn pool(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.built.pieces.iter().position(|piece| piece.item.dice.is_some() && piece.part.is_some_and(&is_wanted))
    }

    /// The pool of the part with an ID, or without one the first pool.
    fn pool_of(&self, wanted: Option<&Id>) -> Option<usize> {
        self.pool(|part| wanted.is_none() || self.step.parts[part].id.as_ref() == wanted)
    }

    /// The `poolDice` modifiers that count, in effect order. Only those on one pool stack with each other.
    fn counted_pools<'e>(&mut self, effects: &[&'e Reaching]) -> Vec<Counted<'e>> {
        let all = of_kind(effects, Kind::PoolDice);
        let mut kept = Vec::new();
        for &(effect, modifier) in &all {
            let pool = self.pool_of(modifier.part.as_ref());
            let rivals = all.iter().filter(|(_, other)| self.pool_of(other.part.as_ref()) == pool);
            let rivals: Vec<&Reaching> = rivals.map(|(rival, _)| *rival).collect();
            if pool.is_some() && stacked(self.at.sheet, &rivals).iter().any(|own| std::ptr::eq(*own, effect)) {
                effect.changed.set(effect.value.magnitude() != 0.0);
                self.built
                    .included
                    .push(effect.included(Influence::Modifies(Kind::PoolDice, effect.value.to_number().ok())));
                kept.push((effect, modifier));
            }
        }
        kept
    }

    fn fill_pools(&mut self, effects: &[Counted], adjustments: &[&RollAdjustment]) -> Result<(), Error> {
        let mut changes: Vec<(i64, Option<Id>, Source)> = Vec::new();
        for (effect, modifier) in effects {
            changes.push((effect.value.to_int()?, modifier.part.clone(), effect.instance.source.clone()));
        }
        for adjustment in adjustments {
            if let RollChange::PoolDice(count) = adjustment.change {
                self.include(&app_source(adjustment), Influence::Modifies(Kind::PoolDice, Some(count as f64)));
                changes.push((count, None, app_source(adjustment)));
            }
        }
        // Additions go first, so that a penalty isn't lost on a pool that is empty for the moment.
        changes.sort_by_key(|(count, ..)| *count <= 0);
        for (count, wanted, source) in changes {
            let Some(at) = self.pool_of(wanted.as_ref()) else { continue };
            let piece = &mut self.built.pieces[at];
            if let Some(term) = &mut piece.item.dice {
                term.count = term.count.saturating_add_signed(count as isize);
                limits::DICE_PER_ITEM.check(term.count)?;
                piece.pooled.extend(std::iter::repeat_n(source, count.max(0) as usize));
                piece.pooled.truncate(term.count);
            }
        }
        for (position, part) in self.step.parts.iter().enumerate() {
            let (Some(instead), Some(at)) = (&part.if_empty, self.pool(|part| part == position)) else { continue };
            let item = &self.built.pieces[at].item;
            if item.dice.as_ref().is_some_and(|term| term.count == 0) {
                let dice = Value::from(instead.evaluate(self.at.sheet, &self.roots)?.to_dice()?);
                let pieces = Piece::all_of(&dice, &item.source, &item.tags, part.multiplied, Some(position))?;
                self.built.pieces.splice(at..=at, pieces);
                self.built.empty = true;
            }
        }
        Ok(())
    }

    fn give_advantage(&mut self, effects: &[&Reaching], adjustments: &[&RollAdjustment]) -> Result<(), Error> {
        let asked = |change: RollChange| adjustments.iter().filter(|adjustment| adjustment.change == change).collect();
        let (better, worse): (Vec<_>, Vec<_>) = (asked(RollChange::Advantage), asked(RollChange::Disadvantage));
        let rule = self.at.sheet.rules().settings.roll_modifiers.advantage;
        // The app's own cancel each other under any rule, and count as one.
        let is_moot = rule != AdvantageRule::Cancel && !better.is_empty() && !worse.is_empty();
        let is_rolled = |effect: &Reaching, piece: &Piece| piece.item.dice.is_some() && reaches_part(effect, piece);
        let (on_roll, mut on_parts): (Vec<&Reaching>, Vec<_>) =
            effects.iter().partition(|effect| effect.parts.is_empty());
        on_parts.retain(|effect| self.built.pieces.iter().any(|piece| is_rolled(effect, piece)));
        let mut sides = |kind, forbidding, from_app: &[&&RollAdjustment]| {
            for adjustment in from_app {
                self.include(&app_source(adjustment), Influence::Modifies(kind, None));
            }
            let of_roll = Side { effects: self.counted(&on_roll, kind), has_app: !from_app.is_empty() && !is_moot };
            let of_parts = Side { effects: self.counted(&on_parts, kind), has_app: false };
            let forbidding = self.counted(effects, forbidding);
            (of_roll.unless(&forbidding), of_parts.unless(&forbidding))
        };
        let (up, parts_up) = sides(Kind::Advantage, Kind::NoAdvantage, &better);
        let (down, parts_down) = sides(Kind::Disadvantage, Kind::NoDisadvantage, &worse);
        if let Some(swing) = Swing::of(rule, up, down)?.filter(|_| self.dice().next().is_some()) {
            mark(&swing.effects);
            if swing.effects.iter().any(|(_, modifier)| modifier.of == Some(Extra::Roll)) {
                self.built.repeat = Some(swing.repeat(self.step.better, Vec::new()));
                return Ok(());
            }
            self.add_extra_dice(&swing);
        }
        if let Some(swing) = Swing::of(rule, parts_up, parts_down)? {
            mark(&swing.effects);
            let pieces = self.built.pieces.iter().enumerate();
            let group = pieces.filter(|(_, piece)| swing.effects.iter().any(|(effect, _)| is_rolled(effect, piece)));
            self.built.repeat = Some(swing.repeat(self.step.better, group.map(|(position, _)| position).collect()));
        }
        Ok(())
    }

    fn add_extra_dice(&mut self, swing: &Swing) {
        let kind = match swing.keep(self.step.better) {
            Better::High => ModifierKind::KeepHighest,
            Better::Low => ModifierKind::KeepLowest,
        };
        let is_one_die = self.dice().next().is_some_and(|(main, _)| main.count == 1 && main.modifiers.is_empty());
        if is_one_die && self.at.tags.iter().any(|tag| *tag == RANKED) {
            self.built.keeps = Some(if swing.is_advantage { Keeps::BestResult } else { Keeps::WorstResult });
        }
        if let Some((main, _)) = self.dice().next() {
            if !main.modifiers.iter().any(|modifier| modifier.kind.keeps_or_drops()) {
                main.modifiers.push(Modifier { count: Some(main.count as i64), ..Modifier::bare(kind) });
            }
            main.count += swing.extras;
        }
    }

    fn multiply(&mut self, effects: &[&Reaching], adjustments: &[&RollAdjustment]) -> Result<(), Error> {
        let usual = self.at.sheet.rules().settings.rounding;
        for (effect, _) in self.counted(effects, Kind::Multiply) {
            let factor = effect.value.to_number()?;
            effect.changed.set(factor != 1.0);
            self.built.factors.push((factor, effect.instance.effect.rounding.unwrap_or(usual)));
        }
        let mut factors = Vec::new();
        for (effect, _) in self.counted(effects, Kind::MultiplyDice) {
            let factor = effect.value.to_number()?;
            effect.changed.set(factor != 1.0);
            factors.push(factor);
        }
        let doubling = adjustments.iter().find(|adjustment| adjustment.change == RollChange::DoubleDice);
        if let Some(doubling) = doubling.filter(|_| factors.is_empty() && self.built.factors.is_empty()) {
            self.include(&app_source(doubling), Influence::Modifies(Kind::MultiplyDice, Some(2.0)));
            factors.push(2.0);
        }
        for (term, _) in self.dice().filter(|(_, multiplied)| *multiplied) {
            term.count = factors.iter().fold(term.count, |count, factor| (count as f64 * factor) as usize);
        }
        Ok(())
    }

    fn add_modifier(&mut self, effect: &Reaching, written: &RollModifier) -> Result<(), Error> {
        let (kind, compare) = match written.kind {
            Kind::Reroll if written.once => (ModifierKind::RerollOnce, Some(Compare::AtMost)),
            Kind::Reroll => (ModifierKind::Reroll, Some(Compare::AtMost)),
            Kind::Explode => (ModifierKind::Explode, written.at.as_ref().map(|_| Compare::AtLeast)),
            _ => (ModifierKind::Minimum, None),
        };
        let count =
            written.count.as_ref().map(|count| count.evaluate(self.at.sheet, &effect.roots)?.to_int()).transpose()?;
        let modifier = Modifier { kind, count, compare, target: effect.value.to_int().ok() };
        for (term, _) in self.dice().filter(|(term, _)| term.modifier(kind).is_none()) {
            term.modifiers.push(modifier);
            effect.changed.set(true);
        }
        Ok(())
    }

    fn give_faces(&mut self, effect: &Reaching, modifier: &RollModifier) -> Result<(), Error> {
        let mut dice = self.built.pieces.iter_mut().filter(|piece| piece.item.dice.is_some());
        let found = dice.find(|piece| effect.parts.is_empty() || reaches_part(effect, piece));
        let Some(Piece { item: RollItem { dice: Some(term), .. }, given_faces, .. }) =
            found.filter(|piece| piece.given_faces.is_empty())
        else {
            return Ok(());
        };
        for formula in modifier.faces.iter().take(term.count) {
            let face = formula.evaluate(self.at.sheet, &effect.roots)?.to_int()?;
            if !term.die.faces().contains(&face) {
                return Err(Error::new(ErrorCode::InvalidFace).with("face", face).with("sides", term.die.sides));
            }
            given_faces.push(face);
            effect.changed.set(true);
        }
        Ok(())
    }
}
