//! Decides which `applied` entries immunities block, and activates the rest.

use super::grants::Granter;
use super::{Activation, Activations, Facts, HeldApplied, Issue, IssueCode, Via};
use crate::base::Id;
use crate::formula::{Bindings, Root};
use crate::model::{ChoicePath, Immunity, Source, SourceKind};

/// An immunity whose condition holds.
struct Guard {
    immunity: Immunity,
    roots: Bindings,
    source: Source,
    /// What its ID in an issue starts with. The rules' is empty.
    owner: Id,
    /// The position of the applied entry that brings it, unless held content does.
    entry: Option<usize>,
    /// The position of its activation, for held content.
    holder: usize,
}

fn guards(facts: &Facts, activation: &Activation, entry: Option<usize>, holder: usize) -> Vec<Guard> {
    let immunities = activation.immunities().iter();
    let holding = immunities.filter(|immunity| {
        immunity.scope == activation.scope && facts.allows(immunity.when.as_ref(), &activation.roots)
    });
    holding
        .map(|immunity| Guard {
            immunity: immunity.clone(),
            roots: activation.roots.clone(),
            source: activation.source.clone(),
            owner: match &activation.aura {
                Some(aura) => format!("{}#{}", activation.name(), aura.id).into(),
                None => activation.name().clone(),
            },
            entry,
            holder,
        })
        .collect()
}

impl Guard {
    /// `content` is the entry at `entry`, or something that it grants.
    fn blocks(&self, facts: &Facts, entry: usize, content: &Activation) -> bool {
        let Some(item) = content.item().filter(|_| self.entry != Some(entry)) else { return false };
        let roots = || self.roots.with_some(Root::Entry, facts.applied[entry].roots.get(Root::Own).cloned());
        self.immunity.items.contains(&item.id)
            || self.immunity.query.as_ref().is_some_and(|query| facts.ruleset.matches(query, item, facts, &roots()))
    }

    fn issue(&self, blocked: &Activation) -> Issue {
        let (id, source): (Id, _) = match &self.source.id {
            Some(_) => (format!("{}/{}", self.owner, self.immunity.id).into(), self.source.clone()),
            None => (self.immunity.id.clone(), Source::new(SourceKind::Rules, &self.immunity.id)),
        };
        Issue::new(IssueCode::Immune, id, Some(source))
            .with("entry", &blocked.source.entry)
            .with("item", blocked.name())
    }
}

pub(super) fn activate_applied(facts: &Facts, active: &mut Activations) {
    let entries = facts.applied.iter().enumerate().filter(|(_, entry)| entry.active);
    let activation = |entry: &HeldApplied| Activation {
        aura: entry.aura.clone(),
        ..Activation::of(&entry.item, Via::Applied, Some(entry.id.clone()), entry.roots.clone())
    };
    let entries: Vec<(usize, Activation)> = entries.map(|(at, entry)| (at, activation(entry))).collect();
    if entries.is_empty() {
        return;
    }
    let mut in_force: Vec<Guard> = active
        .all
        .iter()
        .enumerate()
        .filter(|(_, activation)| !activation.immunities().is_empty())
        .flat_map(|(holder, activation)| guards(facts, activation, None, holder))
        .collect();
    let candidates: Vec<_> =
        entries.iter().filter(|(at, entry)| !in_force.iter().any(|guard| guard.blocks(facts, *at, entry))).collect();
    let brought: Vec<Vec<Guard>> = candidates
        .iter()
        .map(|(at, entry)| {
            let mut trial = Activations::default();
            expand(facts, &mut trial, *at, entry.clone(), &in_force, &mut Vec::new(), 0);
            trial.all.iter().flat_map(|activation| guards(facts, activation, Some(*at), 0)).collect()
        })
        .collect();
    let blockers: Vec<Vec<usize>> = candidates
        .iter()
        .map(|(at, entry)| {
            (0..brought.len())
                .filter(|&other| brought[other].iter().any(|guard| guard.blocks(facts, *at, entry)))
                .collect()
        })
        .collect();
    let survives = decide(&blockers);
    let survivors: Vec<usize> =
        candidates.iter().zip(&survives).filter(|(_, survives)| **survives).map(|((at, _), _)| *at).collect();
    in_force.extend(brought.into_iter().zip(survives).filter(|(_, survives)| *survives).flat_map(|(guards, _)| guards));

    let mut blocked = Vec::new();
    for (at, entry) in entries {
        if survivors.contains(&at) {
            expand(facts, active, at, entry, &in_force, &mut blocked, 0);
        } else {
            blocked.extend(
                in_force
                    .iter()
                    .filter(|guard| guard.blocks(facts, at, &entry))
                    .map(|guard| (guard, guard.issue(&entry))),
            );
        }
    }
    let position = |guard: &Guard| {
        guard
            .entry
            .and_then(|_| active.all.iter().position(|activation| activation.source == guard.source))
            .unwrap_or(guard.holder)
    };
    active.immune = blocked.into_iter().map(|(guard, issue)| (position(guard), issue)).collect();
}

/// Activates applied content and, depth first, what it grants that no guard blocks.
fn expand<'g>(
    facts: &Facts,
    active: &mut Activations,
    entry: usize,
    content: Activation,
    guards: &'g [Guard],
    blocked: &mut Vec<(&'g Guard, Issue)>,
    depth: usize,
) {
    let Some(position) = active.admit(content, depth) else { return };
    for granted in Granter::new(facts, &active.all[position], &ChoicePath::default(), None, &mut active.errors).reach()
    {
        let before = blocked.len();
        blocked.extend(
            guards
                .iter()
                .filter(|guard| guard.blocks(facts, entry, &granted))
                .map(|guard| (guard, guard.issue(&granted))),
        );
        if blocked.len() == before {
            expand(facts, active, entry, granted, guards, blocked, depth + 1);
        }
    }
}

/// Which candidates become active, given the candidates that block each.
fn decide(blockers: &[Vec<usize>]) -> Vec<bool> {
    let mut decided: Vec<Option<bool>> = vec![None; blockers.len()];
    loop {
        let open: Vec<usize> = (0..decided.len()).filter(|&candidate| decided[candidate].is_none()).collect();
        let mut freed: Vec<usize> = open
            .iter()
            .copied()
            .filter(|&candidate| blockers[candidate].iter().all(|&blocker| decided[blocker] == Some(false)))
            .collect();
        if freed.is_empty() {
            freed.extend(open.iter().find(|&&candidate| in_cycle(candidate, blockers, &decided)));
        }
        if freed.is_empty() {
            return decided.into_iter().map(|active| active == Some(true)).collect();
        }
        for candidate in freed {
            decided[candidate] = Some(true);
        }
        for candidate in open {
            if decided[candidate].is_none() && blockers[candidate].iter().any(|&blocker| decided[blocker] == Some(true))
            {
                decided[candidate] = Some(false);
            }
        }
    }
}

/// Whether a candidate blocks itself through a chain of undecided ones.
fn in_cycle(candidate: usize, blockers: &[Vec<usize>], decided: &[Option<bool>]) -> bool {
    let mut seen = vec![false; blockers.len()];
    let mut waiting = vec![candidate];
    while let Some(next) = waiting.pop() {
        waiting.extend(
            blockers[next]
                .iter()
                .filter(|&&blocker| decided[blocker].is_none() && !std::mem::replace(&mut seen[blocker], true)),
        );
    }
    seen[candidate]
}
