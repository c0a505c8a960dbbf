//! Active content can bring standard copies and kept templates, which can bring more. They are
//! found in rounds, until one adds nothing.

use std::sync::Arc;

use super::copies::KeptOn;
use super::{Activations, Evaluation, Facts};
use crate::base::{Id, limits};
use crate::formula::Bindings;
use crate::model::{Item, Scope};

/// What is unchanged since an earlier state of the character is taken from there.
pub(super) fn settle(mut facts: Facts, earlier: Option<&Evaluation>) -> (Facts, Activations) {
    let mut standard = Vec::new();
    let mut kept = Vec::new();
    add_standard(&facts, &facts.ruleset.always, &mut standard);
    let mut round = 0;
    loop {
        facts.hold(&standard, &kept, earlier.map(|earlier| &earlier.facts));
        let mut active = Activations::find(&facts, earlier);
        let before = (standard.len(), kept.clone());
        for activation in active.all.iter().filter(|activation| activation.scope == Scope::Holder) {
            if let Some(item) = activation.item() {
                add_standard(&facts, item, &mut standard);
            }
        }
        let keepers = add_kept(&facts, &active, &mut kept);
        round += 1;
        if (standard.len(), &kept) == (before.0, &before.1) || round > limits::CHOICE_DEPTH.max {
            for activation in active.all.iter_mut().filter(|activation| activation.kept).map(Arc::make_mut) {
                let is_this = |kept: &KeptOn| {
                    Some(&kept.entry) == activation.source.entry.as_ref()
                        && Some(&kept.template) == activation.source.id.as_ref()
                };
                activation.kept_by =
                    keepers.iter().find(|&&(position, _)| is_this(&kept[position])).map(|&(_, keeper)| keeper);
            }
            facts.settled_on = facts.being_read.take().unwrap_or_default();
            return (facts, active);
        }
    }
}

fn add_standard(facts: &Facts, item: &Item, standard: &mut Vec<Id>) {
    for query in &item.standard_copies {
        for id in facts.ruleset.candidates(query).iter() {
            if !standard.contains(id) {
                standard.push(id.clone());
            }
        }
    }
}

/// Adds to `kept`, and pairs positions in it with the activations that keep them.
fn add_kept(facts: &Facts, active: &Activations, kept: &mut Vec<KeptOn>) -> Vec<(usize, usize)> {
    let mut keepers = Vec::new();
    for (keeper, activation) in active.all.iter().enumerate() {
        let Some(item) = activation.item() else { continue };
        for rule in item
            .keeps_templates
            .iter()
            .filter(|rule| rule.scope == activation.scope && facts.allows(rule.when.as_ref(), &activation.roots))
        {
            for copy in facts.copies.iter() {
                let saved = copy.templates[..copy.saved_templates].iter().any(|template| template.id == rule.template);
                if saved
                    || !facts.ruleset.matches(&rule.copies, &copy.item, facts, &Bindings::default())
                    || facts.template_for(&rule.template, &copy.item).is_err()
                {
                    continue;
                }
                let position = kept
                    .iter()
                    .position(|kept| kept.entry == copy.id && kept.template == rule.template)
                    .unwrap_or_else(|| {
                        kept.push(KeptOn {
                            entry: copy.id.clone(),
                            template: rule.template.clone(),
                            left_alone: Vec::new(),
                        });
                        kept.len() - 1
                    });
                let left_alone = &mut kept[position].left_alone;
                left_alone.extend(item.keeps_fields.iter().cloned());
                left_alone.sort();
                left_alone.dedup();
                keepers.push((position, keeper));
            }
        }
    }
    keepers
}
