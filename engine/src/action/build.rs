//! Builds a roll from its parts and the effects that reach it.

use super::changes::reaches;
use super::frame::{At, Frame, item_and_self};
use super::*;
use crate::base::{ErrorCode, Id, Rounding};
use crate::formula::{Bindings, Expr, FieldIndex, Formula, Root, Value};
use crate::model::*;
use crate::sheet::{Instance, StackKey, counted, recommended};

/// A roll that is ready for its faces.
#[derive(Default)]
pub(super) struct Built {
    pub pieces: Vec<Piece>,
    pub factors: Vec<(f64, Rounding)>,
    /// The floor and ceiling on the total, in that order.
    pub bounds: Vec<RollBound>,
    pub tallies: Vec<Tally>,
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

/// An effect that reaches the roll and whose condition holds.
pub(super) struct Reaching {
    pub instance: Instance,
    pub roots: Bindings,
    /// Its value, or for a modifier the number that it stacks by.
    pub value: Value,
    pub tally: Option<Id>,
    pub parts: Vec<Id>,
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

pub(super) fn build(frame: &Frame, step: &RollStep, at: &At, input: &ActionInput) -> Result<Built, Error> {
    let own = input.own_roll.as_ref().and_then(|own| own.dice.as_ref());
    let mut builder = Builder { frame, at, step, own, roots: frame.roots(at), built: Built::default() };
    for (position, part) in step.parts.iter().enumerate() {
        builder.add_part(position, part)?;
    }
    let effects = builder.effects()?;
    let on_total =
        |op| effects.iter().filter(|effect| effect.instance.op() == op && effect.tally.is_none()).collect::<Vec<_>>();
    builder.replace_parts(&on_total(Op::Set))?;
    builder.add_effects(&on_total(Op::Add))?;
    let adjustments: Vec<_> =
        input.adjustments.iter().filter(|adjustment| adjustment.reaches(&at.path, &at.tags)).collect();
    builder.modify(&on_total(Op::RollModifier), &adjustments)?;
    for op in [Op::AtLeast, Op::AtMost] {
        if let Some(bound) = builder.strongest(&on_total(op), op) {
            builder.include(&bound.source, Influence::Total(op, crate::base::Literal::number(bound.value.0)));
            builder.built.bounds.push(bound);
        }
    }
    builder.add_tallies(&effects);
    Ok(builder.built)
}

impl Piece {
    pub fn new(item: RollItem, part: Option<usize>) -> Self {
        Self { item, part, carried: Vec::new(), pooled: Vec::new(), given_faces: Vec::new() }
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

    pub fn include_effect(&mut self, Reaching { instance, .. }: &Reaching, what: Influence) {
        self.built.included.push(Included {
            source: instance.source.clone(),
            effect: instance.effect.id.clone(),
            what,
        });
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

    /// The character's effects in instance order, then those of the selected situational choices.
    fn effects(&self) -> Result<Vec<Reaching>, Error> {
        let frame = self.frame;
        let at = self.at;
        let sheet = self.at.sheet;
        let selected = sheet.rules().situational.iter().filter(|(id, choice)| {
            choice.is_selected(&frame.situational.get(*id).cloned().unwrap_or_else(|| choice.default_value()))
        });
        let situational: Vec<Instance> = selected
            .flat_map(|(id, choice)| choice.effects.iter().map(|effect| Instance::of_situational(id, effect)))
            .collect();
        let roll = Value::from(item_and_self(&at.own).with("tags", &at.tags[..]));
        let mut reaching = Vec::new();
        for instance in sheet.effects.all.iter().chain(&situational) {
            let effect = &instance.effect;
            let Target::Rolls { rolls, from, tally, parts } = &effect.target else { continue };
            if !reaches(instance, rolls, *from, frame, at) {
                continue;
            }
            let roots = frame.effect_roots(instance, at).with(Root::Roll, roll.clone());
            let size = match &effect.operation {
                Operation::RollModifier(modifier) => modifier.size(),
                other => other.formula(),
            };
            let value = sheet.meets(effect.when.as_ref(), &roots).and_then(|holds| {
                holds
                    .then(|| Ok(size.map(|size| size.evaluate(sheet, &roots)).transpose()?.unwrap_or_default()))
                    .transpose()
            });
            if let Some(value) = if self.own.is_some() { value.ok().flatten() } else { value? } {
                reaching.push(Reaching {
                    instance: instance.clone(),
                    roots,
                    value,
                    tally: tally.clone(),
                    parts: parts.clone(),
                });
            }
        }
        Ok(reaching)
    }

    /// Gives those of some like effects that stacking keeps.
    pub fn stacked<'e>(&self, effects: &[&'e Reaching]) -> Vec<&'e Reaching> {
        let keyed: Vec<_> =
            effects.iter().map(|effect| (effect.instance.stack_key(), effect.value.magnitude())).collect();
        let counts = counted(&self.at.sheet.rules().settings, &keyed, |_, suggested| suggested);
        effects.iter().zip(counts).filter(|(_, counts)| *counts).map(|(effect, _)| *effect).collect()
    }

    fn strongest(&self, effects: &[&Reaching], op: Op) -> Option<RollBound> {
        let kept = self.stacked(effects);
        let policy = if op == Op::AtLeast { Recommend::Highest } else { Recommend::Lowest };
        let best = kept.get(recommended(policy, kept.iter().map(|effect| effect.value.magnitude())))?;
        Some(RollBound { source: best.instance.source.clone(), op, value: Amount(best.value.magnitude()) })
    }

    fn replace_parts(&mut self, effects: &[&Reaching]) -> Result<(), Error> {
        for (position, part) in self.step.parts.iter().enumerate() {
            let Some(start) = self.built.pieces.iter().position(|piece| piece.part == Some(position)) else { continue };
            let tags = self.built.pieces[start].item.tags.clone();
            let kept = self.stacked(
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
            self.include(&best.instance.source, Influence::Total(Op::Set, best.value.to_literal()));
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
        for (Reaching { instance, roots, value, .. }, _) in effects.iter().zip(counts).filter(|(_, counts)| *counts) {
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

    fn add_tallies(&mut self, effects: &[Reaching]) {
        let rules = self.at.sheet.rules();
        for (id, ()) in rules.visible(&rules.tallies, &self.frame.action.pack) {
            let is_on_it = |effect: &&Reaching| effect.tally.as_ref().is_some_and(|tally| tally.local() == id.local());
            let with =
                |op| effects.iter().filter(is_on_it).filter(|effect| effect.instance.op() == op).collect::<Vec<_>>();
            let bound = |effect: &Reaching| RollBound {
                source: effect.instance.source.clone(),
                op: Op::Add,
                value: Amount(effect.value.magnitude()),
            };
            let added = self.stacked(&with(Op::Add));
            let mut sources: Vec<RollBound> = added.iter().copied().map(bound).collect();
            let sum = sources.iter().map(|source| source.value.0).sum();
            let limits = [Op::AtLeast, Op::AtMost].map(|op| self.strongest(&with(op), op));
            let value = bounded(sum, limits.iter().flatten(), &mut sources);
            for (position, each) in sources.iter().enumerate() {
                let what = Influence::Tally(id.clone(), each.op, each.value.0);
                match added.get(position) {
                    Some(effect) => self.include_effect(effect, what),
                    None => self.include(&each.source, what),
                }
            }
            if value != 0.0 {
                self.built.tallies.push(Tally { name: id.local().into(), value: value as i64, sources });
            }
        }
    }
}

/// Applies bounds in order, and notes those that change the number.
pub(super) fn bounded<'a>(
    number: f64,
    bounds: impl Iterator<Item = &'a RollBound>,
    changing: &mut Vec<RollBound>,
) -> f64 {
    bounds.fold(number, |number, bound| {
        let next = if bound.op == Op::AtLeast { number.max(bound.value.0) } else { number.min(bound.value.0) };
        if next != number {
            changing.push(bound.clone());
        }
        next
    })
}

impl RollModifier {
    /// The one number that says how strong it is.
    fn size(&self) -> Option<&Formula> {
        [&self.factor, &self.steps, &self.below, &self.value, &self.at, &self.count].into_iter().flatten().next()
    }
}
