//! Group steps: some steps, run in passes.

use super::checkpoint::Halt;
use super::frame::{At, Frame};
use super::runner::{Ending, Runner};
use crate::base::{Map, limits};
use crate::formula::{Record, Value};
use crate::model::{GroupStep, with_inner_steps};

impl Runner<'_, '_> {
    /// Gives the ending if an outcome step was reached.
    pub fn group_step(&mut self, frame: &mut Frame, group: &GroupStep, at: &At) -> Result<Option<Ending>, Halt> {
        let max = group.repeat.max.evaluate(at.sheet, &frame.roots(at))?.to_int()?;
        let held = with_inner_steps(&group.steps);
        let mut passes = Vec::<Value>::new();
        let mut latest_results = Map::default();
        let mut latest_paths = Map::default();
        frame.steps.set(at.id, Value::List([].into()), at.turn);
        while (passes.len() as i64) < max {
            limits::GROUP_PASSES.check(passes.len() + 1)?;
            self.count_step(usize::from(!passes.is_empty()))?;
            for step in &held {
                frame.steps.clear(&step.id, at.turn);
                frame.grouped_paths.clear(&step.id, at.turn);
            }
            frame.is_in_group = true;
            let ending = self.steps(frame, &group.steps, &format!("{}[{}]/", at.path, passes.len()), at.turn)?;
            frame.is_in_group = false;
            if ending.is_some() {
                return Ok(ending);
            }
            let mut pass = Record::default();
            for step in &held {
                if let Some(result) = frame.steps.kept(&step.id, at.turn) {
                    pass.set(step.id.clone(), result.to_value());
                    latest_results.insert(step.id.clone(), result);
                }
                if let Some(path) = frame.grouped_paths.kept(&step.id, at.turn) {
                    latest_paths.insert(step.id.clone(), path);
                }
            }
            passes.push(pass.into());
            frame.steps.set(at.id, passes.iter().cloned().collect(), at.turn);
            if !group.repeat.again.holds(at.sheet, &frame.roots_after(at))? {
                break;
            }
        }
        frame.steps.restore(latest_results, at.turn);
        frame.grouped_paths.restore(latest_paths, at.turn);
        Ok(None)
    }
}
