//! Roll modifiers, and the app's adjustments, in the order that they apply.

use super::build::{Builder, Keeps, Piece, Reaching};
use super::*;
use crate::base::{ErrorCode, Id, limits};
use crate::dice::{Compare, Modifier, ModifierKind, Sides, Term};
use crate::formula::Value;
use crate::model::{
    AdvantageRule, Better, Operation, RollModifier, RollModifierKind as Kind, Source, SourceKind, any_tag_matches,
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
        let pools = self.counted(effects, Kind::PoolDice);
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
        let modifier = |effect: &'e Reaching| match &effect.instance.effect.operation {
            Operation::RollModifier(modifier) if modifier.kind == kind => Some((effect, &**modifier)),
            _ => None,
        };
        let of_kind: Vec<_> = effects.iter().copied().filter(|effect| modifier(effect).is_some()).collect();
        let kept = self.stacked(&of_kind);
        for effect in &kept {
            self.include_effect(effect, Influence::Modifies(kind, effect.value.to_number().ok()));
        }
        kept.into_iter().filter_map(modifier).collect()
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
        }
    }

    /// The position of the first dice item of a part that passes a test.
    fn pool(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.built.pieces.iter().position(|piece| piece.item.dice.is_some() && piece.part.is_some_and(&is_wanted))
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
            let Some(at) = self.pool(|part| wanted.is_none() || self.step.parts[part].id == wanted) else { continue };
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
        let mut sources = |kind, forbidding, from_app: &[&&RollAdjustment]| {
            for adjustment in from_app {
                self.include(&app_source(adjustment), Influence::Modifies(kind, None));
            }
            let count = self.counted(effects, kind).len() + usize::from(!from_app.is_empty() && !is_moot);
            if self.counted(effects, forbidding).is_empty() { count as i64 } else { 0 }
        };
        let up = sources(Kind::Advantage, Kind::NoAdvantage, &better);
        let down = sources(Kind::Disadvantage, Kind::NoDisadvantage, &worse);
        let extra = match rule {
            AdvantageRule::Cancel => up.signum() - down.signum(),
            AdvantageRule::Stack if up > 0 && down > 0 => return Err(ErrorCode::ConflictingRollModifiers.into()),
            AdvantageRule::Net | AdvantageRule::Stack => up - down,
        };
        let highest = (extra > 0) == (self.step.better == Better::High);
        let is_one_die = self.dice().next().is_some_and(|(main, _)| main.count == 1 && main.modifiers.is_empty());
        if extra != 0 && is_one_die && self.at.tags.iter().any(|tag| *tag == RANKED) {
            self.built.keeps = Some(if extra > 0 { Keeps::BestResult } else { Keeps::WorstResult });
        }
        if let Some((main, _)) = self.dice().next().filter(|_| extra != 0) {
            if !main.modifiers.iter().any(|modifier| modifier.kind.keeps_or_drops()) {
                let kind = if highest { ModifierKind::KeepHighest } else { ModifierKind::KeepLowest };
                main.modifiers.push(Modifier { count: Some(main.count as i64), ..Modifier::bare(kind) });
            }
            main.count += extra.unsigned_abs() as usize;
        }
        Ok(())
    }

    fn multiply(&mut self, effects: &[&Reaching], adjustments: &[&RollAdjustment]) -> Result<(), Error> {
        let usual = self.at.sheet.rules().settings.rounding;
        for (effect, _) in self.counted(effects, Kind::Multiply) {
            self.built.factors.push((effect.value.to_number()?, effect.instance.effect.rounding.unwrap_or(usual)));
        }
        let of_dice = self.counted(effects, Kind::MultiplyDice).into_iter().map(|(effect, _)| effect.value.to_number());
        let mut factors: Vec<f64> = of_dice.collect::<Result<_, _>>()?;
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
        }
        Ok(())
    }
}
