//! What the situational choices of a batch cost or gain, applied after its last change.

use super::{Adjustment, Batch};
use crate::base::{Error, ErrorCode, Id, Literal, Pointer};
use crate::formula::{Bindings, Formula, Root};
use crate::model::*;
use crate::sheet::{Evaluation, Proposer};

impl Batch<'_, '_> {
    /// Gives the `offerFollowUp` changes among the costs.
    pub(super) fn pay_costs(&mut self) -> Result<Vec<Change>, Error> {
        let selected: Vec<(Id, usize)> = self.selections.all.iter().map(|(id, own)| (id.clone(), own.first)).collect();
        let ruleset = self.ruleset.clone();
        let mut offers = Vec::new();
        for (id, first) in selected {
            for change in ruleset.situational.get(&id).into_iter().flat_map(|choice| &choice.changes) {
                self.pay(&id, change, &mut offers)
                    .map_err(|error| error.under(Pointer::from("/changes").join(first)))?;
            }
        }
        Ok(offers)
    }

    fn pay(&mut self, choice: &Id, cost: &ProposedChange, offers: &mut Vec<Change>) -> Result<(), Error> {
        let sheet = self.sheet();
        let pack = super::aim::pack_of(choice);
        let source = Source::new(SourceKind::Situational, choice);
        let situational = self.ruleset.situational_root(&pack, &self.selections.values());
        let roots = Bindings::of(Root::Situational, situational).with(Root::Batch, self.batch_root());
        let (aim, key, operand, adds) = match &cost.kind {
            ProposedKind::SetState { aim, key: Some(key), value: Some(value) } => (aim, key, value, false),
            ProposedKind::AdjustState { aim, key: Some(key), by: Some(by) } => (aim, key, by, true),
            _ => {
                let mut proposer = Proposer::new(&sheet, &pack, 0, &Destination::Actor);
                for change in proposer.resolve(std::slice::from_ref(cost), &roots)? {
                    match &change {
                        Change::Set { field, value } => self.set(field, value)?,
                        Change::Adjust(adjust) => self.adjust_directly(adjust, source.clone())?,
                        Change::OfferFollowUp { .. } => offers.push(change),
                        _ => return Err(ErrorCode::InvalidShape.into()),
                    }
                }
                return Ok(());
            }
        };
        if !sheet.meets(cost.when.as_ref(), &roots)? {
            return Ok(());
        }
        let matches = matching_copies(&sheet, aim, operand, &roots)?;
        let copies = matches.iter().map(|(id, _)| id.clone()).collect();
        self.adjustments.push(Adjustment::Copies { copies, source: Some(source) });
        for (entry, operand) in &matches {
            self.change_entry_state(entry, key, operand, adds)?;
        }
        Ok(())
    }
}

/// The copies that a cost is aimed at, each with the operand evaluated for it.
fn matching_copies(
    sheet: &Evaluation,
    aim: &ProposedAim,
    operand: &Formula,
    roots: &Bindings,
) -> Result<Vec<(Id, Literal)>, Error> {
    let query = aim.copies.as_ref().ok_or_else(super::aim::misaimed)?;
    let mut matches = Vec::new();
    for copy in sheet.facts.inventory_first().filter(|copy| copy.item.content_type == query.of) {
        let mut roots = roots.clone();
        for root in [Root::Item, Root::Own] {
            roots = roots.with_some(root, copy.roots.get(root).cloned());
        }
        if Some(matches.len()) != aim.limit && sheet.meets(query.condition.as_ref(), &roots)? {
            matches.push((copy.id.clone(), operand.evaluate(sheet, &roots)?.to_literal()));
        }
    }
    Ok(matches)
}
