//! Builds a roll from its parts and the effects that reach it.

use super::frame::{At, Frame};
use super::roll_effects::{Facet, Gathering, Reaching, Scores, gather, stacked, those};
use super::*;
use crate::base::number::six_places;
use crate::base::{ErrorCode, Id, Rounding};
use crate::dice::{ModifierKind, RolledTerm, Throw};
use crate::formula::{Bindings, Expr, FieldIndex, Formula, Root, Value};
use crate::model::*;
use crate::sheet::{StackKey, counted, recommended};

/// A roll that is ready for its faces.
#[derive(Default)]
pub(super) struct Built {
    pub pieces: Vec<Piece>,
    pub factors: Vec<(f64, Rounding)>,
    pub scores: Scores,
    pub repeat: Option<Repeat>,
    pub empty: bool,
    pub included: Vec<Included>,
    /// Set when advantage or disadvantage keeps the die with the best or worst result, whatever its number.
    pub keeps: Option<Keeps>,
}

#[derive(Clone, Copy)]
pub(super) enum Keeps {
    BestResult,
    WorstResult,
}

/// An item while the roll is being built.
pub(super) struct Piece {
    pub item: RollItem,
    /// The part that it comes from, unless an effect added it.
    pub part: Option<usize>,
    /// The keyed bonuses inside a field's value.
    carried: Vec<(StackKey, Source, f64)>,
    /// The sources of its last dice, which effects added to the pool.
    pub pooled: Vec<Source>,
    pub given_faces: Vec<i64>,
}

pub(super) struct Builder<'a> {
    pub frame: &'a Frame,
    pub at: &'a At<'a>,
    pub step: &'a RollStep,
    /// The dice of a roll that is the app's own.
    own: Option<&'a crate::dice::Dice>,
    pub roots: Bindings,
    pub built: Built,
}

/// Gives the roll, and the effects that are in play on it.
pub(super) fn build(
    frame: &Frame,
    step: &RollStep,
    at: &At,
    input: &ActionInput,
) -> Result<(Built, Vec<Reaching>), Error> {
    let own = input.own_roll.as_ref().and_then(|own| own.dice.as_ref());
    let mut builder = Builder { frame, at, step, own, roots: frame.roots(at), built: Built::default() };
    for (position, part) in step.parts.iter().enumerate() {
        builder.add_part(position, part)?;
    }
    let effects = gather(frame, at, Gathering::All)?;
    let with = |op| those(&effects, &Facet::Itself, op);
    builder.replace_parts(&with(Op::Set))?;
    builder.tag_parts(&with(Op::Tag))?;
    builder.add_effects(&with(Op::Add))?;
    let adjustments: Vec<_> =
        input.adjustments.iter().filter(|adjustment| adjustment.reaches(&at.path, &at.tags)).collect();
    builder.modify(&with(Op::RollModifier), &adjustments)?;
    let mut built = builder.built;
    built.scores = Scores::new(frame, at, &effects, None, &mut built.included);
    Ok((built, effects))
}

impl Built {
    /// Its dice in the order that they are thrown: all of the first roll's, then those of each later roll.
    pub fn throws(&self) -> Vec<(&Piece, Throw<'_>)> {
        let mut throws = Vec::new();
        for round in 0..self.repeat.as_ref().map_or(1, |repeat| repeat.times) {
            for (position, piece) in self.pieces.iter().enumerate() {
                if let Some(term) = piece.item.dice.as_ref().filter(|_| self.is_thrown(position, round)) {
                    throws.push((piece, Throw { term, given: if round == 0 { &piece.given_faces } else { &[] } }));
                }
            }
        }
        throws
    }

    /// Whether a dice item gets faces of its own in one of the rolls.
    fn is_thrown(&self, position: usize, round: usize) -> bool {
        round == 0
            || self.repeat.as_ref().is_some_and(|repeat| repeat.items.is_empty() || repeat.items.contains(&position))
    }

    pub fn is_pool(&self, step: &RollStep) -> bool {
        let Some((piece, term)) = self.pieces.iter().find_map(|piece| Some((piece, piece.item.dice.as_ref()?))) else {
            return false;
        };
        term.modifier(ModifierKind::CountSuccesses).is_some()
            || piece.part.is_some_and(|part| step.parts[part].if_empty.is_some())
    }

    /// Multiplies and adds up one roll's items.
    fn whole(&self, mut items: Vec<RollItem>) -> WholeRoll {
        RollItem::apply_scales(&mut items);
        for item in items.iter_mut().filter(|item| item.multiplied && !self.factors.is_empty()) {
            let multiplied = self.factors.iter().fold(item.amount(), |value, (factor, rounding)| {
                let product = six_places(value * factor);
                if value.fract() == 0.0 { rounding.apply(product) } else { product }
            });
            item.value = Some(Amount(multiplied));
            item.factor = Some(Amount(six_places(self.factors.iter().map(|(factor, _)| factor).product())));
        }
        WholeRoll { total: Amount(six_places(items.iter().map(RollItem::amount).sum())), kept: false, items }
    }

    /// The roll as it stands once each of its [`Built::throws`] has landed.
    pub fn landed(&self, terms: &[&RolledTerm]) -> Roll {
        let mut terms = terms.iter();
        let mut items: Vec<RollItem> = self.pieces.iter().map(|piece| piece.item.clone()).collect();
        let mut throw = |items: &mut [RollItem], round: usize| {
            for (position, (piece, item)) in self.pieces.iter().zip(items).enumerate() {
                if item.dice.is_some()
                    && self.is_thrown(position, round)
                    && let Some(rolled) = terms.next()
                {
                    piece.land(item, rolled, round == 0);
                }
            }
        };
        let mut rolls = Vec::new();
        let kept = if let Some(repeat) = &self.repeat {
            for round in 0..repeat.times {
                throw(&mut items, round);
                rolls.push(self.whole(items.clone()));
            }
            let policy = if repeat.keep == Better::High { Recommend::Highest } else { Recommend::Lowest };
            let best = recommended(policy, rolls.iter().map(|roll| roll.total.0));
            rolls[best].kept = true;
            rolls[best].clone()
        } else {
            throw(&mut items, 0);
            self.whole(items)
        };
        let (total, bounds) = self.scores.bound(&Facet::Itself, kept.total.0);
        Roll {
            items: kept.items,
            total: Amount(total),
            unbounded: kept.total.0,
            bounds,
            rolls,
            repeat: self.repeat.clone(),
            empty: self.empty,
            tallies: self.scores.logged.clone(),
            ..Roll::default()
        }
    }
}

impl Piece {
    pub fn new(item: RollItem, part: Option<usize>) -> Self {
        Self { item, part, carried: Vec::new(), pooled: Vec::new(), given_faces: Vec::new() }
    }

    /// Gives its item some faces. Only in the first roll are any of them given by an effect.
    fn land(&self, item: &mut RollItem, rolled: &RolledTerm, is_first: bool) {
        item.land(rolled);
        let count = item.dice.as_ref().map_or(0, |term| term.count);
        for (at, face) in item.faces.iter_mut().enumerate() {
            face.source = (at + self.pooled.len()).checked_sub(count).and_then(|at| self.pooled.get(at)).cloned();
            face.set = is_first && at < self.given_faces.len();
        }
    }

    /// A value's items. Dice have one for each term, and one for their number unless it is zero.
    pub fn all_of(
        value: &Value,
        source: &Source,
        tags: &[Id],
        multiplied: bool,
        part: Option<usize>,
    ) -> Result<Vec<Self>, Error> {
        let piece = |dice, flat| Self::new(RollItem::new(dice, flat, source, tags, multiplied), part);
        let Value::Dice(dice) = value else { return Ok(vec![piece(None, Some(value.to_number()?))]) };
        let flat = (dice.flat != 0).then(|| piece(None, Some(dice.flat as f64)));
        Ok(dice.terms.iter().map(|term| piece(Some(term.clone()), None)).chain(flat).collect())
    }
}

impl Builder<'_> {
    pub fn include(&mut self, source: &Source, what: Influence) {
        self.built.included.push(Included { source: source.clone(), effect: None, what });
    }

    /// The field that a formula is nothing but the name of.
    fn sole_field(&self, formula: &Formula) -> Option<FieldIndex> {
        let program = formula.program()?;
        let rules = self.at.sheet.rules();
        let Expr::Name { path } = program.tree() else { return None };
        let found = rules.find(&rules.fields, program.pack()?, &path.join("."));
        found.filter(|_| Root::named(&path[0]).is_none()).map(|(index, ..)| FieldIndex(index))
    }

    fn field_pieces(&self, field: FieldIndex, tags: &[Id], multiplied: bool, part: usize) -> Result<Vec<Piece>, Error> {
        let sheet = self.at.sheet;
        let work = self.at.sheet.worked_out(field)?;
        let source = Source::new(SourceKind::Field, &sheet.rules().field_at(field).id);
        let mut pieces = Piece::all_of(&work.value.clone()?, &source, tags, multiplied, Some(part))?;
        if let [only] = &mut pieces[..]
            && only.item.dice.is_none()
        {
            let counting = work
                .outcomes()
                .iter()
                .filter(|outcome| outcome.counts)
                .map(|outcome| (&sheet.effects.all[outcome.instance], &outcome.value));
            let adding = counting.filter(|(instance, _)| instance.op() == Op::Add);
            only.carried = adding
                .filter_map(|(instance, value)| {
                    Some((instance.stack_key()?, instance.source.clone(), value.magnitude()))
                })
                .collect();
        }
        Ok(pieces)
    }

    fn add_part(&mut self, position: usize, part: &RollPart) -> Result<(), Error> {
        let sheet = self.at.sheet;
        let rules = self.at.sheet.rules();
        if !sheet.meets(part.when.as_ref(), &self.roots)? {
            return Ok(());
        }
        let tags = sheet.tags(&part.tags, &self.roots)?;
        let field = match &part.field {
            Some(formula) => {
                let id = formula.evaluate(sheet, &self.roots)?.to_id()?;
                let found = rules.find(&rules.fields, &self.frame.action.pack, &id);
                Some(FieldIndex(found.ok_or_else(|| Error::new(ErrorCode::UnknownField).with("field", &id))?.0))
            }
            None => part.value.as_ref().and_then(|value| self.sole_field(value)),
        };
        let mut pieces = match (field, &part.dice, &part.value) {
            (Some(field), ..) => self.field_pieces(field, &tags, part.multiplied, position)?,
            (None, Some(formula), _) | (None, None, Some(formula)) => {
                let value = formula.evaluate(sheet, &self.roots)?;
                let value = if part.dice.is_some() {
                    ValueType::Dice.coerce(value).ok_or_else(Error::mismatch)?
                } else {
                    value
                };
                Piece::all_of(&value, &self.frame.source(), &tags, part.multiplied, Some(position))?
            }
            (None, None, None) if let Some(dice) = self.own => {
                Piece::all_of(&dice.clone().into(), &self.frame.source(), &tags, true, Some(position))?
            }
            (None, None, None) => return Err(Error::shape("a roll part needs `dice`, `value` or `field`")),
        };
        if let Some(source) = &part.source {
            for piece in &mut pieces {
                piece.item.source = source.clone();
            }
        }
        self.built.pieces.extend(pieces);
        Ok(())
    }

    fn replace_parts(&mut self, effects: &[&Reaching]) -> Result<(), Error> {
        for (position, part) in self.step.parts.iter().enumerate() {
            let Some(start) = self.built.pieces.iter().position(|piece| piece.part == Some(position)) else { continue };
            let tags = self.built.pieces[start].item.tags.clone();
            let kept = stacked(
                self.at.sheet,
                &effects.iter().copied().filter(|effect| any_tag_matches(&effect.parts, &tags)).collect::<Vec<_>>(),
            );
            let policy = self.at.sheet.rules().settings.competing.recommend;
            let Some(best) = kept.get(recommended(policy, kept.iter().map(|effect| effect.value.magnitude()))) else {
                continue;
            };
            let mut pieces = match best.instance.effect.operation.formula().and_then(|value| self.sole_field(value)) {
                Some(field) => self.field_pieces(field, &tags, part.multiplied, position)?,
                None => Piece::all_of(&best.value, &best.instance.source, &tags, part.multiplied, Some(position))?,
            };
            let replaced = self
                .built
                .pieces
                .extract_if(.., |piece| piece.part == Some(position))
                .map(|piece| piece.item)
                .collect();
            if let Some(first) = pieces.first_mut() {
                first.item.replaces = replaced;
            }
            self.built.pieces.splice(start..start, pieces);
            best.changed.set(true);
            self.include(&best.instance.source, Influence::Total(Op::Set, best.value.to_literal()));
        }
        Ok(())
    }

    /// Each effect goes by the tags that the parts had before any of them added more.
    fn tag_parts(&mut self, effects: &[&Reaching]) -> Result<(), Error> {
        if effects.is_empty() {
            return Ok(());
        }
        let as_built: Vec<Vec<Id>> = self.built.pieces.iter().map(|piece| piece.item.tags.clone()).collect();
        for effect in effects {
            let Operation::Tag(written) = &effect.instance.effect.operation else { continue };
            let added = self.at.sheet.tags(written, &effect.roots)?;
            for (piece, _) in
                self.built.pieces.iter_mut().zip(&as_built).filter(|(_, tags)| any_tag_matches(&effect.parts, tags))
            {
                for tag in &added {
                    if !piece.item.tags.contains(tag) {
                        piece.item.tags.push(tag.clone());
                        effect.changed.set(true);
                    }
                }
            }
        }
        Ok(())
    }

    /// Stacks `add` effects together with the keyed bonuses that the parts' fields hold already.
    fn add_effects(&mut self, effects: &[&Reaching]) -> Result<(), Error> {
        let own: Vec<_> =
            effects.iter().map(|effect| (effect.instance.stack_key(), effect.value.magnitude())).collect();
        let is_contested = |key: &StackKey| own.iter().any(|(other, _)| other.as_ref() == Some(key));
        let carried = self.built.pieces.iter().flat_map(|piece| &piece.carried);
        let keyed: Vec<_> = carried
            .map(|(key, _, size)| (Some(key.clone()).filter(is_contested), *size))
            .chain(own.iter().cloned())
            .collect();
        let mut counts = counted(&self.at.sheet.rules().settings, &keyed, |_, suggested| suggested).into_iter();
        for piece in &mut self.built.pieces {
            for ((_, source, size), _) in piece.carried.iter().zip(&mut counts).filter(|(_, counts)| !counts) {
                piece.item.value = Some(Amount(piece.item.amount() - size));
                piece.item.dropped.push(Dropped { source: source.clone(), value: Amount(*size) });
            }
        }
        for (Reaching { instance, roots, value, changed, .. }, _) in
            effects.iter().zip(counts).filter(|(_, counts)| *counts)
        {
            changed.set(true);
            let tags = self.at.sheet.tags(&instance.effect.tags, roots)?;
            self.add(value, &instance.source, &tags, instance.effect.multiplied)?;
        }
        Ok(())
    }

    pub fn add(&mut self, value: &Value, source: &Source, tags: &[Id], multiplied: bool) -> Result<(), Error> {
        self.built.pieces.extend(Piece::all_of(value, source, tags, multiplied, None)?);
        if let Some(dice) = value.to_dice().ok().filter(|dice| *dice != Default::default()) {
            self.include(source, Influence::Adds(dice));
        }
        Ok(())
    }
}
