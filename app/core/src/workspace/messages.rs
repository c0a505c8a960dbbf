//! What the window is telling or asking the user.

use std::collections::VecDeque;

use super::{Notice, Panel, Question};
use crate::features::Problem;
use crate::features::files::FileRequest;
use crate::features::outbox::Outbox;

#[derive(Default)]
pub(super) struct Messages {
    pub notice: Option<Notice>,
    pub questions: VecDeque<Question>,
    pub panel: Option<Panel>,
    pub dialog: Option<FileRequest>,
    /// The first thing that has gone wrong since messages were last taken.
    problem: Option<Problem>,
}

impl Messages {
    pub fn note<T>(&mut self, outcome: Result<T, impl Into<Problem>>) {
        if let Err(problem) = outcome {
            let problem = problem.into();
            if matches!(problem, Problem::File(_)) {
                log::warn!("{problem}");
            }
            self.problem.get_or_insert(problem);
        }
    }

    /// A problem takes the place of good news, and is shown together with a warning.
    pub fn take_from(&mut self, outbox: &mut Outbox) {
        self.questions.extend(outbox.questions.drain(..));
        if let Some(panel) = outbox.panel.take() {
            self.panel = Some(panel);
        }
        if let Some(problem) = self.problem.take() {
            let mut sentences = vec![problem.notice()];
            if let Some(warning) = outbox.notice.take().filter(|notice| notice.is_problem) {
                sentences.push(warning.text);
            }
            outbox.warn(sentences.join(" "));
        }
        if let Some(notice) = outbox.notice.take() {
            self.notice = Some(notice);
        }
    }
}
