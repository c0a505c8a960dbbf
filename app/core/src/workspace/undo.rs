//! Undo across characters: whatever one command changes is one step.

use super::Workspace;
use crate::document::undo::{Direction, JointStep};
use crate::text::{list, tr};

impl Workspace {
    /// Joins the steps that have just been made. They can then be undone from any of the characters, from the table
    /// that they sit at, and with `from_showing` from the sheet on which the command was given.
    pub(crate) fn join_steps(&mut self, from_showing: bool) {
        let fresh = self.documents.iter().filter(|document| document.history.is_fresh);
        let changed: Vec<_> = fresh.map(|document| document.path().to_owned()).collect();
        let leaves_changes_waiting = self.tray.has_fresh_approvals();
        if changed.is_empty() && !leaves_changes_waiting {
            self.tray.fresh_title = None;
            return;
        }
        let is_at_table = leaves_changes_waiting || changed.iter().any(|path| self.seating.member_at(path).is_some());
        let table = self.seating.table.clone().filter(|_| is_at_table);
        let onlookers = [table, self.showing.clone().filter(|_| from_showing)];
        let joint = JointStep::new();
        self.tray.join_approvals(joint);
        self.tray.note_step(joint);
        for document in &mut self.documents {
            if !document.history.is_fresh && onlookers.iter().flatten().any(|path| path == document.path()) {
                document.add_empty_step();
            }
            if std::mem::take(&mut document.history.is_fresh) {
                document.history.join_last(joint);
            }
        }
        if changed.len() > 1 {
            self.entangled.extend(changed);
        }
        if std::mem::take(&mut self.tray.has_changed) {
            self.tray.report_step = Some(joint);
            self.tray.changed = self.current().map(|document| (document.path().into(), document.revision()));
        }
    }

    /// Undoes or redoes a step of the character that is showing, and of any other that the same command changed.
    pub(crate) fn undo_or_redo(&mut self, direction: Direction) {
        let joint = self.current().and_then(|document| document.history.next(direction)).flatten();
        let mut moved = Vec::new();
        let mut left = Vec::new();
        for position in 0..self.documents.len() {
            let document = &mut self.documents[position];
            if Some(document.path()) == self.showing.as_deref()
                || joint.is_some() && document.history.next(direction).flatten() == joint
            {
                document.undo_or_redo(direction, &self.registry);
                moved.push(document.path().to_owned());
                self.relist(position);
            } else if let Some(joint) = joint.filter(|_| direction == Direction::Back && document.table().is_none())
                && document.history.changed_in(joint, &document.file)
            {
                left.push(document.name());
            }
        }
        if moved.len() > 1 {
            self.entangled.extend(moved);
        }
        if let Some(joint) = joint {
            self.tray.tell_of_undo(joint, direction);
            if let Some(notice) = self.tray.follow_step(joint, direction) {
                self.say(notice, None);
            }
        }
        if !left.is_empty() {
            self.show_error(tr!("undo-partly", names = list(left.into_iter())));
        }
    }
}
