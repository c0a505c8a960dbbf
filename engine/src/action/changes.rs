//! Changes steps: resolving, routing and releasing proposed changes.

use super::Proposal;
use super::frame::{At, Frame, as_value};
use super::runner::Runner;
use crate::base::number::six_places;
use crate::base::{Error, ErrorCode, Id, tag_matches};
use crate::formula::{Bindings, Root, Value};
use crate::model::*;
use crate::sheet::{Instance, Proposer};

/// Whose changes are being resolved: the action's own, or some content's that adds to it.
pub(super) struct Author<'a> {
    pub pack: &'a Id,
    pub activation: usize,
    pub roots: Bindings,
    pub picked: Option<Id>,
}

impl<'a> Author<'a> {
    pub fn action(frame: &'a Frame, at: &At) -> Self {
        Self { pack: &frame.action.pack, activation: at.activation.unwrap_or(0), roots: frame.roots(at), picked: None }
    }

    pub fn content(instance: &'a Instance, frame: &Frame, at: &At) -> Self {
        let roots = frame.effect_roots(instance, at);
        Self { pack: &instance.effect.pack, activation: instance.activation, roots, picked: None }
    }
}

/// Whether an effect aimed at some tags reaches this step of this action.
pub(super) fn reaches(instance: &Instance, wanted: &[Id], from: Reach, frame: &Frame, at: &At) -> bool {
    any_tag_matches(wanted, &at.tags)
        && (from == Reach::Any || instance.entry().is_some() && instance.entry() == frame.entry())
}

impl Runner<'_, '_> {
    pub fn changes_step(&mut self, frame: &mut Frame, step: &ChangesStep, at: &At) -> Result<(), Error> {
        if let Some(release) = &step.release {
            self.release(frame, release, at)?;
        }
        let to = step.to.clone().unwrap_or_default();
        self.propose(frame, at, &step.changes, &to, &Author::action(frame, at))?;
        for instance in at.sheet.effects.all.iter().filter(|instance| instance.source.kind != SourceKind::Rules) {
            let effect = &instance.effect;
            let (Target::Steps { steps, from }, Operation::Changes(added)) = (&effect.target, &effect.operation) else {
                continue;
            };
            if reaches(instance, steps, *from, frame, at) {
                let author = Author::content(instance, frame, at);
                if at.sheet.meets(effect.when.as_ref(), &author.roots)? {
                    self.propose(frame, at, &added.changes, added.to.as_ref().unwrap_or(&to), &author)?;
                }
            }
        }
        Ok(())
    }

    pub fn propose(
        &mut self,
        frame: &Frame,
        at: &At,
        changes: &[ProposedChange],
        to: &Destination,
        author: &Author,
    ) -> Result<(), Error> {
        let groups = |split: &Split| groups(split, &author.roots);
        let mut proposer = Proposer::new(at.sheet, author.pack, author.activation, to);
        proposer.groups = Some(&groups);
        proposer.picked.clone_from(&author.picked);
        proposer.taken = std::mem::take(&mut self.new_copies);
        let changes = proposer.resolve(changes, &author.roots)?;
        self.count_step(proposer.repeats)?;
        self.new_copies = proposer.taken;
        let mut receivers: Vec<Option<String>> = match to {
            Destination::Role(role) => {
                let turn = at.turn.filter(|turn| turn.role == *role);
                let members = frame.members(role).iter().enumerate();
                members
                    .filter(|(index, _)| turn.is_none_or(|turn| turn.index == *index))
                    .map(|(_, (view, _))| Some(view.id.clone()))
                    .collect()
            }
            Destination::Link { link } => vec![at.sheet.facts.linked(link)],
            Destination::Actor | Destination::Applied | Destination::Character => Vec::new(),
        };
        if receivers.is_empty() {
            receivers.push(None);
        }
        for (position, character) in receivers.into_iter().enumerate() {
            for change in &changes {
                if !matches!(change, Change::OfferFollowUp { .. }) {
                    self.push(to.clone(), character.clone(), at, change.clone());
                } else if position == 0 {
                    self.push(Destination::Actor, None, at, change.clone());
                }
            }
        }
        Ok(())
    }

    pub fn push(&mut self, to: Destination, character: Option<String>, at: &At, mut change: Change) {
        if let (Destination::Actor, Change::Adjust(adjust)) = (&to, &mut change) {
            let mut reactions = self.input.reactions.clone();
            reactions.retain(|id, _| at.sheet.reacts(id, adjust));
            adjust.situational = Some(reactions).filter(|reactions| !reactions.is_empty());
        }
        if !(self.input.without_spending && !self.has_thrown && to == Destination::Actor) {
            self.proposed.push(Proposal { to, character, step: at.path.clone(), change });
        }
    }

    fn release(&mut self, frame: &mut Frame, release: &Release, at: &At) -> Result<(), Error> {
        let roots = frame.roots(at);
        let mut released = Vec::<Proposal>::new();
        for step in &release.steps {
            let Some(held) = frame.held.get_mut(step) else { continue };
            for proposal in std::mem::take(held) {
                let change = as_value(&proposal.change).to_record();
                let tags = change.get("tags").cloned().unwrap_or(Value::List([].into()));
                let roots = roots.with(Root::Change, change.with("tags", tags));
                if !at.sheet.meets(release.condition.as_ref(), &roots)? {
                    held.push(proposal);
                } else if !(release.combine && released.iter_mut().any(|earlier| absorb(earlier, &proposal))) {
                    released.push(proposal);
                }
            }
        }
        self.proposed.extend(released);
        Ok(())
    }
}

/// Adds an adjust to an earlier one that is equal in all but its amount.
fn absorb(earlier: &mut Proposal, later: &Proposal) -> bool {
    let (Change::Adjust(sum), Change::Adjust(more)) = (&mut earlier.change, &later.change) else { return false };
    let alike = (&earlier.to, &earlier.character) == (&later.to, &later.character)
        && *sum == Adjust { by: sum.by, ..more.clone() };
    if alike {
        sum.by = Amount(six_places(sum.by.0 + more.by.0));
    }
    alike
}

/// A roll's items summed by their tag below the split's, in the order that each first appears.
fn groups(split: &Split, roots: &Bindings) -> Result<Vec<(Option<Id>, Value)>, Error> {
    let items = roots.get(Root::Steps).and_then(|steps| steps.get(&split.roll)?.get("items"));
    let mut sums: indexmap::IndexMap<Option<Id>, f64> = indexmap::IndexMap::new();
    for item in items.ok_or_else(|| Error::new(ErrorCode::NoSuchKey).with("key", &split.roll))?.members() {
        let mut tags = item.get("tags").map_or(&[][..], Value::members).iter().filter_map(|tag| tag.to_id().ok());
        let tag = tags.find(|tag| *tag != split.by && tag_matches(&split.by, tag));
        *sums.entry(tag).or_default() += item.get("value").map_or(0.0, Value::magnitude);
    }
    Ok(sums.into_iter().map(|(tag, sum)| (tag, Value::number(sum))).collect())
}
