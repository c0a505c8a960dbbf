//! Checks that the actions which an app runs by its clock need nobody's help.

use super::Rules;
use crate::base::{Error, ErrorCode, Id};
use crate::model::{Action, StepKind, ValueType};

/// The parameters that name whose turn has ended and whose starts.
const TURNS: [&str; 2] = ["ended", "started"];

pub(super) fn faults(rules: &Rules) -> Vec<Error> {
    let mut faults = Vec::new();
    for (id, action) in rules.actions.iter().filter(|(_, action)| action.clock.is_some()) {
        let fault = Error::new(ErrorCode::InvalidClockAction).with("action", id).with("pack", &action.pack);
        let fault = action.written_at.place(fault);
        if !action.listed {
            faults.push(fault.clone());
        }
        for (name, param) in &action.params {
            let is_mistyped = TURNS.contains(&name.as_str()) && param.kind != ValueType::String;
            if param.is_required_param() || is_mistyped {
                faults.push(fault.clone().with("param", name));
            }
        }
        for (name, role) in &action.participants {
            if role.min > 0 {
                faults.push(fault.clone().with("role", name));
            }
        }
        for step in pausing_steps(rules, id, action) {
            faults.push(fault.clone().with("step", step));
        }
    }
    faults
}

/// The steps that can wait for an answer, in an action and in the rules actions that it runs.
fn pausing_steps<'a>(rules: &'a Rules, id: &'a Id, action: &'a Action) -> Vec<&'a Id> {
    let mut reached = vec![(id, action)];
    let mut pausing = Vec::new();
    let mut next = 0;
    while let Some(&(_, action)) = reached.get(next) {
        for step in action.all_steps() {
            match &step.kind {
                StepKind::Choice(_) | StepKind::Allocate(_) => pausing.push(&step.id),
                StepKind::Action(nested) if nested.handed_to.is_some() => pausing.push(&step.id),
                StepKind::Action(nested) => {
                    if let Some((id, used)) = rules.actions.get_key_value(&nested.action)
                        && reached.iter().all(|(known, _)| *known != id)
                    {
                        reached.push((id, used));
                    }
                }
                _ => {}
            }
        }
        next += 1;
    }
    pausing
}
