//! Working out a card's formulas.

use std::collections::HashMap;

use sheaf_engine::dice::{Dice, Term};
use sheaf_engine::limits::DICE_PER_ITEM;

use super::CardError;
use super::parse::{Function, Node, Operator, parse};

/// Whole numbers are exact below this.
const LARGEST: f64 = 1e15;

/// A formula as it was written. One with a mistake gives that mistake whenever it is used.
#[derive(Debug, Clone, PartialEq)]
pub struct Formula {
    pub text: String,
    tree: Result<Node, CardError>,
}

/// Dice and a number, before rounding.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Amount {
    pub terms: Vec<Term>,
    pub number: f64,
}

/// What a roll came to.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Landed {
    pub total: f64,
    pub natural: Option<i64>,
}

/// What a formula's names stand for.
pub trait Names {
    fn amount(&self, name: &str) -> Result<Amount, CardError>;
}

impl From<f64> for Amount {
    fn from(number: f64) -> Self {
        Self { terms: Vec::new(), number }
    }
}

impl Amount {
    fn plain(self) -> Result<f64, CardError> {
        if self.terms.is_empty() { Ok(self.number) } else { Err(CardError::DiceMisused) }
    }

    fn negated(mut self) -> Self {
        for term in &mut self.terms {
            term.sign = -term.sign;
        }
        Self { number: -self.number, ..self }
    }
}

/// Rounds down, without letting `0.1 * 30` or `1 / 49 * 49` fall short of a whole number.
fn floor(number: f64) -> f64 {
    (number + 1e-9).floor()
}

impl Formula {
    pub fn new(text: &str) -> Self {
        Self { text: text.trim().into(), tree: parse(text, false) }
    }

    pub fn condition(text: &str) -> Self {
        Self { text: text.trim().into(), tree: parse(text, true) }
    }

    pub fn mistake(&self) -> Option<CardError> {
        self.tree.as_ref().err().map(|problem| self.blame(problem.clone()))
    }

    fn blame(&self, problem: CardError) -> CardError {
        CardError::InFormula { formula: self.text.chars().take(60).collect(), problem: problem.into() }
    }

    /// The formula's number, if it is nothing but a number.
    pub fn plain(&self) -> Option<f64> {
        match self.tree.as_ref().ok()? {
            Node::Number(number) => Some(*number),
            Node::Negated(inner) if let Node::Number(number) = **inner => Some(-number),
            _ => None,
        }
        .filter(|number| number.abs() < LARGEST)
    }

    /// Whether the formula has `$total` or `$natural`.
    pub fn reads_the_roll(&self) -> bool {
        self.nodes().any(|node| matches!(node, Node::Total | Node::Natural))
    }

    /// Every part, from left to right.
    fn nodes(&self) -> impl Iterator<Item = &Node> {
        let mut waiting: Vec<&Node> = self.tree.iter().collect();
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            match node {
                Node::Dice(inner, _) | Node::Negated(inner) => waiting.push(inner),
                Node::Chain(first, rest) => waiting.extend(rest.iter().rev().map(|(_, node)| node).chain([&**first])),
                Node::Call(_, arguments) => waiting.extend(arguments.iter().rev()),
                Node::Number(_) | Node::Name(_) | Node::Total | Node::Natural => {}
            }
            Some(node)
        })
    }

    fn amount(&self, names: &dyn Names, landed: Option<Landed>) -> Result<Amount, CardError> {
        let tree = self.tree.as_ref().map_err(|problem| self.blame(problem.clone()))?;
        // Names are looked up first, so that a chain of values doesn't stack one formula's brackets on another's.
        let named = self.nodes().filter_map(|node| if let Node::Name(name) = node { Some(name) } else { None });
        let names = named.map(|name| Ok((name.as_str(), names.amount(name)?))).collect::<Result<_, CardError>>()?;
        let amount = Evaluator { formula: self, names, landed }.amount(tree)?;
        if amount.number.abs() < LARGEST { Ok(amount) } else { Err(self.blame(CardError::NumberTooLarge)) }
    }

    /// The formula's dice in order, and the sum of its numbers rounded down.
    pub fn dice(&self, names: &dyn Names) -> Result<Dice, CardError> {
        self.amount(names, None).map(|amount| Dice { terms: amount.terms, flat: floor(amount.number) as i64 })
    }

    /// The result is rounded down, unless the formula is a plain number.
    pub fn number(&self, names: &dyn Names, landed: Option<Landed>) -> Result<f64, CardError> {
        let number = self.amount(names, landed)?.plain().map_err(|_| self.blame(CardError::DiceNotAllowed))?;
        Ok(self.plain().unwrap_or(floor(number)))
    }

    pub fn holds(&self, names: &dyn Names, landed: Option<Landed>) -> Result<bool, CardError> {
        Ok(self.amount(names, landed)?.plain().map_err(|_| self.blame(CardError::DiceNotAllowed))? != 0.0)
    }
}

struct Evaluator<'a> {
    formula: &'a Formula,
    names: HashMap<&'a str, Amount>,
    landed: Option<Landed>,
}

impl Evaluator<'_> {
    fn number(&self, node: &Node) -> Result<f64, CardError> {
        self.amount(node)?.plain().map_err(|problem| self.formula.blame(problem))
    }

    fn amount(&self, node: &Node) -> Result<Amount, CardError> {
        let landed = || self.landed.ok_or_else(|| self.formula.blame(CardError::NothingRolled));
        Ok(match node {
            Node::Number(number) => (*number).into(),
            Node::Name(name) => self.names.get(name.as_str()).cloned().unwrap_or_default(),
            Node::Total => landed()?.total.into(),
            // No face is 0, so a roll without a d20 is neither a natural 1 nor a natural 20.
            Node::Natural => (landed()?.natural.unwrap_or(0) as f64).into(),
            Node::Negated(inner) => self.amount(inner)?.negated(),
            Node::Dice(count, term) => match floor(self.number(count)?) {
                count if count > DICE_PER_ITEM.max as f64 => {
                    return Err(CardError::TooManyDice { max: DICE_PER_ITEM.max });
                }
                count if count >= 1.0 => {
                    Amount { terms: vec![Term { count: count as usize, ..term.clone() }], number: 0.0 }
                }
                _ => Amount::default(),
            },
            Node::Chain(first, rest) => rest.iter().try_fold(self.amount(first)?, |left, (operator, right)| {
                operate(left, *operator, self.amount(right)?).map_err(|problem| self.formula.blame(problem))
            })?,
            Node::Call(function, arguments) => {
                let numbers = arguments.iter().map(|argument| self.number(argument)).collect::<Result<Vec<_>, _>>()?;
                let only = numbers.first().copied().unwrap_or_default();
                Amount::from(match function {
                    Function::Floor => floor(only),
                    Function::Ceil => -floor(-only),
                    Function::Round => floor(only + 0.5),
                    Function::Abs => only.abs(),
                    Function::Min => numbers.into_iter().fold(only, f64::min),
                    Function::Max => numbers.into_iter().fold(only, f64::max),
                })
            }
        })
    }
}

fn operate(mut left: Amount, operator: Operator, right: Amount) -> Result<Amount, CardError> {
    let of_numbers: fn(f64, f64) -> f64 = match operator {
        Operator::Plus => {
            left.terms.extend(right.terms);
            return Ok(Amount { number: left.number + right.number, ..left });
        }
        Operator::Minus => return operate(left, Operator::Plus, right.negated()),
        Operator::Over if right == Amount::default() => return Err(CardError::DividesByZero),
        Operator::Over => |left, right| left / right,
        Operator::Times => |left, right| left * right,
        Operator::Or => |left, right| (left != 0.0 || right != 0.0).into(),
        Operator::And => |left, right| (left != 0.0 && right != 0.0).into(),
        Operator::AtMost => |left, right| (left <= right).into(),
        Operator::AtLeast => |left, right| (left >= right).into(),
        Operator::Equal => |left, right| (left == right).into(),
        Operator::Unequal => |left, right| (left != right).into(),
        Operator::Below => |left, right| (left < right).into(),
        Operator::Above => |left, right| (left > right).into(),
    };
    Ok(of_numbers(left.plain()?, right.plain()?).into())
}
