//! Answering pauses as they come, so that a long run is played once and not once per answer.

use super::runner::Runner;
use super::{ActionInput, Answer, Handoff, LogEntry, Need, Proposal, Run};
use crate::base::Error;
use crate::sheet::Evaluation;

/// A pause that is about to happen, and the run so far.
#[derive(Debug, Clone, Copy)]
pub struct Asked<'a> {
    pub needs: &'a Need,
    pub proposed_changes: &'a [Proposal],
    pub log: &'a [LogEntry],
    pub(super) unsent: &'a [Handoff],
}

/// Gives a run its answers.
pub trait Guide {
    /// The run pauses where this gives no answer, or one that doesn't fit.
    fn answer(&mut self, asked: Asked) -> Option<Answer>;
}

impl Evaluation {
    /// Starts an action and puts each of its pauses, dice included, to a guide.
    pub fn start_guided(&self, input: &ActionInput, guide: &mut dyn Guide) -> Result<Run, Error> {
        let mut runner = Runner::new(self, input, Vec::new(), None);
        runner.guide = Some(guide);
        runner.run()
    }
}
