//! Why a card's formula, roll or effect fails.

use thiserror::Error;

use super::Component;
use crate::text::{list, tr};

/// These messages are part of what a card does, so `Display` gives them in the user's language.
#[derive(Debug, Clone, PartialEq, Error)]
pub enum CardError {
    /// A mistake in a formula comes with the start of the formula's text.
    #[error("{}", tr!("formula-in", formula = formula, problem = problem.to_string()))]
    InFormula { formula: String, problem: Box<CardError> },
    #[error("{}", tr!("card-modifier-mistake", name = name, problem = problem.to_string()))]
    InModifier { name: String, problem: Box<CardError> },
    #[error("{}", tr!("formula-bare-word", word = word, hint = in_braces(word)))]
    BareWord { word: String },
    #[error("{}", tr!("formula-too-long", max = *max))]
    FormulaTooLong { max: usize },
    #[error("{}", tr!("formula-too-deep", max = *max))]
    FormulaTooDeep { max: usize },
    #[error("{}", tr!("formula-ends-early"))]
    EndsEarly,
    #[error("{}", tr!("formula-unexpected", text = text))]
    Unexpected { text: String },
    #[error("{}", tr!("formula-unclosed", bracket = *bracket))]
    Unclosed { bracket: &'static str },
    #[error("{}", tr!("formula-not-a-die", text = text))]
    NotADie { text: String },
    #[error("{}", tr!("formula-arguments", name = *name))]
    WrongArguments { name: &'static str },
    #[error("{}", tr!("formula-dice-misused"))]
    DiceMisused,
    #[error("{}", tr!("formula-no-dice"))]
    DiceNotAllowed,
    #[error("{}", tr!("formula-too-large"))]
    NumberTooLarge,
    #[error("{}", tr!("formula-nothing-rolled"))]
    NothingRolled,
    #[error("{}", tr!("formula-divides-by-zero"))]
    DividesByZero,
    #[error("{}", tr!("too-many-dice", max = *max))]
    TooManyDice { max: usize },
    #[error("{}", tr!("card-no-value", name = name))]
    NoValue { name: String },
    #[error("{}", tr!("card-not-a-number", name = name))]
    NotANumber { name: String },
    #[error("{}", tr!("card-chain-too-long", max = *max))]
    ChainTooLong { max: usize },
    #[error("{}", tr!("card-no-card", name = name))]
    NoCard { name: String },
    #[error("{}", tr!("card-several-cards", name = name))]
    SeveralCards { name: String },
    #[error("{}", tr!("card-no-consumable", name = name))]
    NoConsumable { name: String },
    #[error("{}", tr!("card-no-modifier", name = name))]
    NoModifier { name: String },
    #[error("{}", tr!("card-no-inventory"))]
    NoInventory,
    #[error("{}", tr!("card-no-health"))]
    NoHealth,
    #[error("{}", tr!("card-no-temporary", name = name))]
    NoTemporaryHealth { name: String },
    #[error("{}", tr!("card-worked-out", name = name))]
    WorkedOut { name: String },
    #[error("{}", tr!("not-enough", name = name, have = *have, need = *need))]
    NotEnough { name: String, have: f64, need: f64 },
    #[error("{}", tr!("card-event-loop", name = name))]
    EventLoop { name: String },
    #[error("{}", tr!("card-too-many-events", max = *max))]
    TooManyEvents { max: usize },
    #[error("{}", tr!("card-lacks-argument", key = *key))]
    LacksArgument { key: &'static str },
    #[error("{}", tr!("error-unknown-action"))]
    NoRoll,
    /// The values lead from one to the next, and the last is the first again.
    #[error("{}", tr!("card-loop", names = names.join(" → ")))]
    ValueLoop { names: Vec<String> },
    /// Several of the pack's fields go by the name.
    #[error("{}", tr!("card-ambiguous", name = name, list = list(fields.iter().map(|field| in_braces(field)))))]
    AmbiguousField { name: String, fields: Vec<String> },
    /// Several entries share a name. `cards` are the titles of the cards that they are on.
    #[error("{}", tr!("card-clash", kind = component.key(), name = name, cards = list(cards.iter().cloned())))]
    NameClash { component: Component, name: String, cards: Vec<String> },
    /// Several cards have the component that an effect acts on.
    #[error("{}", tr!("card-which-card", component = component.key(), cards = list(cards.iter().cloned())))]
    WhichCard { component: Component, cards: Vec<String> },
    #[error("{}", tr!("card-unknown-target", target = target, known = known.join(", ")))]
    UnknownTarget { target: String, known: Vec<&'static str> },
    #[error("{}", tr!("card-unknown-action", target = target, action = action, known = list(known.iter().cloned())))]
    UnknownAction { target: String, action: String, known: Vec<String> },
    /// The engine refused. Its reason is already in words, because the names in it come from the sheet.
    #[error("{reason}")]
    Pack { reason: String },
}

/// A value's name as a formula has it.
fn in_braces(name: &str) -> String {
    format!("{{{{{name}}}}}")
}
