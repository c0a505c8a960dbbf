//! Active content can bring standard copies and kept templates, which can bring more. They are
//! found in rounds, until one adds nothing.

use std::sync::Arc;

use super::kept::{Keeping, KeptOn};
use super::{Activations, Evaluation, Facts};
use crate::base::{Id, limits};
use crate::model::Item;

/// What is unchanged since an earlier state of the character is taken from there.
pub(super) fn settle(facts: &mut Facts, earlier: Option<&Evaluation>) -> Activations {
    let mut standard = Vec::new();
    add_standard(facts, &facts.ruleset.always, &mut standard);
    let mut round = 0;
    loop {
        facts.hold(&standard, earlier.map(|earlier| &earlier.facts));
        let mut active = Activations::find(facts, earlier);
        let known = standard.len();
        for item in active.all.iter().filter_map(|activation| activation.ruling_item()) {
            add_standard(facts, item, &mut standard);
        }
        let Keeping { kept, keepers, .. } = Keeping::search(facts, &active);
        round += 1;
        if (standard.len() == known && kept == facts.kept) || round > limits::CHOICE_DEPTH.max {
            name_keepers(&mut active, &kept, &keepers);
            return active;
        }
        facts.kept = kept;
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

fn name_keepers(active: &mut Activations, kept: &[KeptOn], keepers: &[Option<usize>]) {
    for template in active.all.iter_mut().filter(|activation| activation.kept).map(Arc::make_mut) {
        let is_this = |kept: &KeptOn| {
            kept.template == *template.name()
                && template.source.entry.as_ref().is_some_and(|entry| kept.is_on_copy(entry))
        };
        template.kept_by = kept.iter().position(is_this).and_then(|position| keepers[position]);
    }
}
