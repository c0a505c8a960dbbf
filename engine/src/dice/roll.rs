use std::collections::VecDeque;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Dice, Die, ModifierKind, Term};
use crate::base::{Error, ErrorCode, limits};

/// Where faces come from: a random generator, a script, or dice on the table.
pub trait DiceSource {
    /// The next face of this die, or `None` when there is none to give.
    fn face(&mut self, die: Die) -> Option<i64>;
}

/// Faces given in advance and used in order.
#[derive(Debug, Clone, Default)]
pub struct Faces(VecDeque<i64>);

impl Faces {
    /// How many have not been used.
    pub fn left(&self) -> usize {
        self.0.len()
    }
}

impl FromIterator<i64> for Faces {
    fn from_iter<I: IntoIterator<Item = i64>>(faces: I) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl DiceSource for Faces {
    fn face(&mut self, _: Die) -> Option<i64> {
        self.0.pop_front()
    }
}

/// One die as it landed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Face {
    pub value: i64,
    pub kept: bool,
    /// Replaced by a later face.
    #[serde(skip_serializing_if = "Not::not")]
    pub rerolled: bool,
    /// Added because another die exploded.
    #[serde(skip_serializing_if = "Not::not")]
    pub exploded: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub success: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub failure: bool,
}

/// A term's faces in the order rolled, and its value before its sign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RolledTerm {
    pub faces: Vec<Face>,
    pub value: i64,
}

impl RolledTerm {
    /// The same faces, with just one of them counting.
    pub(crate) fn keeping_only(&self, position: usize) -> Self {
        let mut faces = self.faces.clone();
        let mut value = 0;
        for (at, face) in faces.iter_mut().enumerate() {
            face.kept = at == position;
            if face.kept {
                value = face.value;
            }
        }
        Self { faces, value }
    }
}

/// A dice value once rolled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Rolled {
    pub terms: Vec<RolledTerm>,
    pub total: i64,
}

impl Dice {
    /// Rolls every term in order. A source that runs dry gives `faces-required`.
    pub fn roll(&self, source: &mut dyn DiceSource) -> Result<Rolled, Error> {
        let terms: Vec<_> = self.terms.iter().map(|term| term.roll(source)).collect::<Result<_, _>>()?;
        let total = self.total(terms.iter().map(|rolled| rolled.value));
        Ok(Rolled { terms, total })
    }

    /// The highest or lowest total, were no die rerolled or exploded.
    pub fn extreme(&self, highest: bool) -> i64 {
        self.total(self.terms.iter().map(|term| {
            let range = term.die.faces();
            let value = if highest == (term.sign > 0) { *range.end() } else { *range.start() };
            term.settle(vec![Face { value, kept: true, ..Face::default() }; term.count]).value
        }))
    }

    pub(crate) fn total(&self, values: impl Iterator<Item = i64>) -> i64 {
        values
            .zip(&self.terms)
            .fold(self.flat, |sum, (value, term)| sum.saturating_add(value.saturating_mul(term.sign)))
    }
}

impl Term {
    /// Rolls the term, asking the source for one face at a time.
    pub fn roll(&self, source: &mut dyn DiceSource) -> Result<RolledTerm, Error> {
        limits::DICE_PER_ITEM.check(self.count)?;
        let mut draw = || match source.face(self.die) {
            Some(value) if self.die.faces().contains(&value) => Ok(Face { value, kept: true, ..Face::default() }),
            Some(value) => Err(Error::new(ErrorCode::InvalidFace).with("face", value).with("sides", self.die.sides)),
            None => Err(Error::new(ErrorCode::FacesRequired)),
        };
        let mut faces: Vec<Face> = (0..self.count).map(|_| draw()).collect::<Result<_, _>>()?;
        let rerolls = [ModifierKind::Reroll, ModifierKind::RerollOnce]
            .map(|kind| self.modifier(kind).map(|modifier| (modifier, self.reroll_quota(modifier, &faces))));
        let mut waiting: VecDeque<usize> = (0..faces.len()).collect();
        let mut rerolled = 0;
        let mut exploded = 0;
        while let Some(first) = waiting.pop_front() {
            let mut current = first;
            for (modifier, quota) in rerolls.iter().flatten() {
                let allowed = quota.as_ref().is_none_or(|dice| dice.contains(&first));
                while allowed && modifier.matches(faces[current].value, self.die) {
                    rerolled += 1;
                    limits::REROLLS.check(rerolled)?;
                    faces[current].rerolled = true;
                    faces[current].kept = false;
                    faces.push(Face { exploded: faces[current].exploded, ..draw()? });
                    current = faces.len() - 1;
                    if modifier.kind == ModifierKind::RerollOnce {
                        break;
                    }
                }
            }
            let mut last = faces[current].value;
            let explodes = |kind, face| self.modifier(kind).is_some_and(|modifier| modifier.matches(face, self.die));
            if explodes(ModifierKind::Explode, last) {
                exploded += 1;
                limits::EXPLOSIONS.check(exploded)?;
                waiting.push_back(faces.len());
                faces.push(Face { exploded: true, ..draw()? });
            }
            while explodes(ModifierKind::ExplodeCompound, last) {
                exploded += 1;
                limits::EXPLOSIONS.check(exploded)?;
                last = draw()?.value;
                faces[current].value += last;
            }
        }
        Ok(self.settle(faces))
    }

    /// The first dice that a reroll limited by a count may touch: the lowest that match.
    fn reroll_quota(&self, modifier: &super::Modifier, faces: &[Face]) -> Option<Vec<usize>> {
        let count = usize::try_from(modifier.count?).unwrap_or(0);
        let mut matching: Vec<_> = (0..faces.len()).filter(|&at| modifier.matches(faces[at].value, self.die)).collect();
        matching.sort_by_key(|&at| faces[at].value);
        matching.truncate(count);
        Some(matching)
    }

    /// Clamps, keeps or drops, and counts, once no more dice are to come.
    fn settle(&self, mut faces: Vec<Face>) -> RolledTerm {
        let bound = |kind| self.modifier(kind).and_then(|modifier| modifier.target);
        let floor = bound(ModifierKind::Minimum);
        let ceiling = bound(ModifierKind::Maximum);
        let mut live: Vec<&mut Face> = faces.iter_mut().filter(|face| face.kept).collect();
        for face in &mut live {
            face.value = face.value.max(floor.unwrap_or(i64::MIN)).min(ceiling.unwrap_or(i64::MAX));
        }
        if let Some(modifier) = self.modifiers.iter().find(|modifier| modifier.kind.keeps_or_drops()) {
            let highest = matches!(modifier.kind, ModifierKind::KeepHighest | ModifierKind::DropHighest);
            let keeps = matches!(modifier.kind, ModifierKind::KeepHighest | ModifierKind::KeepLowest);
            live.sort_by_key(|face| if highest { -face.value } else { face.value });
            for (rank, face) in (0..).zip(&mut live) {
                face.kept = (rank < modifier.count.unwrap_or(1)) == keeps;
            }
        }
        let counts = self.modifier(ModifierKind::CountSuccesses).is_some();
        let mut value = 0i64;
        for face in live.into_iter().filter(|face| face.kept) {
            let matches = |kind| self.modifier(kind).is_some_and(|modifier| modifier.matches(face.value, self.die));
            face.success = matches(ModifierKind::CountSuccesses);
            face.failure = matches(ModifierKind::CountFailures);
            value = value.saturating_add(if counts {
                i64::from(face.success) - i64::from(face.failure)
            } else {
                face.value
            });
        }
        RolledTerm { faces, value }
    }
}
