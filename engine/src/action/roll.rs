//! Roll steps: getting faces for a built roll, adding it up and naming its band.

use std::collections::VecDeque;

use super::build::{Built, Keeps, Piece, bounded, build};
use super::checkpoint::Halt;
use super::frame::{At, Frame, Turn, as_value};
use super::runner::Runner;
use super::summary::summarize;
use super::*;
use crate::base::number::six_places;
use crate::base::{Id, Literal};
use crate::dice::{Detail, Die, ModifierKind, Odds, RolledTerm, Throw, odds};
use crate::formula::{Bindings, Expr, Formula, Record, Root, Value};
use crate::model::{Amount, BandSet, RollStep};

/// Gives a term the faces that are known, then asks for one at a time.
struct Supply<F> {
    known: VecDeque<i64>,
    ask: F,
    halt: Option<Halt>,
}

impl<F: FnMut(Die) -> Result<i64, Halt>> DiceSource for Supply<F> {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.known.pop_front().or_else(|| (self.ask)(die).map_err(|halt| self.halt = Some(halt)).ok())
    }
}

impl Built {
    fn throws(&self) -> Vec<Throw<'_>> {
        self.pieces
            .iter()
            .filter_map(|piece| Some(Throw { term: piece.item.dice.as_ref()?, given: &piece.given_faces }))
            .collect()
    }

    fn is_pool(&self, step: &RollStep) -> bool {
        let Some((piece, term)) = self.pieces.iter().find_map(|piece| Some((piece, piece.item.dice.as_ref()?))) else {
            return false;
        };
        term.modifier(ModifierKind::CountSuccesses).is_some()
            || piece.part.is_some_and(|part| step.parts[part].if_empty.is_some())
    }

    /// An item's value after the roll's factors.
    fn multiplied(&self, item: &RollItem, value: f64) -> f64 {
        self.factors.iter().filter(|_| item.multiplied).fold(value, |value, (factor, rounding)| {
            let product = six_places(value * factor);
            if value.fract() == 0.0 { rounding.apply(product) } else { product }
        })
    }

    /// The roll as it stands once each dice item has landed.
    fn landed(&self, terms: &[&RolledTerm]) -> Roll {
        let mut terms = terms.iter();
        let mut roll = Roll { empty: self.empty, tallies: self.tallies.clone(), ..Roll::default() };
        for piece in &self.pieces {
            let mut item = piece.item.clone();
            let mut value = item.amount();
            if let Some((term, rolled)) = item.dice.as_ref().and_then(|term| Some((term, terms.next()?))) {
                value = rolled.value as f64 * term.sign as f64;
                let source = |at: usize| piece.pooled.get((at + piece.pooled.len()).checked_sub(term.count)?).cloned();
                let face = |(at, &face)| ItemFace { face, source: source(at), set: at < piece.given_faces.len() };
                item.faces = rolled.faces.iter().enumerate().map(face).collect();
            }
            item.value = Some(Amount(value));
            roll.items.push(item);
        }
        RollItem::apply_scales(&mut roll.items);
        for item in roll.items.iter_mut().filter(|item| item.multiplied && !self.factors.is_empty()) {
            item.value = Some(Amount(self.multiplied(item, item.amount())));
            item.factor = Some(Amount(six_places(self.factors.iter().map(|(factor, _)| factor).product())));
        }
        roll.unbounded = six_places(roll.items.iter().map(RollItem::amount).sum());
        roll.total = Amount(bounded(roll.unbounded, self.bounds.iter(), &mut roll.bounds));
        roll
    }
}

/// A band set, and the context that it is read in.
struct Judge<'a> {
    sheet: &'a Evaluation,
    set: Option<(&'a Id, &'a BandSet)>,
    roots: Bindings,
    /// Every tally that the action can see, at 0.
    tallies: Record,
}

impl<'a> Judge<'a> {
    fn new(frame: &Frame, step: &'a RollStep, at: &At<'a>) -> Self {
        let rules = at.sheet.rules();
        let set = step.bands.as_ref().and_then(|id| Some((id, &**rules.bands.get(id)?)));
        let pack = set.and_then(|(id, _)| id.pack()).map_or(frame.action.pack.clone(), Id::from);
        let tallies =
            rules.visible(&rules.tallies, &frame.action.pack).into_iter().map(|(id, _)| (id.local().into(), 0.into()));
        Self { sheet: at.sheet, set, roots: frame.roots_over(&at.own, &pack, at), tallies: tallies.collect() }
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.set.into_iter().flat_map(|(_, set)| set.value.iter().chain(set.bands.iter().map(|band| &band.when)))
    }

    fn any_node(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.formulas().filter_map(Formula::program).any(|program| program.tree().any(&test))
    }

    fn reads(&self, keys: &[&str]) -> bool {
        self.any_node(|node| matches!(node, Expr::Name { path } if path[0] == "roll" && path.get(1).is_none_or(|key| keys.contains(&key.as_str()))))
    }

    /// Names the roll's band, and gives the roll as formulas see it. Its items are costly to include.
    fn classify(&self, roll: &mut Roll, with_items: bool) -> Result<Record, Error> {
        let faces = |all: bool| -> Value {
            let faces = roll.items.iter().flat_map(|item| &item.faces).filter(|face| all || face.face.kept);
            faces.map(|face| face.face.value.into()).collect()
        };
        let tallies = roll.tallies.iter().fold(self.tallies.clone(), |all, tally| all.with(&tally.name, tally.value));
        let items = with_items.then(|| as_value(&roll.items));
        let result = Record::default()
            .with("total", Value::number(roll.total.0))
            .with("unbounded", Value::number(roll.unbounded))
            .with("faces", faces(true))
            .with("kept", faces(false))
            .with("empty", roll.empty)
            .with("tallies", tallies)
            .with("bounds", roll.bounds.iter().map(as_value).collect::<Value>())
            .with_some("dice", items.clone())
            .with_some("items", items);
        roll.band = None;
        roll.band_set = None;
        roll.band_value = None;
        let Some((id, set)) = self.set else { return Ok(result) };
        let value = set
            .value
            .as_ref()
            .map(|value| value.evaluate(self.sheet, &self.roots.with(Root::Roll, result.clone())))
            .transpose()?;
        let roots = self.roots.with(Root::Roll, result.clone().with_some("value", value.clone()));
        for band in &set.bands {
            if band.when.holds(self.sheet, &roots)? {
                roll.band = Some(band.id.clone());
                roll.band_set = Some(id.clone());
                break;
            }
        }
        roll.band_value = value.as_ref().map(Value::to_literal);
        Ok(result
            .with_some("band", roll.band.as_ref())
            .with_some("bandSet", roll.band_set.as_ref())
            .with_some("bandValue", value))
    }

    /// The roll once its dice have landed, with the die kept that its advantage or disadvantage calls for.
    fn settle(&self, built: &Built, terms: &[&RolledTerm], with_items: bool) -> Result<Roll, Error> {
        let mut kept = built.landed(terms);
        let (Some(keeps), Some(main)) = (built.keeps, terms.first()) else { return Ok(kept) };
        let rank = |roll: &mut Roll| -> Result<f64, Error> {
            self.classify(roll, with_items)?;
            let value = roll.band_value.as_ref().and_then(Literal::as_number).unwrap_or_default();
            Ok(match keeps {
                Keeps::BestResult => value,
                Keeps::WorstResult => -value,
            })
        };
        // Between equal results, the number decides as usual.
        let mut best = rank(&mut kept)?;
        for (position, face) in main.faces.iter().enumerate() {
            if face.kept || face.rerolled {
                continue;
            }
            let instead = main.keeping_only(position);
            let mut terms = terms.to_vec();
            terms[0] = &instead;
            let mut roll = built.landed(&terms);
            let own = rank(&mut roll)?;
            if own > best {
                best = own;
                kept = roll;
            }
        }
        Ok(kept)
    }

    fn odds(&self, built: &Built) -> Option<Odds> {
        let reads_items = self.reads(&["items", "dice"]);
        let by_position = self.any_node(|node| match node {
            Expr::Index { object, .. } => object.path_head().is_some_and(|head| *head == "roll"),
            Expr::Call { function, .. } => *function == "indexOf",
            _ => false,
        });
        let detail = match self.reads(&["faces", "kept"]) || built.keeps.is_some() {
            true if by_position => Detail::Order,
            _ if reads_items => Detail::Order,
            true => Detail::Faces,
            false if built.factors.is_empty() && built.pieces.iter().all(|piece| piece.item.scale.is_none()) => {
                Detail::Sum
            }
            false => Detail::Values,
        };
        odds(&built.throws(), detail, |terms| {
            let mut roll = self.settle(built, terms, reads_items).ok()?;
            self.classify(&mut roll, reads_items).ok()?;
            Some((roll.total.0 as i64, roll.band))
        })
    }
}

impl Runner<'_, '_> {
    pub fn roll_step(&mut self, frame: &Frame, step: &RollStep, at: &At) -> Result<Option<Value>, Halt> {
        let judge = Judge::new(frame, step, at);
        let summary = summarize(at.sheet, judge.set, &judge.roots);
        let (mut roll, by) = match &step.of {
            Some(path) => match self.earlier_roll(frame, path, at) {
                Some(roll) => (roll, By::Engine),
                None => return Ok(None),
            },
            None => {
                let built = build(frame, step, at, self.input)?;
                let need = DiceNeed {
                    items: built.pieces.iter().map(|piece| piece.item.clone()).collect(),
                    summary: Some(summary.clone()),
                    tags: at.tags.clone(),
                    included: built.included.clone(),
                    is_pool: built.is_pool(step),
                    odds: self.wants_odds.then(|| judge.odds(&built)).flatten(),
                    ..DiceNeed::default()
                };
                self.throw(frame, at, &judge, &built, need)?
            }
        };
        roll.summary = summary;
        let result = judge.classify(&mut roll, true)?;
        self.note(frame, at, by, Logged::Roll(Box::new(roll)));
        Ok(Some(result.into()))
    }

    fn earlier_roll(&self, frame: &Frame, path: &str, at: &At) -> Option<Roll> {
        let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        let same_role = |turn: &&Turn| {
            frame.action.all_steps().iter().any(|step| step.id == first && step.each.as_ref() == Some(&turn.role))
        };
        let index = at.turn.filter(same_role).map(|turn| format!("[{}]", turn.index)).unwrap_or_default();
        let path = Id::from(format!("{}{first}{index}{rest}", frame.prefix));
        let roll = self.log.iter().rev().filter(|entry| entry.step == path).find_map(LogEntry::roll)?;
        Some(Roll { of: Some(path), faces: Vec::new(), ..roll.clone() })
    }

    /// The dice function gives faces item by item. The app gives every first face at once, then any more singly.
    fn throw(
        &mut self,
        frame: &Frame,
        at: &At,
        judge: &Judge,
        built: &Built,
        mut need: DiceNeed,
    ) -> Result<(Roll, By), Halt> {
        let dice: Vec<_> = built.pieces.iter().filter_map(|piece| Some((piece, piece.item.dice.as_ref()?))).collect();
        let wanted = |piece: &Piece, die, count| DiceWanted { count, die, tags: piece.item.tags.clone() };
        let first = dice.iter().map(|(piece, term)| wanted(piece, term.die, term.count - piece.given_faces.len()));
        need.dice = first.filter(|wanted| wanted.count > 0).collect();
        let mut supplied = Vec::new();
        let mut by = By::Engine;
        if !need.dice.is_empty() && !self.rolls_itself(at) {
            (supplied, by) = self.faces(frame, at, &need)?;
        }
        let mut first_faces = supplied.clone().into_iter();
        let mut terms = Vec::new();
        for (piece, term) in dice {
            self.has_thrown = true;
            let known = piece.given_faces.iter().copied().chain(&mut first_faces).take(term.count).collect();
            let ask = |die| {
                need.dice = vec![wanted(piece, die, 1)];
                let (faces, from) = self.faces(frame, at, &need)?;
                by = if from == By::App { from } else { by };
                supplied.push(faces[0]);
                Ok(faces[0])
            };
            let mut supply = Supply { known, ask, halt: None };
            let rolled = term.roll(&mut supply);
            terms.push(rolled.map_err(|error| supply.halt.unwrap_or(error.into()))?);
        }
        let roll = judge.settle(built, &terms.iter().collect::<Vec<_>>(), true)?;
        Ok((Roll { faces: supplied, included: need.included, ..roll }, by))
    }
}
