//! Taking a finished run's changes to the characters that they are for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sheaf_engine::action::{Finished, Proposal, Run};
use sheaf_engine::dice::{DiceSource, Die};
use sheaf_engine::model::{Change, Destination};
use sheaf_engine::{Adjustment, ApplyOptions, Id, Map};

use super::running::Running;
use super::{Report, Thrown};
use crate::document::{Edit, Part, Transaction};
use crate::store::LoggedRoll;
use crate::text::{Wording, dice_text, file_problem, list, plain_number, tr};
use crate::workspace::Workspace;

struct Counting<'a> {
    source: &'a mut dyn DiceSource,
    thrown: usize,
}

impl DiceSource for Counting<'_> {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.thrown += 1;
        self.source.face(die)
    }
}

/// A line of the log for each roll that an effect made against an incoming change.
pub(crate) fn incoming_rolls(words: &Wording, who: &str, adjustments: &[Adjustment]) -> Vec<LoggedRoll> {
    let mut lines = Vec::new();
    for adjustment in adjustments {
        let Adjustment::Field(moved) = adjustment else { continue };
        for roll in &moved.rolled {
            lines.push(LoggedRoll {
                title: words.source(&roll.source),
                detail: format!("{who} · {}: {}", dice_text(&roll.dice), list(roll.faces.iter().map(i64::to_string))),
                total: plain_number(roll.total as f64),
                ..LoggedRoll::default()
            });
        }
    }
    lines
}

impl Workspace {
    /// The files that a change is for. With none, its receiver isn't at this table.
    fn receivers(&self, targets: &Map<Vec<PathBuf>>, proposal: &Proposal) -> Vec<PathBuf> {
        let has_id = |path: &&PathBuf, id: &String| {
            self.document(path).is_some_and(|document| document.file().character.id == *id)
        };
        match (&proposal.to, &proposal.character) {
            (Destination::Role(role), id) => {
                let filling = targets.get(role).into_iter().flatten();
                filling.filter(|path| id.as_ref().is_none_or(|id| has_id(path, id))).cloned().collect()
            }
            (Destination::Link { .. }, Some(id)) => self
                .documents
                .iter()
                .find(|document| document.file().character.id == *id)
                .map(|document| document.path().into())
                .into_iter()
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn finish(&mut self, mut running: Running) {
        let handed_off = std::mem::take(&mut running.handed_off);
        let (Run::Finished(finished), Some(document)) = (&running.run, self.document(&running.path)) else { return };
        let words = Wording::new(document.evaluation());
        let who = document.name();
        let mut report = Report::of_finished(
            &words,
            &document.game().extras,
            &running.request.title,
            &running.request.action.id,
            finished,
        );
        let action = document.evaluation().action(&running.request.action);
        let named = running.targets.iter().flat_map(|(role, paths)| {
            let role = action.and_then(|action| action.definition.participants.get(role)).filter(|_| paths.len() == 1);
            paths
                .iter()
                .filter_map(|path| self.document(path))
                .map(move |target| role.map_or_else(|| target.name(), |role| target.table_row().against(role)))
        });
        let against = list(named);
        report.against = (!against.is_empty()).then(|| tr!("tray-against", names = against));
        let mut batches: BTreeMap<PathBuf, Vec<Change>> = BTreeMap::new();
        for (path, changes, own) in handed_off {
            batches.entry(path).or_default().extend(changes);
            let ending = own.result.clone().or_else(|| own.rolls.last()?.band.clone());
            let parts = [own.title.clone()].into_iter().chain(own.rolls.first().map(Thrown::total_text)).chain(ending);
            report.facts.push(parts.collect::<Vec<_>>().join(" · "));
        }
        for proposal in &finished.proposed_changes {
            let receivers = if proposal.is_for_actor() {
                vec![running.path.clone()]
            } else {
                self.receivers(&running.targets, proposal)
            };
            if receivers.is_empty() {
                report.facts.push(format!("{}: {}", words.destination(&proposal.to), words.change(&proposal.change)));
            }
            for path in receivers {
                batches.entry(path).or_default().push(proposal.change.clone());
            }
        }
        // A linked character is the player's own affair, so its changes need no approval.
        let linked = self.linked_files(&running.path);
        let (direct, mut waiting): (Vec<_>, Vec<_>) =
            batches.into_iter().filter(|(_, changes)| !changes.is_empty()).partition(|(path, _)| {
                *path == running.path
                    || linked.contains(path) && !running.targets.values().flatten().any(|target| target == path)
            });
        let unnamed = direct
            .iter()
            .filter(|(path, _)| *path == running.path)
            .flat_map(|(_, changes)| changes)
            .filter_map(|change| unnamed(&words, change))
            .collect();

        match self.change_together(&running.path, direct) {
            Ok(notices) => {
                report.notices = notices;
                report.unnamed = unnamed;
                match self.settle_cards(&running, finished) {
                    Ok(notices) => report.notices.extend(notices),
                    Err(problem) => report.problem = Some(tr!("nothing-changed", problem = problem)),
                }
            }
            Err(problem) => report.problem = Some(tr!("nothing-changed", problem = problem)),
        }
        self.tray.has_changed = !waiting.is_empty() || self.documents.iter().any(|document| document.history.is_fresh);
        if self.tray.has_changed {
            self.tray.fresh_title = Some(report.title.clone());
        }
        waiting.sort_by_key(|(path, _)| running.targets.values().flatten().position(|target| target == path));
        for (path, changes) in waiting {
            report.problem =
                self.ask_approval(path, format!("{who} · {}", report.title), changes).err().or(report.problem);
        }
        if report.rolls.is_empty() {
            self.tray.record_all(report.logged(Some(&who)));
        }
        self.tray.report = Some(Report { by: Some(who), ..report });
    }

    /// Changes characters as they are now, all or none and as one undo step. Says what that did, naming any but `own`.
    pub(crate) fn change_together(
        &mut self,
        own: &Path,
        batches: Vec<(PathBuf, Vec<Change>)>,
    ) -> Result<Vec<String>, String> {
        let mut parts = Vec::new();
        // Two batches for one character stay two, so that two hits bring two concentration saves.
        for (path, changes) in batches {
            // Nothing that is tried in the studio reaches a real character.
            if self.studio().is_none() || Some(&path) == self.showing.as_ref() {
                let position = self.load(&path).map_err(|problem| file_problem(&problem))?;
                parts.push((position, Part::Edit(Edit::Changes(changes))));
            }
        }
        self.commit_and_tell(own, parts)
    }

    /// Commits changes, and says what they did or why they were refused, naming any character but `own`.
    pub(crate) fn commit_and_tell(&mut self, own: &Path, parts: Vec<(usize, Part)>) -> Result<Vec<String>, String> {
        let outcome = self.commit(Transaction { parts, ..Transaction::default() });
        let named = |position: usize, text: String| match &self.documents[position] {
            document if document.path() == own => text,
            document => format!("{}: {text}", document.name()),
        };
        let mut committed = outcome.map_err(|refusal| named(refusal.position, refusal.reason))?;
        // The first character's own come first, as they are what was asked for.
        committed.sort_by_key(|one| self.documents[one.position].path() != own);
        let mut notices = Vec::new();
        for one in committed {
            for notice in one.notices(&self.documents[one.position]) {
                notices.push(named(one.position, notice));
            }
        }
        Ok(notices)
    }

    /// Throws and logs any dice that changes meet on their way in, such as armor's. Gives the changes with their faces.
    pub(crate) fn throw_incoming_dice(&mut self, position: usize, changes: Vec<Change>) -> Vec<Change> {
        if !changes.iter().any(|change| matches!(change, Change::Adjust(_))) {
            return changes;
        }
        let document = &self.documents[position];
        let sheet = document.evaluation();
        let mut dice = Counting { source: &mut self.tray.dice, thrown: 0 };
        // A batch that is refused is refused again by the caller, who says why.
        let Ok(applied) = sheet.apply(&changes, ApplyOptions::new(false, Some(&mut dice))) else { return changes };
        if dice.thrown == 0 {
            return changes;
        }
        self.tray.record_all(incoming_rolls(&Wording::new(sheet), &document.name(), &applied.adjustments));
        applied.changes
    }

    fn settle_cards(&mut self, running: &Running, finished: &Finished) -> Result<Vec<String>, String> {
        let Some(document) = self.documents.iter_mut().find(|document| document.path() == running.path) else {
            return Ok(Vec::new());
        };
        document.settle_cards(&running.request, &running.due, finished, document.history.is_fresh, &self.tray.dice)
    }

    /// Makes the changes that a run on the character that is showing proposes for linked ones, in its last undo step.
    pub(crate) fn send_to_links(&mut self, proposals: &[Proposal]) {
        let Some(own) = self.showing.clone().filter(|_| !proposals.is_empty()) else { return };
        let mut batches: BTreeMap<PathBuf, Vec<Change>> = BTreeMap::new();
        for proposal in proposals {
            for path in self.receivers(&Map::default(), proposal) {
                batches.entry(path).or_default().push(proposal.change.clone());
            }
        }
        if let Err(problem) = self.change_together(&own, batches.into_iter().collect()) {
            self.show_error(problem);
        }
    }
}

/// A copy that is added without the name that its item asks the player for.
fn unnamed(words: &Wording, change: &Change) -> Option<(Id, Id, String)> {
    let Change::AddItem { entry } = change else { return None };
    let item = words.rules().content.get(&entry.item)?;
    let key = item.name_from.as_ref().or(words.rules().type_of(item)?.name_from.as_ref())?;
    entry
        .state
        .get(key)
        .is_none_or(|name| name.as_text() == Some(""))
        .then(|| (entry.id.clone(), key.clone(), words.name_of("types.", &item.content_type)))
}
