//! Moving members' pools by hand.

use std::path::PathBuf;

use sheaf_engine::layout::Subject;

use crate::cards::Verb;
use crate::document::{Edit, Workspace};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PoolMove {
    /// Of what the sheet shows.
    By(f64),
    /// Off health or a supply, and onto anything else, such as stress.
    Harm(f64),
}

impl Workspace {
    pub(super) fn move_pools(&mut self, paths: &[PathBuf], by: PoolMove) -> Result<Vec<String>, String> {
        let (mut batches, mut of_cards) = (Vec::new(), Vec::new());
        let amount = |runs_down: bool| match by {
            PoolMove::Harm(amount) if runs_down => -amount,
            PoolMove::Harm(amount) | PoolMove::By(amount) => amount,
        };
        for (position, document) in
            self.documents.iter().enumerate().filter(|(_, own)| paths.iter().any(|path| path == own.path()))
        {
            if let Some(shown) = document.brief().pool().map(|tile| &tile.main.shown) {
                let health = document.game().extras.health.clone().or(document.file().own.pool()).map(Subject::Field);
                let by =
                    if shown.counts_spent { -amount(true) } else { amount(health.as_ref() == Some(&shown.subject)) };
                if let Some(Edit::Changes(changes)) = Edit::adjust(shown, by) {
                    batches.push((document.path().into(), changes));
                }
            } else if let Some((card, _)) = document.brief().card_health() {
                let (mut deck, verb) =
                    (document.deck().clone(), if amount(true) < 0.0 { Verb::Damage } else { Verb::Heal });
                let lines = deck.act_by_hand(card.position, &verb.of("", amount(true).abs()))?;
                let notices: Vec<_> =
                    lines.into_iter().map(|line| format!("{}: {}", document.name(), line.after)).collect();
                of_cards.push((position, document.with_deck(&deck)?, notices));
            }
        }
        let mut notices = self.change_together("".as_ref(), batches)?;
        for (position, file, own) in of_cards {
            self.documents[position].take(file, None);
            notices.extend(own);
        }
        Ok(notices)
    }
}
