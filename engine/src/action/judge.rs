//! Names a roll's band, and works out the chances of each.

use super::build::{Built, Keeps};
use super::frame::{At, Frame, as_value};
use super::roll_effects::{Facet, Scores};
use super::summary::summarize;
use super::{Roll, Summary};
use crate::base::{Error, Id, Literal};
use crate::dice::{Detail, Odds, RolledTerm, odds};
use crate::formula::{Bindings, Expr, Formula, Record, Root, Value};
use crate::model::{Amount, BandSet, RollStep};
use crate::sheet::Evaluation;

/// A band set, and the context that it is read in.
pub(super) struct Judge<'a> {
    sheet: &'a Evaluation,
    set: Option<(&'a Id, &'a BandSet)>,
    roots: Bindings,
    scores: &'a Scores,
}

impl<'a> Judge<'a> {
    pub fn new(frame: &Frame, step: &'a RollStep, scores: &'a Scores, at: &At<'a>) -> Self {
        let rules = at.sheet.rules();
        let set = step.bands.as_ref().and_then(|id| Some((id, &**rules.bands.get(id)?)));
        let pack = set.and_then(|(id, _)| id.pack()).map_or(frame.action.pack.clone(), Id::from);
        Self { sheet: at.sheet, set, roots: frame.roots_over(&at.own, &pack, at), scores }
    }

    pub fn summary(&self) -> Summary {
        summarize(self.sheet, self.set, &self.roots)
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let sets = self.set.into_iter().map(|(_, set)| set);
        sets.flat_map(|set| set.total.iter().chain(&set.value).chain(set.bands.iter().map(|band| &band.when)))
    }

    fn any_node(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.formulas().filter_map(Formula::program).any(|program| program.tree().any(&test))
    }

    fn reads(&self, keys: &[&str]) -> bool {
        self.any_node(|node| matches!(node, Expr::Name { path } if path[0] == "roll" && path.get(1).is_none_or(|key| keys.contains(&key.as_str()))))
    }

    /// The roll as formulas see it before it is classified. Its items are costly to include.
    fn view(&self, roll: &Roll, with_items: bool) -> Record {
        let faces = |all: bool| -> Value {
            let faces = roll.items.iter().flat_map(|item| &item.faces).filter(|face| all || face.face.kept);
            faces.map(|face| face.face.value.into()).collect()
        };
        let tallies: Record = self.scores.tallies.iter().map(|(name, &value)| (name.clone(), value.into())).collect();
        let items = with_items.then(|| as_value(&roll.items));
        let rolls = (with_items && !roll.rolls.is_empty()).then(|| as_value(&roll.rolls));
        Record::default()
            .with("total", Value::number(roll.total.0))
            .with("bounded", Value::number(roll.total.0))
            .with("unbounded", Value::number(roll.unbounded))
            .with("faces", faces(true))
            .with("kept", faces(false))
            .with("empty", roll.empty)
            .with("tallies", tallies)
            .with("bounds", roll.bounds.iter().map(as_value).collect::<Value>())
            .with_some("dice", items.clone())
            .with_some("items", items)
            .with_some("rolls", rolls)
    }

    /// Gives the roll its effective total and its band, and gives it as formulas see it.
    pub fn classify(&self, roll: &mut Roll, with_items: bool) -> Result<Record, Error> {
        roll.unclassify();
        let mut result = self.view(roll, with_items);
        let Some((id, set)) = self.set else { return Ok(result) };
        if let Some(total) = &set.total {
            let total = Amount(total.evaluate(self.sheet, &self.roots.with(Root::Roll, result.clone()))?.to_number()?);
            roll.bounded = Some(roll.total).filter(|bounded| *bounded != total);
            roll.total = total;
            result = result.with("total", Value::number(total.0));
        }
        let mut value = set
            .value
            .as_ref()
            .map(|value| value.evaluate(self.sheet, &self.roots.with(Root::Roll, result.clone())))
            .transpose()?;
        if let Some(number) = value.as_ref().and_then(|value| value.to_number().ok()) {
            let (bounded, bounds) = self.scores.bound(&Facet::BandValue, number);
            if !bounds.is_empty() {
                value = Some(Value::number(bounded));
            }
            roll.band_bounds = bounds;
        }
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
    pub fn settle(&self, built: &Built, terms: &[&RolledTerm], with_items: bool) -> Result<Roll, Error> {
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

    pub fn odds(&self, built: &Built) -> Option<Odds> {
        let reads_items = self.reads(&["items", "dice", "rolls"]);
        let by_position = self.any_node(|node| match node {
            Expr::Index { object, .. } => object.path_head().is_some_and(|head| *head == "roll"),
            Expr::Call { function, .. } => *function == "indexOf",
            _ => false,
        });
        let detail = match self.reads(&["faces", "kept"]) || built.keeps.is_some() {
            true if by_position => Detail::Order,
            _ if reads_items => Detail::Order,
            true => Detail::Faces,
            false
                if built.factors.is_empty()
                    && built.repeat.is_none()
                    && built.pieces.iter().all(|piece| piece.item.scale.is_none()) =>
            {
                Detail::Sum
            }
            false => Detail::Values,
        };
        let throws: Vec<_> = built.throws().into_iter().map(|(_, throw)| throw).collect();
        odds(&throws, detail, |terms| {
            let mut roll = self.settle(built, terms, reads_items).ok()?;
            self.classify(&mut roll, reads_items).ok()?;
            Some((roll.total.0 as i64, roll.band))
        })
    }
}
