//! What a paused run asks, in words.

use sheaf_engine::action::{ChoiceNeed, DONE, DiceNeed, Need, NeedKind};
use sheaf_engine::dice::Die;
use sheaf_engine::{Evaluation, Id};

use super::FormField;
use crate::features::wizard::{Share, Sharing};
use crate::text::{Wording, repeated_dice, tr};

#[derive(Debug)]
pub enum Asking {
    Faces {
        prompt: String,
        dice: Vec<Die>,
    },
    Choice {
        prompt: String,
        options: Vec<(Id, String)>,
        recommended: Option<Id>,
    },
    Amounts {
        prompt: String,
        shares: Vec<Share>,
        sharing: Sharing,
    },
    /// The situational choices of a participant who is about to roll.
    Switches {
        prompt: String,
        fields: Vec<FormField>,
        button: String,
    },
}

/// Whether content offers something at a choice, such as a reroll, that the rules would pass over by themselves.
pub fn is_optional_offer(choice: &ChoiceNeed) -> bool {
    let is_added = |option: &Id| *option != DONE && option.contains('#');
    choice.recommended.as_ref().is_some_and(|option| *option == DONE) && choice.options.iter().any(is_added)
}

fn name_of_dice(words: &Wording, need: &Need, wanted: &DiceNeed) -> String {
    let name = words.roll_name(&need.action, &need.step, wanted.amount.as_ref());
    let name = name.unwrap_or_else(|| words.action(&need.action));
    match &wanted.repeat {
        Some(repeat) => format!("{name} ({})", repeated_dice(&wanted.items, repeat)),
        None => name,
    }
}

impl Asking {
    pub(super) fn prompt_mut(&mut self) -> &mut String {
        match self {
            Self::Faces { prompt, .. }
            | Self::Choice { prompt, .. }
            | Self::Amounts { prompt, .. }
            | Self::Switches { prompt, .. } => prompt,
        }
    }

    /// `None` for a handoff, which isn't the player's to answer.
    pub fn new(sheet: &Evaluation, need: &Need) -> Option<Self> {
        let words = Wording::new(sheet);
        let text = |part| words.step_text(&need.action, &need.step, part);
        Some(match &need.kind {
            NeedKind::Dice(wanted) => {
                Self::Faces { prompt: name_of_dice(&words, need, wanted), dice: wanted.each_die().collect() }
            }
            NeedKind::Choice(choice) => {
                let pending = choice.choice.as_ref().and_then(|asked| sheet.choice(&asked.path));
                let name = |option: &Id| match pending.as_ref().filter(|_| !option.starts_with('#')) {
                    Some(pending) => words.option(pending, &option.into()),
                    None if *option == DONE && is_optional_offer(choice) => words.decline(&need.action),
                    None if *option == DONE => words.done(&need.action, choice.choice.is_some()),
                    None => words.step_option(&need.action, choice.content.as_ref(), option),
                };
                let prompt = pending.as_ref().map(|pending| words.choice(pending)).or_else(|| text("prompt"));
                Self::Choice {
                    prompt: prompt.unwrap_or_else(|| tr!("choose-one")),
                    options: choice.options.iter().map(|option| (option.clone(), name(option))).collect(),
                    recommended: choice.recommended.clone(),
                }
            }
            NeedKind::Allocate { allocate } => {
                let sharing = Sharing::new(allocate, &allocate.recommended.clone().unwrap_or_default());
                Self::Amounts {
                    prompt: text("prompt").unwrap_or_else(|| tr!("allocate")),
                    shares: sharing.shares(&words),
                    sharing,
                }
            }
            _ => return None,
        })
    }
}
