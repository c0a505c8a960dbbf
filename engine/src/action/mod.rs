//! Running actions. A run never changes the character: it proposes changes.
//!
//! A paused run is its inputs and its answers so far. Continuing replays it from the start.

mod added_actions;
mod additions;
mod allocate;
mod arguments;
mod build;
mod changes;
mod checkpoint;
mod choice;
mod describe;
mod frame;
mod group;
mod guide;
mod input;
mod item;
mod judge;
mod modifiers;
mod nested;
mod output;
mod own_roll;
mod params;
mod preview;
mod roll;
mod roll_effects;
mod runner;
mod summary;
mod throwing;

use std::sync::Arc;

pub use describe::*;
pub use guide::{Asked, Guide};
pub use input::*;
pub use item::*;
pub use output::*;
pub use own_roll::OwnRoll;
pub use preview::{Preview, Refusal};
use runner::Runner;

use crate::base::Error;
use crate::dice::DiceSource;
use crate::model::Character;
use crate::ruleset::Ruleset;
use crate::sheet::{ActionRef, Context, Evaluation};

/// Says what starting an action takes: its parameters, with their bounds and options, and its roles.
pub fn describe_action(
    ruleset: &Ruleset,
    character: &Character,
    action: &ActionRef,
    context: &Context,
) -> Result<ActionDescription, Vec<Error>> {
    Evaluation::new(ruleset, Arc::new(character.clone()), context)?.describe(action).map_err(|error| vec![error])
}

/// Starts an action. Without `dice`, every roll pauses for its faces.
pub fn start_action(
    ruleset: &Ruleset,
    character: &Character,
    input: &ActionInput,
    context: &Context,
    dice: Option<&mut dyn DiceSource>,
) -> Result<Run, Vec<Error>> {
    Evaluation::new(ruleset, Arc::new(character.clone()), context)?.start(input, dice).map_err(|error| vec![error])
}

/// Answers a pause. Without a `policy`, the run keeps the one it had.
pub fn continue_action(
    ruleset: &Ruleset,
    state: &PausedState,
    answer: Answer,
    policy: Option<Policy>,
    dice: Option<&mut dyn DiceSource>,
) -> Result<Run, Vec<Error>> {
    let context =
        Context { competing: state.competing.clone(), links: state.links.clone(), appliers: state.appliers.clone() };
    let sheet = Evaluation::new(ruleset, state.character.clone(), &context)?;
    let input = ActionInput { policy: policy.unwrap_or_else(|| state.input.policy.clone()), ..state.input.clone() };
    let recorded = state.answers.iter().cloned().chain([Recorded { by: By::App, answer }]).collect();
    Runner::new(&sheet, &input, recorded, dice).run().map_err(|error| vec![error])
}

impl Evaluation {
    /// [`start_action`] on a character that is computed already.
    pub fn start(&self, input: &ActionInput, dice: Option<&mut dyn DiceSource>) -> Result<Run, Error> {
        Runner::new(self, input, Vec::new(), dice).run()
    }
}
