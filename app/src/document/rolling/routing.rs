//! Taking a finished run's changes to the characters that they are for.

use std::path::{Path, PathBuf};

use sheaf_engine::Map;
use sheaf_engine::action::{Proposal, Run};
use sheaf_engine::model::{Change, Destination};

use super::running::Running;
use super::{Approval, Report, Thrown};
use crate::document::{Edit, Workspace};
use crate::store::FileProblem;
use crate::text::{Wording, tr};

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
            (Destination::Link { .. }, id) => self
                .listed
                .iter()
                .filter(|listed| id.is_some() && listed.id == *id)
                .map(|listed| listed.path.clone())
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn finish(&mut self, mut running: Running) {
        let handed_off = std::mem::take(&mut running.handed_off);
        let (Run::Finished(finished), Some(document)) = (&running.run, self.document(&running.path)) else { return };
        let (words, who) = (Wording::new(document.evaluation()), document.view().name.clone());
        let mut report = Report::of_finished(&words, &running.request.title, &running.request.action.id, finished);
        let mut batches: std::collections::BTreeMap<PathBuf, Vec<Change>> = Default::default();
        let mut others = Vec::new();
        for (path, changes, own) in handed_off {
            batches.entry(path).or_default().extend(changes);
            let ending = own.result.clone().or_else(|| own.rolls.last()?.band.clone());
            let parts = [own.title.clone()].into_iter().chain(own.rolls.first().map(Thrown::total_text)).chain(ending);
            report.facts.push(parts.collect::<Vec<_>>().join(" · "));
            others.extend(own.logged(None));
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
            receivers.into_iter().for_each(|path| batches.entry(path).or_default().push(proposal.change.clone()));
        }
        for (path, changes) in batches.into_iter().filter(|(_, changes)| !changes.is_empty()) {
            if path != running.path {
                report.problem = self.ask_approval(path, changes).err().or(report.problem);
                continue;
            }
            match self.change(&path, changes) {
                Ok(notices) => report.notices = notices,
                Err(problem) => report.problem = Some(tr!("nothing-changed", problem = problem)),
            }
        }
        self.publish(report, Some(&who));
        others.into_iter().for_each(|roll| self.tray.log.add(roll));
    }

    /// Changes a character as it is now, as one undo step, and says what that did.
    fn change(&mut self, path: &Path, changes: Vec<Change>) -> Result<Vec<String>, String> {
        let position = self.load(path).map_err(|problem| crate::text::file_problem(&problem))?;
        let document = &mut self.documents[position];
        let revision = document.revision();
        let notices = document.apply_and_tell(changes)?;
        self.tray.changed =
            (document.revision() != revision).then(|| (path.into(), document.revision())).or(self.tray.changed.take());
        self.relist(position);
        Ok(notices)
    }

    fn ask_approval(&mut self, path: PathBuf, changes: Vec<Change>) -> Result<(), String> {
        let position = self.load(&path).map_err(|problem| crate::text::file_problem(&problem))?;
        let document = &self.documents[position];
        let (words, name) = (Wording::new(document.evaluation()), document.view().name.clone());
        document.edited(Edit::Changes(changes.clone())).map_err(|problem| format!("{name}: {problem}"))?;
        let lines = words.foretell(&changes);
        self.tray.approvals.push(Approval { path, changes, name, text: lines.join(" · ") });
        Ok(())
    }

    pub(super) fn approve(&mut self, position: usize) -> Result<(), FileProblem> {
        let Some(Approval { path, changes, name, .. }) = self.tray.take_approval(position) else {
            return Ok(());
        };
        self.load(&path)?;
        let own = self.tray.changed.clone();
        match self.change(&path, changes) {
            Ok(notices) => self.say(format!("{name}: {}", notices.join(" · ")), None),
            Err(problem) => self.complain(tr!("nothing-changed", problem = problem)),
        }
        self.tray.changed = own;
        Ok(())
    }

    /// Changes that a wizard proposes for linked characters.
    pub(in crate::document) fn send_to_links(&mut self, proposals: &[Proposal]) {
        for batch in proposals.chunk_by(|left, right| left.character == right.character) {
            for path in self.receivers(&Map::default(), &batch[0]) {
                if let Err(problem) =
                    self.ask_approval(path, batch.iter().map(|proposal| proposal.change.clone()).collect())
                {
                    self.complain(problem);
                }
            }
        }
    }
}
